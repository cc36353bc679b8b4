// Runs the scorers of ../shared on the built command, and fails if a figure has fallen under its floor.
import { execFileSync } from "node:child_process";

const FLOORS = {
  "../shared/flights/score.mjs": { informed: 0.96, short: 0.96, joint: 0.9 },
  "../shared/nsu/score.mjs": {
    weightedF1: 0.92,
    weightedF1All: 0.87,
    macroF1: 0.78,
    detectionF1: 0.925,
    endToEnd: 0.81,
    antecedent: 0.85,
    sluiceReading: 0.9,
  },
};

for (const [scorer, floors] of Object.entries(FLOORS)) {
  const figures = JSON.parse(execFileSync(process.execPath, [scorer], { encoding: "utf8" }).trim().split("\n").at(-1));
  for (const [name, floor] of Object.entries(floors)) {
    const holds = figures[name] >= floor;
    console.log(`${holds ? "ok  " : "FAIL"} ${name} ${figures[name]} (floor ${floor})`);
    if (!holds) process.exitCode = 1;
  }
}
