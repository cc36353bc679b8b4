// Scores the bundled domain on flight dialogues and on their variants: run.mjs [dialogues.jsonl] [--only TEXT] [--misses]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VARIANTS } from "./variants.mjs";

const { values, positionals } = parseArgs({
  options: { only: { type: "string", default: "" }, misses: { type: "boolean" } },
  allowPositionals: true,
});
const source = readFileSync(positionals[0] ?? "../shared/flights/train.jsonl", "utf8");
const dialogues = source
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const folder = mkdtempSync(join(tmpdir(), "flight-variants-"));
const file = join(folder, "dialogues.jsonl");
const rows = {};
try {
  for (const [name, rewrite] of Object.entries(VARIANTS).filter(([name]) => name.includes(values.only))) {
    writeFileSync(
      file,
      rewrite(dialogues)
        .map((dialogue) => `${JSON.stringify(dialogue)}\n`)
        .join(""),
    );
    const args = ["../shared/flights/score.mjs", file, ...(values.misses ? ["--misses"] : [])];
    const lines = execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 28 })
      .trim()
      .split("\n");
    rows[name] = JSON.parse(lines.pop());
    for (const miss of lines) console.log(`${name}: ${miss}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(rows);
