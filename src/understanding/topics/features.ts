// Learns a set of topics from their examples, and computes features of how a text fits each. The features name no word
// or topic, so that their weights carry over to any domain.
import type { Language } from "../language.ts";
import type { TopicLexicon } from "./lexicon.ts";
import { neighboursAmong } from "./neighbours.ts";
import { overlapOf } from "./overlap.ts";
import { centroidOf, discriminantOf, nearestTo, project } from "./profile.ts";
import { type Point, VectorSpace } from "./space.ts";
import { ExampleVocabulary } from "./vocabulary.ts";

export interface Topic {
  readonly examples: readonly string[];
  /** Texts whose words belong to the topic, though nobody would ask for it with them. */
  readonly related: readonly string[];
}

/** Each name is also the reason that an explanation shows for the feature. */
export const FEATURES = [
  "any task is possible",
  "its wording sets this task apart",
  "another task fits better",
  "it shares words with the examples",
  "it shares phrases with the examples",
  "it means much the same as the examples",
  "the task accounts for its words",
  "some of its words are foreign to the task",
  "some of its words are foreign to every task",
  "it has the task's key words",
  "it has the key word of the task",
  "it has a telling word of the task",
  "its wording and its words agree",
  "it is like one of the examples",
  "the task stands out",
  "no task stands out",
  "it is short",
  "there are many tasks",
  "it says what the examples say",
  "it has words of this task alone",
  "it has names or rare words",
  "the examples are much alike",
] as const;

/** Each feature appears twice: as it is, and divided by the square root of the topic's number of examples. */
export const WIDTH = 2 * FEATURES.length;

/** A request is made in its first words. The rest of a very long text would only cost time. */
const MOST_WORDS = 80;

interface Profile {
  readonly centroid: Float32Array;
  /** The centroid's length in each part of the space. */
  readonly lengths: readonly number[];
  readonly discriminant: Float32Array;
  readonly scarcity: number;
}

function partsOf(point: Point, onto: Float32Array): number[] {
  return point.ends.map((end, part) => project(point, onto, part > 0 ? point.ends[part - 1] : 0, end));
}

function profileOf(own: readonly Point[], others: readonly Point[], size: number): Profile {
  const centroid = centroidOf(own, size);
  const parts = own.map((point) => partsOf(point, centroid));
  const lengths = parts[0].map((_, part) => Math.sqrt(parts.reduce((sum, each) => sum + each[part], 0) / own.length));
  const discriminant = discriminantOf(own, nearestTo(others, centroid), size);
  return { centroid, lengths, discriminant, scarcity: own.length ** -0.5 };
}

/** For a text, `WIDTH` numbers for each topic in turn. */
export type FeatureExtractor = (text: string) => Float32Array;

/** Each topic needs an example. */
export function featureExtractorFor(
  topics: readonly Topic[],
  language: Language,
  lexicon: TopicLexicon,
): FeatureExtractor {
  const space = new VectorSpace(language, lexicon);
  const vocabulary = new ExampleVocabulary(topics.length);
  const points = topics.map(({ examples, related }, topic) => {
    const words = examples.map((text) => space.wordsOf(text));
    const more = related.flatMap((text) => space.wordsOf(text));
    vocabulary.add(topic, words, more);
    return words.map((each) => space.pointOf(each));
  });
  const frames = lexicon.frames.map((text) => space.pointOf(space.wordsOf(text)));
  const size = space.close();
  const profiles = points.map((own, topic) => profileOf(own, points.with(topic, frames).flat(), size));
  const neighbours = neighboursAmong(points);

  return (text) => {
    const words = space.wordsOf(text).slice(0, MOST_WORDS);
    const point = space.pointOf(words);
    const { total, foreign, unknown, covered, owned, maxCovered, typical, maxTypicality, recalled } = overlapOf(
      words,
      vocabulary,
    );
    const scores = profiles.map(({ discriminant }) => project(point, discriminant));
    const [best, second = 0] = scores.toSorted((a, b) => b - a);
    const nearest = neighbours(point);
    const rows = new Float32Array(topics.length * WIDTH);
    profiles.forEach(({ centroid, lengths, scarcity }, topic) => {
      const [letters, pairs, meaning] = partsOf(point, centroid).map((value, part) => value / (lengths[part] || 1));
      const row = [
        1,
        scores[topic],
        best - scores[topic],
        letters,
        pairs,
        meaning,
        covered[topic] / (total || 1),
        Math.log1p(Math.max(0, total - covered[topic])),
        Math.log1p(foreign),
        Math.sqrt(typical[topic]),
        Math.sqrt(maxTypicality[topic]),
        maxCovered[topic],
        (scores[topic] * covered[topic]) / (total || 1),
        nearest[topic],
        scores[topic] ** 2,
        best - second,
        1 / (1 + words.length),
        Math.log(topics.length),
        recalled[topic],
        Math.log1p(owned[topic]),
        lexicon.dimensions > 0 ? unknown / (total || 1) : 0,
        Math.hypot(...lengths),
      ];
      for (let at = 0; at < row.length; at++) {
        rows[topic * WIDTH + at] = row[at];
        rows[topic * WIDTH + row.length + at] = row[at] * scarcity;
      }
    });
    return rows;
  };
}
