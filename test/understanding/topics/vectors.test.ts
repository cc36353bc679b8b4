import { expect, test } from "vitest";
import { lexicon } from "../../../src/understanding/languages/en/topics/index.ts";
import { dot, lineOf, scaleToUnit, senseIn } from "../../../src/understanding/topics/vectors.ts";

test.each(["\n", "\r\n"])("a table whose lines end in %j has each of its words, and no other", (ending) => {
  const words = ["a", "ab", "b", "cat", "zoo"];
  const vectorOf = (at) => scaleToUnit(Float32Array.of(at, -2, 1, 3 - at));
  const table = words.map((word, at) => lineOf(word, at / 5, vectorOf(at)).replace("\n", ending)).join("");
  for (const [at, word] of words.entries()) {
    const { weight, vector } = senseIn(table, 4, word);
    expect(weight).toBeCloseTo(at / 5, 1);
    expect(dot(vector, vectorOf(at))).toBeGreaterThan(0.99);
  }
  for (const word of ["", "aa", "ca", "zoos", "é"]) expect(senseIn(table, 4, word)).toBeUndefined();
});

test.each(["i", "a", "'m", "wifi", "texted", "7"])("English has a vector for %j", (word) => {
  expect(lexicon.senseOf(word).vector).toBeDefined();
});

test("English words that mean alike are close, and function words are light", () => {
  const [doctor, physician, pizza, the] = ["doctor", "physicians", "pizza", "the"].map(lexicon.senseOf);
  expect(dot(doctor.vector, physician.vector)).toBeGreaterThan(dot(doctor.vector, pizza.vector) + 0.3);
  expect(the.weight).toBeLessThan(doctor.weight / 3);
});
