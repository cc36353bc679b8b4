import fc from "fast-check";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { parseTests } from "../../../src/authoring/testing/parse.ts";
import { isPassed, runTest } from "../../../src/authoring/testing/run.ts";
import { applyEdits } from "../../../src/authoring/testing/update.ts";
import { InputError } from "../../../src/base/diagnostic.ts";

const domain = await loadDomain(`<domain>
  <initialstate>
    <variable id="x"><value prob="0.5">Go(left)</value><value prob="0.25">Go(right)</value></variable>
    <variable id="facts"><value>[at(ann,oslo), late]</value></variable>
  </initialstate>
  <parameters><variable id="theta"><distrib type="dirichlet"><alpha>3</alpha><alpha>1</alpha></distrib></variable></parameters>
  <model trigger="u_u"><rule><case><effect util="1"><set var="u_m" value="You said {u_u}"/></effect></case></rule></model>
</domain>`);

const parse = (text) => parseTests(text.split("\n"), "a.test.txt");
const run = (text) => runTest(parse(text)[0], domain, {});

test.each([
  ["? x = go(LEFT)", "? x = Go(right)"],
  ["? x != Go(right)", "? x != Go(*)"],
  ["? x = Go(*) (0.75)", "? x = Go(*) (0.70)"],
  ["? x = None (0.2..0.3)", "? x = None"],
  ["? x != None (0.75)", "? x = Go(up) (0.1..1)"],
  ["? x = Go(up) (0)", "? x = Go(right) (0)"],
  ["? gone = None", "? gone = *"],
  ["? facts = [late, at(ann,oslo)]", "? facts = [late]"],
  ["? facts contains at(*, oslo)", "? facts contains oslo"],
  ["? facts !contains early", "? facts !contains late"],
  ["? x contains left", "? x contains right"],
  ["? theta = 0.75", "? theta = 0.5..0.7"],
  ["? theta[1] = 0.2..0.3", "? theta[2] = 0.25"],
  ["U: hi\nM: you said *", "U: hi\nM: You said"],
  ["U: hi\n  there\nM: You said\n  hi there", "U: hi\nM: You said hi\nM: Twice"],
  [":silence\nM:", "U: hi\nM:"],
  ["recording: yes\nM: Well?\nU: hi\n? u_m = Well?", "recording: yes\nU: hi\n? u_m = You said hi"],
])("%j passes, and %j fails", async (right, wrong) => {
  expect([isPassed(await run(right)), isPassed(await run(wrong))]).toEqual([true, false]);
});

test("a test inherits the file's settings, and may override them", () => {
  const tests = parse("Domain: a.xml\nseed: 3\n== One ==\nU: a\n== Two\nseed: 4\ntoday: 2027-03-01\nU: b");
  expect(tests).toMatchObject([
    { name: "One", settings: { domain: "a.xml", seed: 3 } },
    { name: "Two", settings: { domain: "a.xml", seed: 4, today: "2027-03-01" } },
  ]);
});

test.each([
  ["# nothing", "1:1: error: This file has no tests"],
  ["U: a\nx = 1", "2:1: error: This line is not part of a test"],
  ["U: a\n? x", "2:1: error: This check needs a variable and a relation"],
  ["? x = a (75)", "1:1: error: No probability is in (75)"],
  ["U: a\nseed: 1", "2:1: error: A setting belongs above the first turn"],
  ["today: 1/2/2027", '"today" must be a day'],
  ["module prices: a_m = Find", "This stand-in needs a name, a trigger and an answer"],
  ["U: a\n:undo", "2:1: error: There is no :undo"],
  ["U: a\n:set x", "2:1: error: Write this as :set NAME = VALUE"],
])("%j is refused", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("whatever is said, an updated test passes", async () => {
  const words = fc.array(
    fc.oneof(fc.constantFrom("*", "(0.5)", "(2)", " ", "=", "None", "’", ","), fc.string({ maxLength: 3 })),
  );
  const property = fc.asyncProperty(words, async (pieces) => {
    const text = `U: ${pieces.join("")}\n? u_m =\nM: wrong`;
    expect(isPassed(await run(applyEdits(text, (await run(text)).edits)))).toBe(true);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test("rubbish gives an outcome or a located diagnostic", async () => {
  const starts = ["U:", "M:", "? x", "?", "==", ":set", ":partial", ":commit", ":reward", "module m:", "seed:", "  "];
  const piece = fc.oneof(
    fc.constantFrom(" = ", " contains ", "->", " (0..1)", "[", "1"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const line = fc
    .tuple(fc.constantFrom(...starts), fc.array(piece, { maxLength: 4 }))
    .map((parts) => parts.flat().join(""));
  const property = fc.asyncProperty(fc.array(line, { maxLength: 5 }), async (lines) => {
    const outcome = await (async () => run(lines.join("\n")))().catch((cause) => cause);
    expect(outcome instanceof InputError ? outcome.diagnostics[0].span : outcome.failures).toBeDefined();
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});

const BOOKING = `<domain><model trigger="news"><rule><case><effect><set var="u_m" value="{news}"/></effect></case></rule></model></domain>`;
const update = (context) => context.best("u_u") === "yes" && context.effect({ to: "Oslo -> Moss", seats: [1, 2] });
const performed = ({ result, error }, context) => context.set("news", error ?? result?.reference ?? "booked");
const perform = () => expect.unreachable();
const booking = async (lines, more = { performed }) => {
  const modules = [{ name: "desk", triggers: ["u_u"], update, perform, ...more }];
  return runTest(parse(lines)[0], await loadDomain(BOOKING, { modules }), {});
};

test.each([
  ["U: no\n! none", "U: yes\n! none"],
  ["U: yes\n! desk\nM: booked", "U: no\n! desk"],
  ['U: yes\n! {"to": "oslo -> *"}', 'U: yes\n! {"to": "Moss"}'],
  ['U: yes\n! desk {"seats": [1, 2], "meal": null}', 'U: yes\n! desk {"seats": [1]}'],
  ['U: yes\n! desk -> {"reference": "X7"}\nM: X7', "U: yes\n! till"],
  ["U: yes\n! -> error: sold out\nM: sold out", "U: yes\n! desk\n! desk"],
])("%j meets its effects, and %j does not until it is updated", async (good, bad) => {
  expect(isPassed(await booking(good))).toBe(true);
  const { failures, edits } = await booking(bad);
  expect(failures).toHaveLength(1);
  expect(isPassed(await booking(applyEdits(bad, edits)))).toBe(true);
});

test("an outcome that no module hears fails its test, and one that is not JSON is refused", async () => {
  expect((await booking("U: yes\n! desk -> error", {})).failures[0].note).toMatch(/no performed/);
  expect(() => parse("U: yes\n! desk -> X7")).toThrow(/a.test.txt:2:1: error: X7 is not JSON/);
});
