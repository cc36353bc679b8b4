// How the chance of being right falls with a hypothesis's rank.
import { sum } from "../../src/base/sum.ts";
import { findValues } from "../../src/understanding/speech/find.ts";
import { symbolsOf } from "../../src/understanding/speech/transcription.ts";
import { codeOf } from "./calls.mjs";

/** The likeliest `fall`, for the weights (rank + 1) ** -fall, and its mean log likelihood beside that of halving. */
export function learnRanks(answers, listener) {
  const lists = answers.flatMap(({ family, value, attempts }) => {
    const code = codeOf(family, listener);
    const isRight = ({ text }) =>
      family === "name"
        ? symbolsOf(text) === symbolsOf(value)
        : findValues(listener.transcribe(text, family), code).some((mention) => mention.value === value);
    return attempts
      .map(({ hypotheses }) => hypotheses.map(isRight))
      .filter((list) => list.includes(true) && list.includes(false));
  });
  const fitOf = (weightOf) => {
    const shares = lists.map(
      (list) => sum(list.map((right, rank) => right * weightOf(rank))) / sum(list.map((_, rank) => weightOf(rank))),
    );
    return sum(shares.map(Math.log)) / lists.length;
  };
  const falls = Array.from({ length: 40 }, (_, i) => (i + 1) / 10);
  const [best] = falls
    .map((fall) => ({ fall, fit: fitOf((rank) => (rank + 1) ** -fall) }))
    .sort((a, b) => b.fit - a.fit);
  return { lists: lists.length, ...best, fitOfHalving: fitOf((rank) => 2 ** -rank) };
}
