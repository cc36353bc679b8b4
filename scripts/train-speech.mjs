// Retrains the English model of mishearing. Usage: npm run train:speech -- [train.jsonl]
import { writeFileSync } from "node:fs";
import { readCalls } from "./speech/calls.mjs";
import { learnRanks } from "./speech/ranks.mjs";
import { listenerOf, train } from "./speech/train.mjs";

const calls = readCalls(process.argv[2] ?? "../shared/real/callers/train.jsonl");
const model = train(calls);
writeFileSync("models/speech-en.json", `${JSON.stringify(model)}\n`);
const answers = calls.flatMap((call) => call.answers);
console.log("For RANK_FALL in src/engine/dialogue/input.ts:", learnRanks(answers, listenerOf(model)));
