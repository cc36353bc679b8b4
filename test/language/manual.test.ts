import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FUNCTIONS } from "../../src/api/plugins/built-in.ts";
import { parseNBest } from "../../src/authoring/transcripts/n-best.ts";
import { root } from "../support.ts";
import { holds, is, marginal, run } from "./support.ts";

const page = (name) => readFileSync(join(root, "docs", name), "utf8").replaceAll("\r\n", "\n");
const reference = page("rules.md");
const FURTHER = readFileSync(join(root, "test", "fixtures", "rule-samples.md"), "utf8").replaceAll("\r\n", "\n");

test("the reference's dialogues go as it shows", async () => {
  const examples = [...`${reference}${FURTHER}`.matchAll(/^```xml\n(.*?)^```\n\n```text\n(.*?)\n```/gms)];
  expect(examples.length).toBeGreaterThan(5);
  for (const [, xml, shown] of examples) {
    const dialogue = await run(xml);
    const lines = [];
    for (const line of shown.split("\n")) {
      const [, name] = /^ +(\S+):/.exec(line) ?? [];
      if (name)
        lines.push(
          `   ${name}: ${Object.entries(marginal(dialogue, name))
            .map((each) => each.join(" "))
            .join("; ")}`,
        );
      if (!line.startsWith("U: ")) continue;
      const { said } = await dialogue.send({ user: parseNBest(line.slice(3)) });
      lines.push(line, ...said.map((text) => `M: ${text}`));
    }
    expect(lines.join("\n")).toBe(shown);
  }
});

test("the reference's patterns match as it shows", async () => {
  const rows = [
    ...`${reference}${FURTHER}`
      .replace(/ +/g, " ")
      .replaceAll("\\|", "|")
      .matchAll(/^\| `([^`]+)` \| `([^`]+)` \| `([^`]+)` \|$/gm),
  ];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, pattern, ...texts] of rows) {
    expect(await Promise.all(texts.map((x) => holds(is("x", "=", pattern), { x }))), pattern).toEqual([true, false]);
  }
});

test("the manual has every built-in function", () => {
  const manual = page("extensions.md");
  const names = [...FUNCTIONS.keys()].flatMap((name) => /^probdial:(.*)/.exec(name)?.[1] ?? []);
  expect(names.filter((name) => !manual.includes(`\`${name}(`))).toEqual([]);
});
