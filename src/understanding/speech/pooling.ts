// How the attempts at one question are pooled, by its kind.
import { memoised } from "../../base/memoised.ts";
import { sum } from "../../base/sum.ts";
import type { Kind, Situation } from "../kinds/kind.ts";
import type { Attempts } from "../readings/reading.ts";
import { listGrammar } from "./grammar.ts";
import { isSpoken } from "./kinds.ts";
import type { Listener, Utterance } from "./listener.ts";
import { asWritten, saidAndSpelt } from "./names.ts";
import { byProbability, merged, type Pooled } from "./pool.ts";
import { isSpelt, transcribeWords } from "./spelling.ts";
import { keyOf } from "./transcription.ts";

/** The weight of "not on the list", relative to 1 for an entry that sounds exactly like the words. */
const UNLISTED = 0.1;
/** A mishearing counts in full in an entry of this many letters, and for less in a longer one. */
const SHORT_ENTRY = 3;
/** A hypothesis with more words is a sentence with a name in it. */
const LONGEST_NAME = 4;

const indexed = memoised((values: readonly string[]) => {
  const byKey = new Map(values.map((value) => [keyOf(value), value]));
  return { grammar: listGrammar(byKey.keys()), symbolsOf: keyOf, valueFor: (key: string) => byKey.get(key) };
});

function rewritten(utterances: readonly Utterance[], rewrite: (text: string) => string): Utterance[] {
  return utterances.map(({ part, hypotheses }) => ({
    part,
    hypotheses: hypotheses.map(({ text, probability }) => ({ text: rewrite(text), probability })),
  }));
}

/** The words as they were heard compete with the entries, so that "Austin" does not become Boston for want of a rival. */
function poolList(
  listener: Listener,
  values: readonly string[],
  all: readonly Utterance[],
  denied: readonly string[],
): Pooled {
  const { vocabulary } = listener;
  // Word breaks mean nothing in a misheard word: "met for men".
  const joined = (text: string) =>
    transcribeWords(text, vocabulary)
      .units.map(({ word }) => word)
      .join("");
  const utterances = rewritten(all, (text) => (isSpelt(text, vocabulary) ? text : joined(text)));
  const code = { ...listener.name("last"), symbolsOf: keyOf };
  const { support, values: open } = listener.pool(code, utterances);
  const listed = listener.pool({ ...code, ...indexed(values) }, utterances, denied).values;
  const best = Math.max(...[...listed, ...open.slice(0, 1)].map(({ value }) => support(value)));
  const length = keyOf(open[0]?.value ?? "").length;
  const weights = listed.map(({ value }) =>
    Math.exp((support(value) - best) * Math.min(1, SHORT_ENTRY / Math.min(length, keyOf(value).length))),
  );
  const total = sum(weights) + UNLISTED;
  return {
    values: listed.map(({ value }, i) => ({ value, probability: weights[i] / total })).sort(byProbability),
    support,
  };
}

export function poolAttempts(
  listener: Listener,
  kind: Kind,
  situation: Situation,
  { heard, denied }: Attempts,
  list?: readonly string[],
): Pooled {
  const { vocabulary } = listener;
  const wanted = vocabulary.partAsked(situation.question?.ask ?? "");
  // To a question that asks for a surname, the surname is the whole answer.
  const hasParts = !list && wanted !== "first" && wanted !== "last";
  const utterances = heard.map(({ prompt, hypotheses }) => ({
    hypotheses,
    part: hasParts ? vocabulary.partAsked(prompt) : undefined,
  }));
  if (isSpoken(kind)) return listener.pool(kind.code(situation), utterances, denied);
  const mentioned = (text: string) =>
    kind.find(text, { ...situation, isExpected: list !== undefined }).toSorted(byProbability)[0]?.value ?? text;
  if (list) return poolList(listener, list, rewritten(utterances, mentioned), denied);
  const isSentence = (text: string) =>
    transcribeWords(text, vocabulary).units.length > LONGEST_NAME && !isSpelt(text, vocabulary);
  const parted = utterances.flatMap((utterance) => saidAndSpelt(utterance, vocabulary));
  const names = rewritten(parted, (text) => (isSentence(text) ? mentioned(text) : text));
  const { values, support } = listener.pool(listener.name(wanted), names, denied);
  const written = asWritten(names, vocabulary);
  return { values: merged(values.map(({ value, probability }) => ({ value: written(value), probability }))), support };
}
