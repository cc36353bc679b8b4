// Books flights for simulated travellers, with and without uncertainty. docs/evaluation.md has the method.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadDomainFile } from "../../src/node/load.ts";
import { simulate } from "./simulate.mjs";

const { values } = parseArgs({
  options: {
    dialogues: { type: "string", default: "500" },
    // Develop on other seeds than the reported ones, such as --first-seed 1001.
    "first-seed": { type: "string", default: "1" },
    failures: { type: "boolean" },
  },
});
const FULL = "../../domains/flights/flights.xml";
const SYSTEMS = [
  { name: "3-best, all classes", file: FULL, topOnly: false },
  { name: "3-best, top class", file: "top-class.xml", topOnly: false },
  { name: "top hypothesis, all classes", file: FULL, topOnly: true },
  { name: "top hypothesis, top class", file: "top-class.xml", topOnly: true },
];

const rows = {};
for (const { name, file, topOnly } of SYSTEMS) {
  const domain = await loadDomainFile(fileURLToPath(new URL(file, import.meta.url)));
  const results = [];
  for (let i = 0; i < Number(values.dialogues); i++) {
    const seed = Number(values["first-seed"]) + i;
    const result = await simulate(domain, seed, { topOnly });
    results.push(result);
    if (!values.failures || name !== SYSTEMS[0].name || result.outcome === "right trip") continue;
    console.log(
      `Seed ${seed}: ${result.outcome} ${result.wrong} ${JSON.stringify(result.trip)}\n${result.log.join("\n")}\n`,
    );
  }
  const share = (outcome) => results.filter((result) => result.outcome === outcome).length / results.length;
  const success = share("right trip");
  const rounded = (number, digits = 3) => Number(number.toFixed(digits));
  rows[name] = {
    "right trip": rounded(success),
    "standard error": rounded(Math.sqrt((success * (1 - success)) / results.length)),
    "wrong trip": rounded(share("wrong trip")),
    "not booked": rounded(share("not booked")),
    "mean user turns": rounded(results.reduce((sum, { turns }) => sum + turns, 0) / results.length, 1),
  };
}
console.table(rows);
