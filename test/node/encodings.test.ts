import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadHost } from "../../src/node/host.ts";
import { fileSource } from "../../src/node/load.ts";
import { scratch } from "../support.ts";

function saved(name: string, text: string, encoding: BufferEncoding): string {
  const path = join(scratch({}), name);
  writeFileSync(path, text, encoding);
  return path;
}

const MODULE = 'export const backends = { order: { options: { cake: () => ["éclair"] } } };';

test.each([
  ["latin1", MODULE],
  ["utf16le", `\uFEFF${MODULE}`],
] as const)("a module in %s is refused", async (encoding, text) => {
  await expect(loadHost({ module: [saved("shop.mjs", text, encoding)] })).rejects.toMatchObject({
    diagnostics: [{ code: "encoding", message: expect.stringContaining("shop.mjs") }],
  });
});

test("a table that is not UTF-8 gets a remedy that suits a table", () => {
  const diagnostics = [
    expect.objectContaining({ hint: "Save it as UTF-8.", span: expect.objectContaining({ line: 2 }) }),
  ];
  expect(() => fileSource(saved("cakes.csv", "cake\néclair\n", "latin1"))).toThrow(
    expect.objectContaining({ diagnostics }),
  );
});

test("a table in UTF-16 is read by its byte order mark", () => {
  expect(fileSource(saved("cakes.csv", "\uFEFFcake\néclair\n", "utf16le")).text).toBe("cake\néclair\n");
});
