// The accuracy of act, QUD and facts for each class, with the true class and with the classifier's.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadDomainFile } from "../../src/node/load.ts";
import { LABELS, loadNsuClassifier } from "../../src/understanding/nsu/index.ts";
import { DOMAINS, readExchanges } from "./exchanges.mjs";
import { judge } from "./judge.mjs";

const { values } = parseArgs({
  options: { set: { type: "string", default: "development" }, misses: { type: "boolean" } },
});
const MEASURES = ["act", "qud", "facts"];

// The fragment alone is given its true class. The turns before it are always classified.
const classifier = await loadNsuClassifier();
let given;
const certainly = (label) => ({
  label,
  probabilities: Object.fromEntries(LABELS.map((each) => [each, Number(each === label)])),
});
const oracle = { classify: (item) => (given ? certainly(given) : classifier.classify(item)) };

const rows = {};
const totals = {};
for (const name of DOMAINS) {
  const file = fileURLToPath(new URL(`../../domains/${name}/${name}.xml`, import.meta.url));
  const domain = await loadDomainFile(file, { classifier: oracle });
  for (const exchange of readExchanges(name, values.set)) {
    const counts = { n: 1 };
    for (const source of ["true", "classifier"]) {
      given = undefined;
      const faults = await judge(domain, exchange, () => {
        given = source === "true" ? exchange.label : undefined;
      });
      for (const measure of MEASURES) counts[`${measure} (${source})`] = faults[measure].length === 0 ? 1 : 0;
      const lines = MEASURES.flatMap((measure) => faults[measure].map((fault) => `  ${measure}: ${fault}`));
      if (!values.misses || lines.length === 0) continue;
      const said = [...exchange.context.map((turn) => turn.system ?? turn.user), exchange.fragment].join(" / ");
      console.log([`${name}, ${exchange.label} (${source}): ${said}`, ...lines].join("\n"));
    }
    for (const [table, key] of [
      [rows, exchange.label],
      [totals, name],
      [totals, "all"],
    ]) {
      table[key] ??= {};
      for (const [column, count] of Object.entries(counts)) table[key][column] = (table[key][column] ?? 0) + count;
    }
  }
}

const { all, ...domains } = totals;
const shares = ({ n, ...right }) => ({
  n,
  ...Object.fromEntries(Object.entries(right).map(([column, count]) => [column, Number((count / n).toFixed(2))])),
});
console.table(Object.fromEntries(Object.entries({ ...rows, ...domains, all }).map(([key, row]) => [key, shares(row)])));
