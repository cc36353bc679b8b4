import { Rng } from "../../base/rng.ts";
import { type CorpusItem, type LabelledItem, WINDOW } from "../item.ts";
import { CLASSES, LABELS, NATURAL_COUNTS, READINGS } from "../labels.ts";
import { normalised } from "../numeric.ts";
import { recognised, recognisedItem } from "../text/recognised.ts";
import { type Emit, GENERAL_CUES, type LabelCues, readingCues } from "./cues.ts";
import { type FitOptions, fit } from "./fit.ts";
import type { NsuModel, PlainModel } from "./format.ts";
import { plainCues } from "./plain-cues.ts";
import { markGuesserOf, type TrainedMarks, trainMarks } from "./question-marks.ts";
import { distancesOf, sceneOf } from "./scene.ts";
import { CueIndex, commonCues, extended, type Weights } from "./weights.ts";

// These settings were chosen by cross-validation over the meeting series of the training corpus.
const LABEL_FIT: FitOptions = {
  outputs: LABELS.length,
  epochs: 100,
  rate: 0.008,
  dropout: 0.25,
  decay: 0.02,
  pooling: 0.5,
};
const PLAIN_FIT: FitOptions = { ...LABEL_FIT, epochs: 50, rate: 0.012, decay: 0.04 };
const READING_FIT: FitOptions = {
  outputs: READINGS.length,
  epochs: 60,
  rate: 0.1,
  dropout: 0.1,
  decay: 0.05,
  pooling: 0,
};
const UNSURE_WEIGHT = 0.7;
/** How far the class shares move from those of the corpus to those of natural talk, when the antecedent is given. */
const PRIOR_SHIFT = 0.8;
/** A corpus of more items than this loses the cues that fewer than three of them have. */
const SMALL_CORPUS = 300;

