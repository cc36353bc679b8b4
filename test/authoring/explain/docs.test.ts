import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { probdial, root } from "../../support.ts";

const page = readFileSync(join(root, "docs", "explanations.md"), "utf8").replaceAll("\r\n", "\n");
const chats = [...page.matchAll(/^```text\n((?:> .*\n)+)([^`]*)^```/gm)].map(([, typed, shown]) => [typed, shown]);

test.each(chats)("chat prints what docs/explanations.md shows for %j", (typed, shown) => {
  const input = typed.replace(/^> /gm, "");
  const { stdout } = probdial(["chat", "-d", "cafe.xml"], { input, cwd: join(root, "domains", "starter") });
  expect(stdout.replace(/^M: .*\n/gm, "")).toBe(shown);
});
