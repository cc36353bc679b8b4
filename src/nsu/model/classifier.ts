import { fail } from "../../base/diagnostic.ts";
import { type Item, itemsOf, type Utterance, WINDOW } from "../item.ts";
import { CLASSES, LABELS, type Label, READINGS, type Reading } from "../labels.ts";
import { argmax, softmax, zeros } from "../numeric.ts";
import { antecedentCues, readingCues, type Scene, sceneOf, utteranceCues } from "./cues.ts";
import type { NsuModel } from "./format.ts";
import { accumulate, CueIndex, scoresOf } from "./network.ts";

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

/** Detects an NSU, finds its antecedent and gives its class, in one distribution over pairs of the last two. */
export class NsuClassifier {
  private readonly labelCues: CueIndex;
  private readonly readingCues: CueIndex;

  constructor(readonly model: NsuModel) {
    this.labelCues = new CueIndex(model.labels.cues);
    this.readingCues = new CueIndex(model.readings.cues);
  }

  classify(item: Item): Classification {
    const scene = sceneOf(item);
    const candidates = Math.max(1, scene.length - 1);
    const shared = this.utteranceSum(scene);
    const scores: number[] = [];
    for (let distance = 1; distance <= candidates; distance++) scores.push(...this.scores(scene, distance, shared));
    const labels = zeros(LABELS.length);
    const antecedents = zeros(candidates);
    softmax(scores).forEach((probability, cell) => {
      const label = cell % LABELS.length;
      labels[label] += probability;
      if (label < CLASSES.length) antecedents[Math.floor(cell / LABELS.length)] += probability;
    });
    return this.result(scene, labels, scene.length > 1 ? argmax(antecedents) + 1 : 0);
  }

  /** The papers' task: the utterance is known to be an NSU, whose antecedent lies `antecedent` utterances back. */
  classifyGiven(item: Item, antecedent: number): Classification {
    if (!Number.isInteger(antecedent) || antecedent < 1 || antecedent > item.context.length) {
      const hint = `Count back from 1, the last of its ${item.context.length} utterances.`;
      fail("nsu-antecedent", `The antecedent ${antecedent} is not in the context.`, undefined, hint);
    }
    const scene = sceneOf(item, Math.max(WINDOW, antecedent));
    const scores = this.scores(scene, antecedent, this.utteranceSum(scene));
    return this.result(scene, softmax(this.model.givenShift.map((shift, at) => scores[at] + shift)), antecedent);
  }

  /** Classifies each utterance of a dialogue in the context of those before it. */
  classifyDialogue(dialogue: Iterable<Utterance>): Classification[] {
    return Array.from(itemsOf(dialogue), (item) => this.classify(item));
  }

  private utteranceSum(scene: Scene): Int32Array {
    const { labels } = this.model;
    const rows = this.labelCues.rowsOf((emit) => utteranceCues(scene, emit));
    return accumulate(labels, rows, new Int32Array(labels.hidden + labels.outputs));
  }

  private scores(scene: Scene, distance: number, shared: Int32Array): number[] {
    const { labels } = this.model;
    const rows = this.labelCues.rowsOf((emit) => antecedentCues(scene, distance, emit));
    return scoresOf(labels, accumulate(labels, rows, shared.slice()));
  }

  private result(scene: Scene, labels: readonly number[], antecedent: number): Classification {
    const network = this.model.readings;
    const rows = this.readingCues.rowsOf((emit) => readingCues(scene, antecedent || 1, emit));
    const readings = softmax(
      scoresOf(network, accumulate(network, rows, new Int32Array(network.hidden + network.outputs))),
    );
    const label = LABELS[argmax(labels)];
    return {
      label,
      probabilities: named(LABELS, labels),
      antecedent,
      reading: label === "Sluice" ? READINGS[argmax(readings)] : undefined,
      readings: named(READINGS, readings),
    };
  }
}
