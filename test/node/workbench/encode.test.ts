import { expect, test } from "vitest";
import { decodeXml } from "../../../src/base/decode.ts";
import { encodeXml } from "../../../src/node/workbench/encode.ts";

const declaring = (encoding, text) => `<?xml version="1.0" encoding="${encoding}"?>\n<domain>${text}</domain>`;
const PLAIN = Buffer.from("<domain/>");
const encoded = (text, old = PLAIN) => Buffer.from(encodeXml(text, old, "d.xml"));

test.each([
  ["UTF-8", "é😀"],
  ["ISO-8859-1", "é"],
  ["windows-1252", "€é"],
  ["ISO-8859-15", "€"],
  ["Shift_JIS", "東京"],
  ["GB2312", "北京"],
  ["UTF-16", "é😀"],
  ["UTF-16BE", "é"],
])("a file that declares %s is read back as it was typed", (encoding, text) => {
  expect(decodeXml(encoded(declaring(encoding, text)), "d.xml")).toBe(declaring(encoding, text));
});

test.each([
  ["no mark", Buffer.from("<d>é</d>")],
  ["a UTF-8 mark", Buffer.from("\uFEFF<d>é</d>")],
  ["UTF-16LE", Buffer.from("\uFEFF<d>é</d>", "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${declaring("UTF-16", "é")}`, "utf16le").swap16()],
  ["Latin-1", Buffer.from(declaring("ISO-8859-1", "é"), "latin1")],
])("a file with %s is saved to the same bytes", (_, bytes) => {
  expect(encoded(decodeXml(bytes, "d.xml"), bytes)).toEqual(bytes);
});

test("a new declaration decides, and the old mark goes", () => {
  const text = declaring("ISO-8859-1", "é");
  expect(encoded(text, Buffer.from("\uFEFF<d/>"))).toEqual(Buffer.from(text, "latin1"));
  expect(encoded("<d>é</d>", Buffer.from(text, "latin1"))).toEqual(Buffer.from("<d>é</d>"));
});

test.each([
  ["ISO-8859-1", "€", 8364],
  ["US-ASCII", "é", 233],
  ["windows-1252", "😀", 128512],
])("%s has no %s, and the error says where it is", (encoding, character, code) => {
  expect(() => encoded(declaring(encoding, character))).toThrow(new RegExp(`^d.xml:2:9: .*&#${code};`));
});

test("an unknown encoding is refused", () => {
  expect(() => encoded(declaring("klingon", ""))).toThrow("not a known encoding");
});
