// Checks C4.5 and the SVM against Weka on the same features. It needs Debian's `weka`.
// Usage: node bench/nsu-weka.mjs [train.jsonl test.jsonl]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [train = "../shared/nsu/train.jsonl", test = "../shared/nsu/dev.jsonl"] = process.argv.slice(2);
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28 });
const nsu = (...args) => run(process.execPath, "dist/cli.cjs", "nsu", ...args);
const WEKA = {
  c45: ["weka.classifiers.trees.J48", "-C", "0.25", "-M", "2"],
  svm: [
    "weka.classifiers.functions.SMO",
    "-C",
    "8",
    "-K",
    "weka.classifiers.functions.supportVector.RBFKernel -G 0.05",
  ],
};
const OURS = { c45: "confidence=0.25,leaf=2", svm: "cost=8,gamma=0.05" };

const folder = mkdtempSync(join(tmpdir(), "weka-"));
console.log("| Learner | Features | Our accuracy | Weka's | Our weighted F1 | Weka's |\n|---|---|---|---|---|---|");
for (const features of ["baseline", "extended"]) {
  const [trainArff, testArff] = [train, test].map((file, at) => {
    writeFileSync(join(folder, `${at}.arff`), nsu("arff", file, "--features", features));
    return join(folder, `${at}.arff`);
  });
  for (const [learner, [name, ...options]] of Object.entries(WEKA)) {
    const setup = ["--learner", learner, "--settings", OURS[learner], "--features", features];
    const ours = JSON.parse(nsu("evaluate", train, "--test", test, ...setup, "--json"));
    const files = ["-t", trainArff, "-T", testArff, "-o", "-v", "-i"];
    const report = run("java", "-cp", "/usr/share/java/weka.jar", name, ...files, ...options);
    const accuracy = /Correctly Classified Instances\s+\d+\s+([\d.]+)/.exec(report)[1] / 100;
    const f1 = Number(/Weighted Avg\.(?:\s+[\d.]+){4}\s+([\d.]+)/.exec(report)[1]);
    const figures = [ours.accuracy, accuracy, ours.weightedF1, f1].map((figure) => figure.toFixed(3));
    console.log(`| ${[learner, features, ...figures].join(" | ")} |`);
  }
}
rmSync(folder, { recursive: true });
