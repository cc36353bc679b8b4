import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileLines } from "../../src/node/lines.ts";
import { openTranscript } from "../../src/node/transcript-file.ts";
import { scratch } from "../support.ts";

const saved = (name, content) => join(scratch({ [name]: content }), name);

async function turnsOf(path, encoding) {
  const { entries } = await openTranscript(path, { settings: { user: "u_u", system: "u_m" }, encoding });
  return [...entries].map(({ turn }) => turn);
}

const LINE = "U: Tromsø’s café\r\n";
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const windows1252 = Buffer.from(LINE.replace("’", "\x92"), "latin1");

test.each([
  ["a byte order mark", `\uFEFF${LINE}`],
  ["UTF-16LE", utf16(LINE)],
  ["UTF-16BE", utf16(LINE).swap16()],
  ["a named encoding", windows1252, "windows-1252"],
])("reads a transcript with %s", async (_, content, encoding = undefined) => {
  expect(await turnsOf(saved("my log.txt", content), encoding)).toEqual([{ user: "Tromsø's café" }]);
});

test("reads an interaction in the encoding that it declares", async () => {
  const turn = '<userTurn><variable id="u_u"><value>\xC4\xE3\xBA\xC3</value></variable></userTurn>';
  const xml = `<?xml version="1.0" encoding="GB2312"?><interaction>${turn}</interaction>`;
  expect(await turnsOf(saved("a.xml", Buffer.from(xml, "latin1")))).toEqual([{ user: "你好" }]);
});

test("names the place of a wrong byte, and keeps a replacement character that was really written", async () => {
  const path = saved("a.txt", Buffer.concat([Buffer.from("U: a\n".repeat(20_000)), windows1252]));
  await expect(turnsOf(path)).rejects.toThrow(/a\.txt:20001:9: error: The file is not valid UTF-8.*--encoding/);
  await expect(turnsOf(path, "klingon")).rejects.toThrow('"klingon" is not a known encoding');
  await expect(turnsOf(saved("c.txt", Buffer.from("U: a", "utf16le")))).rejects.toThrow("has a NUL byte");
  expect(await turnsOf(saved("b.txt", "U: \uFFFD"))).toEqual([{ user: "\uFFFD" }]);
});

test("characters and line ends survive the edges of blocks", () => {
  const lines = [...fileLines(saved("a.txt", "é€\r\n".repeat(100_000)))];
  expect([lines.length, new Set(lines)]).toEqual([100_000, new Set(["é€"])]);
});

test("refuses a line or a file past its limit", async () => {
  const path = saved("a.txt", "U: ".padEnd(5_000_000, "a"));
  await expect(turnsOf(path)).rejects.toThrow("a.txt:1:1: error: This line is past the limit on line length");
  truncateSync(path, 2 ** 30 + 1);
  await expect(turnsOf(path)).rejects.toThrow("past the limit on transcript size");
});
