import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenise as english } from "../../../src/understanding/languages/en/tokens.ts";
import { tokenise } from "../../../src/understanding/text/tokens.ts";

const shown = (tokens) => tokens.map(({ word, mark }) => word + mark).join(" ");

test.each([
  ["Yes, at 7:30pm! Really?!", "yes, at 7:30 pm. really?"],
  ["£1,200.50 [noise] & 5%", "£ 1,200.50 & 5 %"],
  ["Cafe\u0301 l’été; Straße", "café l'été, straße"],
  ["３人です。नमस्ते", "3 人 で す. नमस्ते"],
])("%s", (text, words) => expect(shown(tokenise(text))).toBe(words));

test("English splits its clitics, and joins p.m.", () => {
  expect(shown(english("I can’t, dont: it's 7 P.M., let's go"))).toBe("i can not, do not, it 's 7 pm, let's go");
});

test("the tokens and their gaps are the text", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(..."don't p.m. a. m 7 cant [x] İ'd".split(" "), " "),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      const tokens = english(text);
      expect(tokens.map((token) => token.gap + token.text).join("")).toBe(text.slice(0, tokens.at(-1)?.end ?? 0));
      for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
