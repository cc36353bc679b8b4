// Retrains the shipped NSU model, and builds it in. Usage: node scripts/train-nsu.mjs [train.jsonl] [meetings.jsonl]
import { execFileSync } from "node:child_process";

const CREDIT = [
  "Trained on transcripts and model-labelled excerpts of the AMI Meeting Corpus (the AMI Consortium; Carletta et al.,",
  "2005; CC BY 4.0), on model-labelled excerpts of the Schema-Guided Dialogue data set (Rastogi et al., 2020, Google;",
  "CC BY-SA 4.0), and on model-written examples.",
].join(" ");
const [corpus = "../shared/nsu/train.jsonl", meetings = "../shared/nsu/meetings.jsonl"] = process.argv.slice(2);
const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

node("scripts/build.mjs");
const files = [corpus, "data/nsu-model-written.jsonl", "--punctuated", meetings];
node("dist/cli.cjs", "nsu", "train", ...files, "--seed", "1", "--credit", CREDIT, "-o", "models/nsu.json");
node("scripts/build.mjs");
