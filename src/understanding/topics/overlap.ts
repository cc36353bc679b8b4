// How far the words of a text and those of each topic account for each other.
import type { Word } from "./space.ts";
import type { ExampleVocabulary } from "./vocabulary.ts";

/** Each word counts by the square of its weight. The arrays are indexed by topic. */
export interface Overlap {
  readonly total: number;
  /** What no topic accounts for. */
  readonly foreign: number;
  /** The words without a vector. They are mostly names, which are foreign even to the right topic. */
  readonly unknown: number;
  readonly covered: Float32Array;
  /** What the topic accounts for better than any other does. */
  readonly owned: Float32Array;
  /** The most that one word adds to `covered`. */
  readonly maxCovered: Float32Array;
  /** The sum of the words' typicalities, and the greatest. */
  readonly typical: Float32Array;
  readonly maxTypicality: Float32Array;
  /** The mean share of the topic's examples that the text covers. */
  readonly recalled: Float32Array;
}

export function overlapOf(words: readonly Word[], vocabulary: ExampleVocabulary): Overlap {
  const count = vocabulary.topicCount;
  const [covered, owned, maxCovered, typical, maxTypicality] = Array.from({ length: 5 }, () => new Float32Array(count));
  let [total, foreign, unknown] = [0, 0, 0];
  for (const word of new Set(words)) {
    const { closeness, typicality } = vocabulary.nearnessOf(word);
    const weight = word.weight ** 2;
    let [owner, closest, next] = [0, 0, 0];
    for (let topic = 0; topic < count; topic++) {
      covered[topic] += weight * closeness[topic];
      typical[topic] += typicality[topic];
      maxTypicality[topic] = Math.max(maxTypicality[topic], typicality[topic]);
      maxCovered[topic] = Math.max(maxCovered[topic], weight * closeness[topic]);
      next = Math.max(next, Math.min(closest, closeness[topic]));
      if (closeness[topic] > closest) [owner, closest] = [topic, closeness[topic]];
    }
    owned[owner] += weight * (closest - next);
    total += weight;
    foreign += weight * (1 - closest);
    if (!word.vector) unknown += weight;
  }
  return {
    total,
    foreign,
    unknown,
    covered,
    owned,
    maxCovered,
    typical,
    maxTypicality,
    recalled: vocabulary.recallOf(words),
  };
}
