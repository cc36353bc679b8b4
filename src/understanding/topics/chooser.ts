// A softmax over the topics' features, in which "none of these" competes with a score of 0.
import { text as shipped } from "../../generated/topics-model.js";
import type { Language } from "../language.ts";
import type { Reading } from "../readings/reading.ts";
import { FEATURES, featureExtractorFor, type Topic, WIDTH } from "./features.ts";
import { fragmentsAmong } from "./fragments.ts";
import type { TopicLexicon } from "./lexicon.ts";

export interface Chooser {
  /** The probability of each topic. What they leave over is "none of these". */
  choose(text: string): number[];
  /** The weights are in log odds, and the greatest come first. */
  reasonsFor(text: string, topic: number): NonNullable<Reading["reasons"]>;
}

/** models/topics.json, which scripts/train-topics.mjs writes. */
interface Model {
  readonly withVectors: readonly number[];
  readonly withoutVectors: readonly number[];
}

export function probabilitiesOf(rows: Float32Array, weights: ArrayLike<number>): number[] {
  const odds: number[] = [];
  let total = 1;
  for (let start = 0; start < rows.length; start += WIDTH) {
    let score = 0;
    for (let at = 0; at < WIDTH; at++) score += rows[start + at] * weights[at];
    odds.push(Math.exp(score));
    total += odds[odds.length - 1];
  }
  return odds.map((each) => each / total);
}

export function trainChooser(topics: readonly Topic[], language: Language, lexicon: TopicLexicon): Chooser {
  const model: Model = JSON.parse(shipped);
  const weights = lexicon.dimensions > 0 ? model.withVectors : model.withoutVectors;
  const featuresOf = featureExtractorFor(topics, language, lexicon);
  const reweigh = fragmentsAmong(topics, language, lexicon);
  return {
    choose: (text) => reweigh(probabilitiesOf(featuresOf(text), weights), text),
    reasonsFor(text, topic) {
      const row = featuresOf(text).subarray(topic * WIDTH);
      const term = (at: number) => row[at] * weights[at];
      return FEATURES.map((reason, at) => ({ reason, weight: term(at) + term(at + FEATURES.length) }))
        .filter(({ weight }) => Math.abs(weight) >= 0.1)
        .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    },
  };
}
