// Times every feature through each interface, on a small and a large input. Build first.
// Usage: npm run bench -- [--seed N] [command] [api] [browser] [engine] [assistants]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { benchBrowser } from "./browser.mjs";
import { benchApi } from "./features/api.mjs";
import { benchAssistants } from "./features/assistants.mjs";
import { benchCommand } from "./features/command.mjs";
import { benchEngine } from "./features/engine.mjs";
import { SIZES, writeInputs } from "./features/inputs.mjs";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const seed = Number(values.seed);
const wanted = (part) => positionals.length === 0 || positionals.includes(part);
const rounded = (ms) => (typeof ms === "number" ? Number(ms.toPrecision(3)) : ms);

const table = {};
function enter(feature, column, ms) {
  table[feature] = { ...table[feature], [column]: rounded(ms) };
}

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "probdial-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function printRows(rows) {
  const row = (figures) => Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, rounded(figure)]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, figures]) => [name, row(figures)])));
}

for (const [part, bench] of Object.entries({ command: benchCommand, api: benchApi })) {
  for (const size of wanted(part) ? Object.keys(SIZES) : []) {
    const times = await inFolder((folder) => bench(writeInputs(folder, size, seed)));
    for (const [feature, ms] of Object.entries(times)) enter(feature, `${part}, ${size}`, ms);
  }
}
console.log("All times are in milliseconds.");
if (Object.keys(table).length > 0) console.table(table);
if (wanted("browser")) console.table((await benchBrowser()).map((row) => ({ ...row, ms: rounded(row.ms) })));
if (wanted("engine")) printRows(await benchEngine(seed));
if (wanted("assistants")) printRows(await inFolder((folder) => benchAssistants(folder, seed)));
