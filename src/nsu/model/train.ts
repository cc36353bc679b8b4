import { Rng } from "../../base/rng.ts";
import { type LabelledItem, WINDOW } from "../item.ts";
import { CLASSES, LABELS, NATURAL_COUNTS, READINGS } from "../labels.ts";
import { normalised } from "../numeric.ts";
import { recognised, recognisedItem } from "../text/recognised.ts";
import { antecedentCues, type Emit, readingCues, utteranceCues } from "./cues.ts";
import { type FitOptions, fit } from "./fit.ts";
import type { NsuModel } from "./format.ts";
import { distancesOf, sceneOf } from "./scene.ts";
import { CueIndex, type Cues, extended, type Weights } from "./weights.ts";

// These settings were chosen by cross-validation over the meeting series of the training corpus.
const LABEL_FIT: FitOptions = {
  outputs: LABELS.length,
  epochs: 100,
  rate: 0.008,
  dropout: 0.25,
  decay: 0.02,
  pooling: 0.5,
};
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
  /** Called with the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

/** The item as written, early in a dialogue, as recognised, and as said to a system that punctuates its own turns. */
function viewsOf(item: LabelledItem, rng: Rng): LabelledItem[] {
  const needed = item.label === "NoNsu" ? 0 : item.antecedent || WINDOW;
  const kept = Math.max(needed, rng.below(WINDOW));
  const early = { ...item, context: item.context.slice(Math.max(0, item.context.length - kept)) };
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

/** The cues that at least `least` of the sources emit. */
function commonCues(sources: readonly ((emit: Emit) => void)[], least: number): Cues {
  const kinds = new Map<string, Map<string | number | boolean, { count: number; last: number }>>();
  sources.forEach((source, at) => {
    source((kind, value) => {
      const values = kinds.get(kind) ?? new Map();
      const seen = values.get(value);
      if (!seen) kinds.set(kind, values.set(value, { count: 1, last: at }));
      else if (seen.last !== at) Object.assign(seen, { count: seen.count + 1, last: at });
    });
  });
  return [...kinds].map(([kind, seen]) => ({
    kind,
    values: [...seen].flatMap(([value, { count }]) => (count >= least ? [value] : [])),
  }));
}

function trainLabels(items: readonly LabelledItem[], rng: Rng, { base, onProgress }: TrainOptions): Weights {
  const views = items.map((item) => viewsOf(item, rng));
  // Worked out twice, since keeping every analysis would take most of the memory.
  const scenesOf = (at: number) => views[at].map((view) => sceneOf(view));
  const seen = commonCues(
    items.map((_, at) => (emit) => {
      for (const scene of scenesOf(at)) {
        utteranceCues(scene, emit);
        for (const distance of distancesOf(scene)) antecedentCues(scene, distance, emit);
      }
    }),
    items.length > SMALL_CORPUS ? 3 : 1,
  );
  const { cues, rows } = extended(base?.labels, seen, LABELS.length);
  const index = new CueIndex(cues);
  const examples = items.map(({ label, antecedent = 0, unsure }, at) =>
    scenesOf(at).map((scene) => ({
      shared: index.rowsOf((emit) => utteranceCues(scene, emit)),
      candidates: distancesOf(scene).map((distance) => index.rowsOf((emit) => antecedentCues(scene, distance, emit))),
      output: LABELS.indexOf(label),
      candidate: label === "NoNsu" || antecedent >= scene.length ? -1 : antecedent - 1,
      weight: unsure ? UNSURE_WEIGHT : 1,
    })),
  );
  return { cues, rows: fit(examples, rows, LABEL_FIT, rng, onProgress) };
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
  const { seed = 1, credit, base } = options;
  const rng = Rng.seeded(seed);
  return {
    credit: [base?.credit, credit].filter(Boolean).join(" "),
    givenShift: base?.givenShift ?? priorShift(items),
    labels: trainLabels(items, rng, options),
    readings: trainReadings(items, rng, options),
  };
}
