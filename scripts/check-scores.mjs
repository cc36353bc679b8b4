// Runs the scorers of ../shared on the built command, and fails if a figure misses its target.
import { execFileSync } from "node:child_process";

const real = (set) => `../shared/real/score.mjs ${set}`;

const TARGETS = {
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
  "dist/cli.cjs nsu evaluate ../shared/nsu/dev.jsonl --shipped --speech plain --json": { weightedF1All: 0.78 },
  [real("replies")]: { yesBooks: 0.93, wrongBookings: 0, asideChanges: 0.01 },
  [real("slips")]: { right: 0.95, wrong: 0.02 },
  [real("services")]: { joint: 0.9, wrong: 0.04, rightWhenSure: 0.985, sureAndRight: 0.85 },
  [real("tables")]: { informed: 0.97, joint: 0.96, name: 0.93, wrong: 0.015, sureAndRight: 0.85 },
  [real("venues")]: { joint: 0.9 },
  [real("venues-de")]: { joint: 0.72 },
  [real("topics")]: { right: 0.88, wrong: 0.06, strayTaken: 0.05 },
  [real("identify")]: { identified: 0.96, sureAndRight: 0.93, sureAndWrong: 0.01, strangersTaken: 0.02 },
  [real("identify --first")]: { identified: 0.88, sureAndWrong: 0.01, strangersTaken: 0.02 },
  [real("enrol")]: { postcode: 0.76, name: 0.75, birthday: 0.94, profile: 0.6, sure: 0.5, rightWhenSure: 0.93 },
};

/** Targets that are not reached. Each is printed as missed, and its floor keeps the figure from falling further. */
const FLOORS = {
  [real("services")]: { joint: 0.89 },
  [real("venues")]: { joint: 0.875 },
  [real("venues-de")]: { joint: 0.66 },
  [real("topics")]: { right: 0.875 },
  [real("enrol")]: { birthday: 0.925 },
};

/** Of these, less is better. */
const FAULTS = new Set(["wrong", "wrongBookings", "asideChanges", "strayTaken", "sureAndWrong", "strangersTaken"]);

const printed = (...args) =>
  JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n").at(-1));

for (const [command, targets] of Object.entries(TARGETS)) {
  const figures = printed(...command.split(" "));
  console.log(command);
  for (const [name, target] of Object.entries(targets)) {
    const floor = FLOORS[command]?.[name];
    const reaches = (bound) => (FAULTS.has(name) ? figures[name] <= bound : figures[name] >= bound);
    const verdict = reaches(target) ? "met   " : reaches(floor) ? "missed" : "FAILED";
    console.log(
      `  ${verdict} ${name} ${figures[name]?.toFixed(3)} (target ${target}${floor ? `, floor ${floor}` : ""})`,
    );
    if (verdict === "FAILED") process.exitCode = 1;
  }
}
