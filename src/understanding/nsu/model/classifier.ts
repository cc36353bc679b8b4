import { fail } from "../../../base/diagnostic.ts";
import { argmax, softmax, zeros } from "../../../base/numeric.ts";
import { CLASSES, LABELS, type Label, READINGS, type Reading } from "../../labels.ts";
import type { Syntax } from "../../text/syntax.ts";
import type { LabelCues } from "../cues/cue.ts";
import { GENERAL_CUES } from "../cues/general.ts";
import { isPlain, plainCues } from "../cues/plain.ts";
import { readingCues } from "../cues/reading.ts";
import { distancesOf, type Scene, sceneOf } from "../cues/scene.ts";
import { type Item, itemsOf, type Utterance, WINDOW } from "../item.ts";
import type { NsuModel } from "./format.ts";
import { markGuesserOf } from "./question-marks.ts";
import { type Scorer, scorerOf, type Weights } from "./weights.ts";

export interface Classification {
  readonly label: Label;
  /** Of all 16 labels. They sum to 1. */
  readonly probabilities: Readonly<Record<Label, number>>;
  /** The distance back to the likeliest antecedent, even for `NoNsu`: 1 is the last utterance. 0 without context. */
  readonly antecedent: number;
  /** The likeliest reading, if the label is `Sluice`. */
  readonly reading?: Reading;
  /** The probability of each reading, should the utterance be a sluice. */
  readonly readings: Readonly<Record<Reading, number>>;
}

function named<K extends string>(names: readonly K[], values: readonly number[]): Record<K, number> {
  const record = {} as Record<K, number>;
  for (let at = 0; at < names.length; at++) record[names[at]] = values[at] ?? 0;
  return record;
}

type Labelling = Pick<Classification, "label" | "probabilities">;

function labellingOf(labels: readonly number[]): Labelling {
  return { label: LABELS[argmax(labels)], probabilities: named(LABELS, labels) };
}

/** For each of the candidate antecedents in turn, the score of each label. */
type LabelScorer = (scene: Scene, distances: readonly number[]) => number[];

function labelScorerOf(weights: Weights, cues: LabelCues): LabelScorer {
  const score = scorerOf(weights);
  return (scene, distances) => {
    const shared = score((emit) => cues.utterance(scene, emit), zeros(LABELS.length));
    const scores: number[] = [];
    for (const distance of distances) scores.push(...score((emit) => cues.antecedent(scene, distance, emit), shared));
    return scores;
  };
}

/** Detects an NSU, finds its antecedent and gives its class, in one distribution over pairs of the last two. */
export class NsuClassifier {
  // Most callers need only one of these, so each is indexed when first used.
  private general?: LabelScorer;
  private plain?: LabelScorer;
  private scoreReadings?: Scorer;

  constructor(
    readonly model: NsuModel,
    readonly syntax: Syntax,
  ) {}

  classify(item: Item): Classification {
    const scene = sceneOf(item, this.syntax);
    const { labels, antecedents } = this.marginals(item, scene);
    return this.result(scene, labels, scene.length > 1 ? argmax(antecedents) + 1 : 0);
  }

  /** All that a dialogue needs, without the cost of reading the utterance as a sluice. */
  labelOf(item: Item): Labelling {
    return labellingOf(this.marginals(item, sceneOf(item, this.syntax)).labels);
  }

  /** The papers' task: the utterance is known to be an NSU, whose antecedent lies `antecedent` utterances back. */
  classifyGiven(item: Item, antecedent: number): Classification {
    if (!Number.isInteger(antecedent) || antecedent < 1 || antecedent > item.context.length) {
      const hint = `Count back from 1, the last of its ${item.context.length} utterances.`;
      fail("nsu-antecedent", `The antecedent ${antecedent} is not in the context.`, undefined, hint);
    }
    const scene = sceneOf(item, this.syntax, Math.max(WINDOW, antecedent));
    const scores = this.scorerFor(item, scene)(scene, [antecedent]);
    return this.result(scene, softmax(this.model.givenShift.map((shift, at) => scores[at] + shift)), antecedent);
  }

  /** Classifies each utterance of a dialogue in the context of those before it. */
  classifyDialogue(dialogue: Iterable<Utterance>): Classification[] {
    return Array.from(itemsOf(dialogue), (item) => this.classify(item));
  }

  private marginals(item: Item, scene: Scene): { labels: number[]; antecedents: number[] } {
    const distances = distancesOf(scene);
    const labels = zeros(LABELS.length);
    const antecedents = zeros(distances.length);
    softmax(this.scorerFor(item, scene)(scene, distances)).forEach((probability, cell) => {
      const label = cell % LABELS.length;
      labels[label] += probability;
      if (label < CLASSES.length) antecedents[Math.floor(cell / LABELS.length)] += probability;
    });
    return { labels, antecedents };
  }

  private scorerFor(item: Item, scene: Scene): LabelScorer {
    const { labels, plain } = this.model;
    if (plain && isPlain(item, scene)) {
      this.plain ??= labelScorerOf(plain.labels, plainCues(markGuesserOf(plain.marks)));
      return this.plain;
    }
    this.general ??= labelScorerOf(labels, GENERAL_CUES);
    return this.general;
  }

  private result(scene: Scene, labels: readonly number[], antecedent: number): Classification {
    this.scoreReadings ??= scorerOf(this.model.readings);
    const readings = softmax(
      this.scoreReadings((emit) => readingCues(scene, antecedent || 1, emit), zeros(READINGS.length)),
    );
    const { label, probabilities } = labellingOf(labels);
    return {
      label,
      probabilities,
      antecedent,
      reading: label === "Sluice" ? READINGS[argmax(readings)] : undefined,
      readings: named(READINGS, readings),
    };
  }
}
