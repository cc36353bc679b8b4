import { normalised } from "../../../base/numeric.ts";
import { Rng } from "../../../base/rng.ts";
import { CLASSES, LABELS, NATURAL_COUNTS, READINGS } from "../../labels.ts";
import type { Syntax } from "../../text/syntax.ts";
import type { LabelCues } from "../cues/cue.ts";
import { GENERAL_CUES } from "../cues/general.ts";
import { plainCues } from "../cues/plain.ts";
import { readingCues } from "../cues/reading.ts";
import { distancesOf, sceneOf } from "../cues/scene.ts";
import type { CorpusItem, LabelledItem } from "../item.ts";
import { recognisedItem } from "../recognised.ts";
import type { Source } from "./cue-index.ts";
import { type Example, simpleExample, trainingSet } from "./examples.ts";
import { type FitOptions, fit } from "./fit.ts";
import type { NsuModel, PlainModel } from "./format.ts";
import { markGuesserOf, type TrainedMarks, trainMarks } from "./question-marks.ts";
import { GENERAL_VIEWS, PLAIN_VIEWS, type View } from "./views.ts";
import type { Weights } from "./weights.ts";

// These settings were chosen by cross-validation over the meeting series of the training corpus.
const LABEL_FIT = { outputs: LABELS.length, rate: 0.008, dropout: 0.2, decay: 0.035, pooling: 0.6, given: 0.5 };
/** A corpus gets about this many steps, in 20 to 100 epochs. */
const STEPS = 500_000;
const READING_FIT: FitOptions = {
  outputs: READINGS.length,
  epochs: 60,
  rate: 0.1,
  dropout: 0.1,
  decay: 0.05,
  pooling: 0,
  given: 0,
  views: [1, 1],
};
const UNSURE_WEIGHT = 0.7;
/** How far the class shares move from those of the corpus to those of natural talk, when the antecedent is given. */
const PRIOR_SHIFT = 0.65;
/** A cue is kept if one item in so many has it. */
const RAREST = 1500;

export interface TrainOptions {
  /** That of the items' language. */
  readonly syntax: Syntax;
  readonly seed?: number;
  /** Whose data it was trained on. It is stored in the model. */
  readonly credit?: string;
  /** Further samples. They teach like the items, but their shares of the classes do not count. */
  readonly also?: readonly (readonly LabelledItem[])[];
  /** A model to adapt to the items, in place of starting from nothing. */
  readonly base?: NsuModel;
  /** Utterances that show where question marks go. With them, or a base that had them, plain text gets a classifier of its own. */
  readonly punctuated?: readonly CorpusItem[];
  /** Called with the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

interface SampledItem extends LabelledItem {
  readonly sample?: number;
}

interface LabelTraining {
  readonly syntax: Syntax;
  readonly views: readonly View[];
  readonly cuesFor: (item: LabelledItem) => LabelCues;
  readonly base?: Weights;
  readonly onProgress?: (done: number) => void;
}

function labelExample(item: SampledItem, cues: LabelCues, syntax: Syntax): Example<Source> {
  const { label, antecedent = 0, unsure, sample } = item;
  const scene = sceneOf(item, syntax);
  return {
    shared: (emit) => cues.utterance(scene, emit),
    candidates: distancesOf(scene).map((distance) => (emit) => cues.antecedent(scene, distance, emit)),
    output: LABELS.indexOf(label),
    candidate: label === "NoNsu" || antecedent >= scene.length ? -1 : antecedent - 1,
    weight: unsure ? UNSURE_WEIGHT : 1,
    sample,
  };
}

function trainLabels(items: readonly SampledItem[], rng: Rng, training: LabelTraining): Weights {
  const { views, cuesFor, base, syntax } = training;
  const examplesOf = (item: SampledItem) =>
    views.map((view) => labelExample(view.of(item, rng), cuesFor(item), syntax));
  const epochs = Math.min(100, Math.max(20, Math.round(STEPS / items.length)));
  const options = { ...LABEL_FIT, epochs, views: views.map(({ share }) => share) };
  return fit(trainingSet(items, examplesOf, items.length / RAREST, base?.cues), options, rng, training);
}

function marksOf({ base, syntax, punctuated = [] }: TrainOptions, rng: Rng): TrainedMarks | undefined {
  if (punctuated.length > 0) return trainMarks(punctuated, syntax, rng);
  if (!base?.plain) return undefined;
  const guesser = markGuesserOf(base.plain.marks);
  return { weights: base.plain.marks, guesserFor: () => guesser };
}

function trainPlain(items: readonly SampledItem[], rng: Rng, options: TrainOptions): PlainModel | undefined {
  const { base, syntax, onProgress } = options;
  const marks = marksOf(options, rng);
  if (!marks) return undefined;
  const labels = trainLabels(items, rng, {
    syntax,
    views: PLAIN_VIEWS,
    cuesFor: (item) => plainCues(marks.guesserFor(item)),
    base: base?.plain?.labels ?? base?.labels,
    onProgress,
  });
  return { marks: marks.weights, labels };
}

function trainReadings(items: readonly SampledItem[], syntax: Syntax, rng: Rng, base?: Weights): Weights {
  const examplesOf = (item: SampledItem) =>
    [item, recognisedItem(item)].map((view) => ({
      ...simpleExample(
        (emit) => readingCues(sceneOf(view, syntax), item.antecedent || 1, emit),
        READINGS.indexOf(item.reading ?? "Direct"),
      ),
      sample: item.sample,
    }));
  const sluices = items.filter(({ reading }) => reading !== undefined);
  return fit(trainingSet(sluices, examplesOf, 1, base?.cues), READING_FIT, rng, { base });
}

/** A class that the corpus lacks is not raised. */
function priorShift(items: readonly LabelledItem[]): number[] {
  const seen = normalised(CLASSES.map((name) => items.filter(({ label }) => label === name).length));
  return normalised(NATURAL_COUNTS).map(
    (share, at) => seen[at] && Number((PRIOR_SHIFT * Math.log(share / seen[at])).toFixed(2)),
  );
}

/** The same items and seed give the same model. */
export function trainModel(items: readonly LabelledItem[], options: TrainOptions): NsuModel {
  const { syntax, seed = 1, credit, also = [], base, punctuated, onProgress } = options;
  const rng = Rng.seeded(seed);
  const all = [items, ...also].flatMap((some, at) =>
    some.map((item) => ({ ...item, sample: at > 0 ? at - 1 : undefined })),
  );
  const share = punctuated?.length || base?.plain ? 0.5 : 1;
  return {
    language: syntax.language,
    credit: [base?.credit, credit].filter(Boolean).join(" "),
    givenShift: base?.givenShift ?? priorShift(items),
    labels: trainLabels(all, rng, {
      syntax,
      views: GENERAL_VIEWS,
      cuesFor: () => GENERAL_CUES,
      base: base?.labels,
      onProgress: (done) => onProgress?.(share * done),
    }),
    readings: trainReadings(all, syntax, rng, base?.readings),
    plain: trainPlain(all, rng, { ...options, onProgress: (done) => onProgress?.(share + (1 - share) * done) }),
  };
}
