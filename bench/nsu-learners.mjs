// Prints the tables of docs/figures.md that compare the papers' methods, by 10-fold cross-validation.
// Usage: node bench/nsu-learners.mjs [train.jsonl meetings.jsonl]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [corpus = "../shared/nsu/train.jsonl", dialogues = "../shared/nsu/meetings.jsonl"] = process.argv.slice(2);
const POOL_SIZE = 2000;
const nsu = (...args) =>
  execFileSync(process.execPath, ["dist/cli.cjs", "nsu", ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
const evaluate = (...args) => JSON.parse(nsu("evaluate", corpus, "--json", ...args));
const row = (...cells) => console.log(`| ${cells.map((cell) => cell.toFixed?.(3) ?? cell).join(" | ")} |`);

row("Learner", "9 features", "32 features", "9, 13 classes", "Readings");
for (const learner of ["majority", "one-rule", "four-rule", "c45", "rules", "memory", "maxent", "svm"]) {
  const setups = [["--features", "baseline"], [], ["--features", "baseline", "--without-classes", "Ack,CheckQu"]];
  const figures = setups.map((setup) => evaluate("--learner", learner, ...setup).naturalF1);
  row(
    learner,
    ...figures,
    learner === "four-rule" ? "" : evaluate("--learner", learner, "--task", "reading").weightedF1,
  );
}

const folder = mkdtempSync(join(tmpdir(), "nsu-"));
const pool = join(folder, "pool.jsonl");
const candidates = nsu("extract", dialogues, "--by", "heuristic").trim().split("\n");
const stride = Math.ceil(candidates.length / POOL_SIZE);
writeFileSync(pool, candidates.filter((_, at) => at % stride === 0).join("\n"));
row("Added to the SVM", "Accuracy", "Macro F1", "Natural F1", "p");
for (const setup of [
  [],
  ["--tune"],
  ["--smote"],
  ...["random", "confident", "all"].map((strategy) => ["--self-training", strategy, "--unlabelled", pool]),
  ["--learner", "tsvm", "--unlabelled", pool],
  ["--also", "data/nsu-model-written.jsonl"],
  [
    "--without-features",
    "ant_mood,wh_ant,finished,ending_punct,has_pause,has_unclear,ant_sq,ant_sbarq,ant_sinv,ant_neg,wh_inter",
  ],
  ["--without-features", "repeat,parallel,repeat_last,local_all,lcs,lcs_pos"],
]) {
  const { accuracy, macroF1, naturalF1, against } = evaluate(...setup, "--against", "--learner svm");
  row(setup.slice(0, 2).join(" "), accuracy, macroF1, naturalF1, against.p);
}
rmSync(folder, { recursive: true });

row("Detection", "Precision", "Recall", "F1");
for (const learner of ["heuristic", "c45", "maxent", "svm"]) {
  const [{ precision, recall, f1 }] = evaluate("--task", "detection", "--learner", learner).classes;
  row(learner, precision, recall, f1);
}
