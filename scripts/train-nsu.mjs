// Retrains the shipped NSU model, and builds it in. Usage: node scripts/train-nsu.mjs [train.jsonl] [meetings.jsonl]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CREDIT = [
  "Trained on transcripts and model-labelled excerpts of the AMI Meeting Corpus (the AMI Consortium; Carletta et al.,",
  "2005; CC BY 4.0), on model-labelled excerpts of the Schema-Guided Dialogue data set (Rastogi et al., 2020, Google;",
  "CC BY-SA 4.0), and on model-written examples.",
].join(" ");
const [corpus = "../shared/nsu/train.jsonl", meetings = "../shared/nsu/meetings.jsonl"] = process.argv.slice(2);
const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

const folder = mkdtempSync(join(tmpdir(), "probdial-"));
const labelled = join(folder, "meetings.jsonl");
try {
  writeFileSync(
    labelled,
    execFileSync(process.execPath, ["scripts/join-labels.mjs", meetings], { maxBuffer: 2 ** 28 }),
  );
  node("scripts/build.mjs");
  const also = [labelled, "data/nsu-model-written.jsonl", "data/nsu-model-written-dialogues.jsonl"];
  const files = [corpus, "--also", ...also, "--punctuated", meetings];
  node("dist/cli.cjs", "nsu", "train", ...files, "--seed", "1", "--credit", CREDIT, "-o", "models/nsu.json");
  node("scripts/build.mjs");
} finally {
  rmSync(folder, { recursive: true });
}
