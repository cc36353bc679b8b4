// npm run bench:check -- [--slips N] [--share 0..1] [--seed N] [--missed] [DOMAIN...]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measureCheck } from "./mutants.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    slips: { type: "string", default: "5" },
    seed: { type: "string", default: "1" },
    share: { type: "string", default: "1" },
    missed: { type: "boolean" },
  },
});
const bundled = readdirSync("domains", { recursive: true })
  .filter((file) => file.endsWith(".test.txt"))
  .map((file) => join("domains", file.replace(".test.txt", ".xml")));

const row = (name, marked, all) => console.log(`${name.padEnd(48)} ${marked} of ${all}  ${(marked / all).toFixed(3)}`);
const total = { marked: 0, all: 0 };
for (const path of positionals.length > 0 ? positionals : bundled.sort()) {
  const { marked, missed } = await measureCheck(path, {
    slips: Number(values.slips),
    share: Number(values.share),
    seed: Number(values.seed),
  });
  row(path, marked, marked + missed.length);
  if (values.missed) for (const line of missed) console.log(`  ${line}`);
  total.marked += marked;
  total.all += marked + missed.length;
}
row("All", total.marked, total.all);
