import { Rng } from "../../base/rng.ts";
import { type LabelledItem, WINDOW } from "../item.ts";
import { CLASSES, LABELS, NATURAL_COUNTS, READINGS } from "../labels.ts";
import { normalised, range } from "../numeric.ts";
import { recognised, recognisedItem } from "../text/recognised.ts";
import { antecedentCues, type Emit, readingCues, type Scene, sceneOf, utteranceCues } from "./cues.ts";
import { type Example, type FitOptions, fit } from "./fit.ts";
import type { NsuModel } from "./format.ts";
import { CueIndex, type Network } from "./network.ts";

export const LABEL_FIT: FitOptions = {
  members: 3,
  hidden: 32,
  outputs: LABELS.length,
  epochs: 20,
  rate: 0.02,
  dropout: 0.2,
  decay: 0.05,
  temperature: 1.1,
};
const READING_FIT: FitOptions = {
  members: 1,
  hidden: 0,
  outputs: READINGS.length,
  epochs: 60,
  rate: 0.1,
  dropout: 0.1,
  decay: 0.02,
  temperature: 1,
};
/** A cue of fewer items is left out. */
const LEAST_ITEMS = 3;
/** How far the class shares move from those of the corpus to those of natural talk, when the antecedent is given. */
const PRIOR_SHIFT = 0.5;

export interface TrainOptions {
  readonly seed?: number;
  /** Whose data it was trained on. It is stored in the model. */
  readonly credit?: string;
  readonly fit?: Partial<FitOptions>;
  /** Called with the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

/** The item as written, as recognised, and as a user who types or speaks to a system would give it. */
function viewsOf(item: LabelledItem, rng: Rng): LabelledItem[] {
  const kept = Math.max(item.antecedent || WINDOW * Number(item.label !== "NoNsu"), rng.below(WINDOW));
  const shortened = { ...item, context: item.context.slice(Math.max(0, item.context.length - kept)) };
  const pitch = rng.uniform() < 0.5;
  const context = item.context.map((said) => (said.speaker === item.speaker ? recognised(said, pitch) : said));
  return [
    item,
    item,
    shortened,
    recognisedItem(item),
    recognisedItem(item, pitch),
    { ...recognised(item, pitch), context },
  ];
}

/** The cues that enough items have. Each source emits those of one item. */
function commonCues(sources: readonly ((emit: Emit) => void)[], least: number): Network["cues"] {
  const kinds = new Map<string, Map<string | number | boolean, { items: number; last: number }>>();
  sources.forEach((source, at) => {
    source((kind, value) => {
      const values = kinds.get(kind) ?? new Map();
      const seen = values.get(value);
      if (!seen) kinds.set(kind, values.set(value, { items: 1, last: at }));
      else if (seen.last !== at) Object.assign(seen, { items: seen.items + 1, last: at });
    });
  });
  return Object.fromEntries(
    [...kinds].map(([kind, values]) => [
      kind,
      [...values].filter(([, { items }]) => items >= least).map(([value]) => value),
    ]),
  );
}

const distancesOf = (scene: Scene): number[] => range(Math.max(1, scene.length - 1)).map((at) => at + 1);

function trainLabels(items: readonly LabelledItem[], options: TrainOptions, rng: Rng): Network {
  const settings = { ...LABEL_FIT, ...options.fit };
  const scenes = items.map((item) => viewsOf(item, rng).map((view) => sceneOf(view)));
  const cues = commonCues(
    scenes.map((views) => (emit) => {
      for (const scene of views) {
        utteranceCues(scene, emit);
        for (const distance of distancesOf(scene)) antecedentCues(scene, distance, emit);
      }
    }),
    LEAST_ITEMS,
  );
  const index = new CueIndex(cues);
  const examples = items.map(({ label, antecedent = 0 }, at) =>
    scenes[at].map(
      (scene): Example => ({
        shared: index.rowsOf((emit) => utteranceCues(scene, emit)),
        candidates: distancesOf(scene).map((distance) => index.rowsOf((emit) => antecedentCues(scene, distance, emit))),
        output: LABELS.indexOf(label),
        candidate: label === "NoNsu" || antecedent >= scene.length ? -1 : antecedent - 1,
        weight: 1,
      }),
    ),
  );
  let epochs = 0;
  return fit(examples, cues, settings, rng, () =>
    options.onProgress?.(++epochs / (settings.members * settings.epochs)),
  );
}

function trainReadings(items: readonly LabelledItem[], rng: Rng): Network {
  const sluices = items.filter(({ reading }) => reading !== undefined);
  const sources = sluices.map((item) =>
    [item, recognisedItem(item)].map((view) => (emit: Emit) => readingCues(sceneOf(view), item.antecedent || 1, emit)),
  );
  const cues = commonCues(sources.flat(), 1);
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
  return fit(examples, cues, READING_FIT, rng);
}

function priorShift(items: readonly LabelledItem[]): number[] {
  const seen = normalised(CLASSES.map((name) => 1 + items.filter(({ label }) => label === name).length));
  return normalised(NATURAL_COUNTS).map((share, at) => Number((PRIOR_SHIFT * Math.log(share / seen[at])).toFixed(3)));
}

/** The same items and seed give the same model. */
export function trainModel(items: readonly LabelledItem[], options: TrainOptions = {}): NsuModel {
  const rng = Rng.seeded(options.seed ?? 1);
  return {
    credit: options.credit ?? "",
    labels: trainLabels(items, options, rng),
    readings: trainReadings(items, rng),
    givenShift: priorShift(items),
  };
}