export interface TrainOptions {
  readonly seed?: number;
  /** Whose data it was trained on. It is stored in the model. */
  readonly credit?: string;
  /** A model to adapt to the items, in place of starting from nothing. */
  readonly base?: NsuModel;
  /** Utterances that show where question marks go. With them, or a base that had them, plain text gets a classifier of its own. */
  readonly punctuated?: readonly CorpusItem[];
  /** Called with the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

/** The item as if it came early in a dialogue, with less context. */
function earlyView(item: LabelledItem, rng: Rng): LabelledItem {
  const needed = item.label === "NoNsu" ? 0 : item.antecedent || WINDOW;
  const kept = Math.max(needed, rng.below(WINDOW));
  return { ...item, context: item.context.slice(Math.max(0, item.context.length - kept)) };
}

/** The item as written, early in a dialogue, as recognised, and as said to a system that punctuates its own turns. */
function viewsOf(item: LabelledItem, rng: Rng): LabelledItem[] {
  const early = earlyView(item, rng);
  const pitch = rng.uniform() < 0.5;
  const context = item.context.map((said) => (said.speaker === item.speaker ? recognised(said, pitch) : said));
  return [
    item,
    item,
    early,
    recognisedItem(item),
    recognisedItem(item, pitch),
    { ...recognised(item, pitch), context },
  ];
}

interface LabelTraining {
  /** For each item, the forms in which it is seen. */
  readonly views: readonly (readonly LabelledItem[])[];
  readonly cuesFor: (item: LabelledItem) => LabelCues;
  readonly settings: FitOptions;
  readonly base?: Weights;
  readonly onProgress?: (done: number) => void;
}

function trainLabels(items: readonly LabelledItem[], rng: Rng, training: LabelTraining): Weights {
  const { views, cuesFor, settings, base, onProgress } = training;
  const readers = items.map(cuesFor);
  // Worked out twice, since keeping every analysis would take most of the memory.
  const scenesOf = (at: number) => views[at].map((view) => sceneOf(view));
  const seen = commonCues(
    items.map((_, at) => (emit) => {
      for (const scene of scenesOf(at)) {
        readers[at].utterance(scene, emit);
        for (const distance of distancesOf(scene)) readers[at].antecedent(scene, distance, emit);
      }
    }),
    items.length > SMALL_CORPUS ? 3 : 1,
  );
  const { cues, rows } = extended(base, seen, LABELS.length);
  const index = new CueIndex(cues);
  const examples = items.map(({ label, antecedent = 0, unsure }, at) =>
    scenesOf(at).map((scene) => ({
      shared: index.rowsOf((emit) => readers[at].utterance(scene, emit)),
      candidates: distancesOf(scene).map((distance) =>
        index.rowsOf((emit) => readers[at].antecedent(scene, distance, emit)),
      ),
      output: LABELS.indexOf(label),
      candidate: label === "NoNsu" || antecedent >= scene.length ? -1 : antecedent - 1,
      weight: unsure ? UNSURE_WEIGHT : 1,
    })),
  );
  return { cues, rows: fit(examples, rows, settings, rng, onProgress) };
}

function marksOf({ base, punctuated = [] }: TrainOptions, rng: Rng): TrainedMarks | undefined {
  if (punctuated.length > 0) return trainMarks(punctuated, rng);
  if (!base?.plain) return undefined;
  const guesser = markGuesserOf(base.plain.marks);
  return { weights: base.plain.marks, guesserFor: () => guesser };
}

export function trainPlain(items: readonly LabelledItem[], options: TrainOptions): PlainModel | undefined {
  const { seed = 1, base, onProgress } = options;
  const rng = Rng.seeded(seed);
  const marks = marksOf(options, rng);
  if (!marks) return undefined;
  const labels = trainLabels(items, rng, {
    views: items.map((item) => [item, item, item, earlyView(item, rng)].map((view) => recognisedItem(view))),
    cuesFor: (item) => plainCues(marks.guesserFor(item)),
    settings: PLAIN_FIT,
    base: base?.plain?.labels ?? base?.labels,
    onProgress,
  });
  return { marks: marks.weights, labels };
}

function trainReadings(items: readonly LabelledItem[], rng: Rng, { base }: TrainOptions): Weights {
  const sluices = items.filter(({ reading }) => reading !== undefined);
  const sources = sluices.map((item) =>
    [item, recognisedItem(item)].map((view) => (emit: Emit) => readingCues(sceneOf(view), item.antecedent || 1, emit)),
  );
  const { cues, rows } = extended(base?.readings, commonCues(sources.flat(), 1), READINGS.length);
  const index = new CueIndex(cues);
  const examples = sluices.map(({ reading = "Direct" }, at) =>
    sources[at].map((source) => ({
      shared: index.rowsOf(source),
      candidates: [[]],
      output: READINGS.indexOf(reading),
      candidate: 0,
      weight: 1,
    })),
  );
  return { cues, rows: fit(examples, rows, READING_FIT, rng) };
}

/** A class that the corpus lacks is not raised. */
function priorShift(items: readonly LabelledItem[]): number[] {
  const seen = normalised(CLASSES.map((name) => items.filter(({ label }) => label === name).length));
  return normalised(NATURAL_COUNTS).map(
    (share, at) => seen[at] && Number((PRIOR_SHIFT * Math.log(share / seen[at])).toFixed(2)),
  );
}

/** The same items and seed give the same model. */
export function trainModel(items: readonly LabelledItem[], options: TrainOptions = {}): NsuModel {
  const { seed = 1, credit, base, punctuated, onProgress } = options;
  const rng = Rng.seeded(seed);
  const share = punctuated?.length || base?.plain ? 0.5 : 1;
  return {
    credit: [base?.credit, credit].filter(Boolean).join(" "),
    givenShift: base?.givenShift ?? priorShift(items),
    labels: trainLabels(items, rng, {
      views: items.map((item) => viewsOf(item, rng)),
      cuesFor: () => GENERAL_CUES,
      settings: LABEL_FIT,
      base: base?.labels,
      onProgress: (done) => onProgress?.(share * done),
    }),
    readings: trainReadings(items, rng, options),
    plain: trainPlain(items, { ...options, onProgress: (done) => onProgress?.(share + (1 - share) * done) }),
  };
}
