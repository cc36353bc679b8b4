// Books flights for simulated travellers, with whole n-best lists and with the top hypothesis. See docs/figures.md.
import { parseArgs } from "node:util";
import { loadDomainFile } from "../../dist/node.js";
import { summaryOf } from "../summary.mjs";
import { readMishearings } from "./mishearings.mjs";
import { DOMAIN, OUTCOMES, simulate } from "./simulate.mjs";

const { values } = parseArgs({
  options: {
    dialogues: { type: "string", default: "500" },
    // Develop on other seeds and calls than the reported ones, such as --first-seed 1001 --part train.
    "first-seed": { type: "string", default: "1" },
    part: { type: "string", default: "dev" },
    failures: { type: "boolean" },
  },
});
const domain = await loadDomainFile(DOMAIN);
const mishearings = readMishearings(values.part);

const rows = {};
for (const topOnly of [false, true]) {
  const results = [];
  for (let i = 0; i < Number(values.dialogues); i++) {
    const seed = Number(values["first-seed"]) + i;
    const { outcome, wrong, trip, log, turns } = await simulate(domain, mishearings, seed, { topOnly });
    results.push({ outcome, turns });
    if (!values.failures || topOnly || outcome === "right trip") continue;
    console.log(`Seed ${seed}: ${outcome} ${wrong} ${JSON.stringify(trip)}\n${log.join("\n")}\n`);
  }
  rows[topOnly ? "top hypothesis" : "whole list"] = summaryOf(results, OUTCOMES);
}
console.table(rows);
