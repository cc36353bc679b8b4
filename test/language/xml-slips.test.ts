import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatDiagnostic } from "../../src/base/diagnostic.ts";
import { readXml } from "../../src/language/syntax/xml.ts";
import { root } from "../support.ts";

const CAFE = readFileSync(join(root, "domains", "starter", "cafe.xml"), "utf8");

function faultOf(text) {
  try {
    readXml(text, "d.xml");
  } catch ({ diagnostics: [fault] }) {
    return fault;
  }
}

test.each([
  [
    '"Other"/></effect>',
    '"Other"/></effect></effect>',
    ":19:",
    "</effect> closes nothing: the open element is the <case> on line 18",
  ],
  ["</rule>", "</rul>", ":21:", "Did you mean </rule>?"],
  ['"Other"/>', '"Other">', ":19:17:", "<set> is still open at the </effect> on line 19"],
  ["</case>", "", ":11:", "<case> is still open at the </rule> on line 21"],
  ["</domain>", "", ":3:", "<domain> is still open at the end of the file"],
  ["</domain>", "</domain></domain>", ":58:", "no element is open"],
  ['"understand">', '"understand"', ":10:", "The tag <rule> has no end"],
  ['util="4"', "util=4", ":29:", '"util" in <effect> is not in quotes'],
  ['relation="in"', 'relation="<"', ":13:", "cannot hold a bare <"],
  ['"Other"', '"<b>a</b>"', ":19:", "cannot hold a bare <"],
  ['"Other"', '"R & D"', ":19:", "&amp;"],
  ['"Other"', "“Other”", ":19:", "straight quotes"],
])("%s, written as %s, is told by its cause", (right, wrong, place, cause) => {
  const told = formatDiagnostic(faultOf(CAFE.replace(right, wrong)));
  expect([told, told]).toEqual([expect.stringContaining(`d.xml${place}`), expect.stringContaining(cause)]);
});

test("whichever quote is left out, the message says so on its line", () => {
  const quotes = [...CAFE.matchAll(/"/g)].filter(({ index }) => index > CAFE.indexOf("<domain>"));
  expect(quotes.length).toBeGreaterThan(70);
  for (const { index } of quotes) {
    const line = CAFE.slice(0, index).split("\n").length;
    const fault = faultOf(CAFE.slice(0, index) + CAFE.slice(index + 1));
    expect(fault).toMatchObject({ span: { line }, message: expect.stringContaining("quote") });
  }
});
