import { expect, test } from "vitest";
import { fromAlternatives, fromWebSpeech, loadDomain } from "../../src/entries/index.ts";

const rounded = ({ user }) =>
  Object.fromEntries(user.map(({ text, probability }) => [text, Number(probability.toFixed(2))]));
const alternatives = (...pairs) => pairs.map(([transcript, confidence]) => ({ transcript, confidence }));
/** The browser's lists are no arrays. */
const webList = (items, more = {}) => ({ ...items, length: items.length, ...more });

test("confidences that are a distribution stay as they are", () => {
  expect(rounded(fromAlternatives({ alternatives: alternatives(["Boston", 0.6], ["Austin", 0.3]) }))).toEqual({
    Boston: 0.6,
    Austin: 0.3,
  });
});

test("several high confidences share the highest", () => {
  expect(rounded(fromAlternatives({ alternatives: alternatives(["Boston", 0.9], ["Austin", 0.9]) }))).toEqual({
    Boston: 0.45,
    Austin: 0.45,
  });
});

test("alternatives without a confidence share what the first leaves", () => {
  const turn = fromAlternatives({
    results: [{ alternatives: alternatives(["Boston", 0.9], ["Austin", 0], ["Aspen"]) }],
  });
  expect(rounded(turn)).toEqual({ Boston: 0.9, Austin: 0.07, Aspen: 0.03 });
});

test("with no confidence at all, the order decides", () => {
  expect(rounded(fromAlternatives({ alternatives: alternatives(["Boston", 0], ["Austin", 0]) }))).toEqual({
    Boston: 0.78,
    Austin: 0.22,
  });
});

test("stretches are joined, and none is left out", () => {
  const results = [{ alternatives: alternatives(["N1", 0.8]) }, {}, { alternatives: alternatives([" 4AB", 0.5]) }];
  expect(rounded(fromAlternatives({ results }))).toEqual({ "N1 4AB": 0.4 });
});

test("an empty result is silence", () => {
  const empty = [{}, { results: [] }, { results: null }, { results: [{ alternatives: [{ transcript: " " }] }] }];
  expect([...empty.map(fromAlternatives), fromWebSpeech(webList([]))]).toEqual(Array(5).fill({ user: "" }));
});

test("the Web Speech API's results are taken one by one or as a list, and an interim one is partial", async () => {
  const result = (isFinal) => webList(alternatives(["Boston", 0.7], ["Austin", 0.2]), { isFinal });
  expect(fromWebSpeech(webList([result(true)]))).toEqual(fromWebSpeech(result(true)));
  expect(fromWebSpeech(result(false)).partial).toBe("replace");
  const dialogue = await (await loadDomain("<domain/>")).start();
  await dialogue.send(fromWebSpeech(result(true)));
  expect(dialogue.marginal("u_u")[0]).toEqual({ value: "Boston", probability: expect.closeTo(0.7) });
});
