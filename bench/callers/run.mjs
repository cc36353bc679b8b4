// Plays recorded callers against the live policy, with whole n-best lists and with the top hypothesis. See docs/figures.md.
import { parseArgs } from "node:util";
import { loadDomainFile } from "../../dist/node.js";
import { summaryOf } from "../summary.mjs";
import { readCalls } from "./caller.mjs";
import { domainFile, simulate } from "./simulate.mjs";

const { values } = parseArgs({
  // Develop with --part train.
  options: {
    part: { type: "string", default: "dev" },
    calls: { type: "string" },
    task: { type: "string" },
    failures: { type: "boolean" },
  },
});
const calls = readCalls(values.part).slice(0, values.calls && Number(values.calls));

const rows = {};
for (const task of values.task ? [values.task] : ["enrol", "identify"]) {
  const domain = await loadDomainFile(domainFile(task));
  const known = calls.filter(({ caller }) => caller);
  const groups =
    task === "enrol" ? { enrol: calls } : { "on file": known, strangers: calls.filter(({ caller }) => !caller) };
  for (const [group, some] of Object.entries(groups)) {
    for (const topOnly of [false, true]) {
      const results = [];
      for (const call of some) results.push({ call, ...(await simulate(domain, task, call, { topOnly })) });
      for (const { call, outcome, log } of values.failures && !topOnly ? results : []) {
        if (outcome !== "right")
          console.log(`${outcome}: ${call.postcode}, ${call.name}, ${call.birthday}\n${log.join("\n")}\n`);
      }
      rows[`${group}, ${topOnly ? "top hypothesis" : "whole list"}`] = summaryOf(results, [
        "right",
        "wrong",
        "unfinished",
      ]);
    }
  }
}
console.table(rows);
