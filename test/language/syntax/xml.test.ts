import { expect, test } from "vitest";
import { decodeXml } from "../../../src/base/decode.ts";
import { readXml } from "../../../src/language/syntax/xml.ts";
import { always, given, initially, is, on, problemsOf, sets } from "../support.ts";

const read = (subset, body) =>
  readXml(`<!DOCTYPE a [\n${subset}\n]>\n<a b="${body}">${body}<![CDATA[&x;]]></a>`, "a.xml");

test.each([
  ['<!ENTITY x "caf&#233; &amp; Co">', "&x;", "café & Co"],
  [`<!ENTITY\tx 'to &y;, "now"'><!ENTITY y "$1 Oslo">`, "&x;", 'to $1 Oslo, "now"'],
  ['<!-- <!ENTITY x "no"> --><!ENTITY x "a > b"><!ENTITY x "later">', "&x;", "a > b"],
  ['<!ENTITY x "&#38;#60;&lt;"><!ELEMENT a ANY>', "&x;&amp;x;", "<<&x;"],
])("with %s, %s is %j in text and in attributes", (subset, body, expected) => {
  expect(read(subset, body)).toMatchObject({ text: `${expected}&x;`, attributes: { b: expected }, span: { line: 4 } });
});

test.each([
  ['<!ENTITY x "&y;"><!ENTITY y "&x;">', /&x; refers to itself/],
  ['<!ENTITY x "a"> <!-- open', /malformed/],
  ['<!ENTITY x "&y;">', /&y; is not declared/],
  ['<!ENTITY x "<b/>">', /&x; holds markup/],
  ['<!ENTITY x SYSTEM "other.txt">', /external/],
  ['<!ENTITY % p "a"><!ENTITY x "a">', /parameter entities/],
  ['<!ENTITY x "a"><!ATTLIST a c CDATA "d">', /default value/],
  ['<!-- <!ENTITY x "a"> -->', /isn't defined/],
])("%s is refused", (subset, message) => {
  expect(() => read(subset, "&x;")).toThrow(message);
});

test("a declared encoding counts below a blank line", () => {
  const bytes = Buffer.from('\r\n<?xml version="1.0" encoding="ISO-8859-1"?><a>café</a>', "latin1");
  expect(readXml(decodeXml(bytes, "a.xml"), "a.xml").text).toBe("café");
});

test.each([
  [on("u_u", always(sets("u_m", "It is @price({u_u})."))), 1],
  [on("u_u", given(is("u_u", "=", "@words.best()"), sets("u_m", "a"))), 1],
  [initially({ u_m: "@greeting()" }), 1],
  [on("u_u", always(sets("u_m", "Write to ann@home(work) or @ann (soon)."))), 0],
])("%s has %i calls in PyOpenDial's way", async (parts, count) => {
  expect((await problemsOf(parts)).filter(({ message }) => message.includes("PyOpenDial"))).toHaveLength(count);
});
