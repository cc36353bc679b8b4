import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsOf } from "../../../src/base/text.ts";
import { match, search } from "../../../src/language/patterns/match.ts";
import { compilePattern } from "../../../src/language/patterns/pattern.ts";
import { neededWords } from "../../../src/language/patterns/words.ts";
import { parseBrackets } from "../../../src/language/syntax/brackets.ts";
import * as naive from "../../engine/reference/patterns.ts";
import { forAll } from "../../engine/reference/property.ts";

const spaced = (word, maxLength) => fc.array(word, { minLength: 1, maxLength }).map((words) => words.join(" "));

const PIECES = ["a", "a", "b", "ab", "*", "{X}", "{Y}", "(a|b)", "(a)?", "(a b|a)", "( b |(a|ab) {X})?", "a(b)?", "a*"];
const TERMS = ["f({X})", "f({X},{Y})", "f(*)", "{Y}(a)", "a,", "*b", "(f|g)(a)", "(a|*)"];
const WORDS = ["a", "a", "a", "b", "b", "ab", "aab", "a,", "f(a)", "f(a,b)", "f(g(a),b)", "g(a)", "(b", "a)"];

const cases = fc.record({
  source: spaced(fc.constantFrom(...PIECES, ...PIECES, ...TERMS), 3),
  texts: fc.array(spaced(fc.constantFrom(...WORDS), 4), { minLength: 12, maxLength: 12 }),
  given: fc.constantFrom({}, {}, { X: "a" }, { Y: "a b" }),
});

function prepared(source, given) {
  const pattern = compilePattern(source, parseBrackets(source));
  const slotsOf = (text, captures) => {
    const taken = pattern.slots.map((name, i) => [
      name,
      captures[2 * i] >= 0 && text.slice(captures[2 * i], captures[2 * i + 1]),
    ]);
    return Object.fromEntries(taken.filter(([, part]) => part));
  };
  return { pattern, slotsOf, fills: pattern.slots.map((name) => given[name]), known: (name) => given[name] };
}

const distinct = (matches) => [...new Set(matches.map((slots) => JSON.stringify(Object.entries(slots).sort())))];

test("a match binds what the naive matcher binds", async () => {
  let matched = 0;
  const runs = await forAll(cases, 400, ({ source, texts, given }) => {
    const { pattern, slotsOf, fills, known } = prepared(source, given);
    for (const text of texts) {
      const captures = match(pattern, text, fills);
      expect(captures && slotsOf(text, captures), `"${source}" on "${text}"`).toEqual(naive.match(source, text, known));
      if (captures) matched++;
    }
  });
  expect(matched).toBeGreaterThan(runs / 2);
});

test("a search finds what the naive matcher finds, in texts that have the words that the pattern needs", async () => {
  await forAll(cases, 300, ({ source, texts, given }) => {
    // Whether a search succeeds by matching nothing is left open.
    if (naive.match(source, "")) return;
    const { pattern, slotsOf, fills, known } = prepared(source, given);
    for (const text of texts) {
      const found = search(pattern, text, fills).map((captures) => slotsOf(text, captures));
      expect(distinct(found), `"${source}" in "${text}"`).toEqual(distinct(naive.search(source, text, known)));
      const has = (words) => words.some((word) => wordsOf(text).includes(word));
      if (found.length > 0) expect(neededWords(pattern).every(has), `the words of "${source}" in "${text}"`).toBe(true);
    }
  });
});

test("remembering failures changes no result", async () => {
  // The first alternative fails in 512 ways, after which the matcher starts to remember.
  const tiring = (source) => `(${"(|)".repeat(9)}z|${source})`;
  await forAll(cases, 100, ({ source, texts, given }) => {
    const [plain, tired] = [source, tiring(source)].map((each) => prepared(each, given));
    for (const text of texts.map((each, i) => `${each} ${texts.at(i - 1)}`)) {
      const found = ({ pattern, slotsOf, fills }) =>
        [match(pattern, text, fills), ...search(pattern, text, fills)].map((each) => each && slotsOf(text, each));
      expect(found(tired), `"${source}" on "${text}"`).toEqual(found(plain));
    }
  });
});
