import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { jsonLines, probdial, root, scratch } from "../support.ts";
import { toLines, written } from "../understanding/nsu/support.ts";

const files = readdirSync(join(root, "schemas"));
const ajv = new Ajv({ allowUnionTypes: true });
for (const file of files.filter((name) => name.endsWith(".json"))) {
  ajv.addSchema(JSON.parse(readFileSync(join(root, "schemas", file), "utf8")), file);
}

const ITEMS = written().filter((_, i) => i % 8 === 0);
const INPUTS = { "items.jsonl": toLines(ITEMS), "talk.txt": "A: Ann left.\nB: Who?\nA: Ann.\n" };

test.each([
  ["step", "replay probdial:denver --json --explain --why facts,nsu_u,theta_assert,agenda,nothing --why-not shortAns"],
  ["step", "replay probdial:round-trip --json --explain --why-not go-on"],
  ["summary", "replay probdial:denver --summary --json"],
  ["nsu-classification", "nsu classify talk.txt --json"],
  ["nsu-classification", "nsu classify items.jsonl --json"],
  ["nsu-item", "nsu extract talk.txt"],
  ["nsu-report", "nsu evaluate items.jsonl --json --shipped"],
  ["nsu-report", "nsu evaluate items.jsonl --json --kappa items.jsonl"],
  ["nsu-report", "nsu evaluate items.jsonl --json --learner c45 --folds 2 --print --against=--learner=c45"],
])("%s.schema.json describes what `%s` prints", (name, command) => {
  const { stdout, stderr, status } = probdial(command.split(" "), { cwd: scratch(INPUTS) });
  expect(status, stderr).toBe(0);
  const validate = ajv.getSchema(`${name}.schema.json`);
  for (const line of jsonLines(stdout)) expect(validate(line), JSON.stringify(validate.errors)).toBe(true);
  expect(validate({ stranger: 1 })).toBe(false);
});

test("docs/commands.md lists every schema", () => {
  const page = readFileSync(join(root, "docs", "commands.md"), "utf8");
  expect(files.filter((file) => !page.includes(`(../schemas/${file})`))).toEqual([]);
});
