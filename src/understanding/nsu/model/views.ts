// The forms in which training sees an item, so that one corpus teaches for the other kinds of input too.
import type { Rng } from "../../../base/rng.ts";
import { type LabelledItem, WINDOW } from "../item.ts";
import { recognised, recognisedItem } from "../recognised.ts";

export interface View {
  /** How often it is drawn, against the others. */
  readonly share: number;
  of(item: LabelledItem, rng: Rng): LabelledItem;
}

/** As if it came early in a dialogue, with less context. */
function early(item: LabelledItem, rng: Rng): LabelledItem {
  const needed = item.label === "NoNsu" ? 0 : item.antecedent || WINDOW;
  const kept = Math.max(needed, rng.below(WINDOW));
  return { ...item, context: item.context.slice(Math.max(0, item.context.length - kept)) };
}

/** As said to a system that punctuates its own turns. */
function toSystem(item: LabelledItem, rng: Rng): LabelledItem {
  const pitch = rng.uniform() < 0.5;
  const context = item.context.map((said) => (said.speaker === item.speaker ? recognised(said, pitch) : said));
  return { ...recognised(item, pitch), context };
}

export const GENERAL_VIEWS: readonly View[] = [
  { share: 3, of: (item) => item },
  { share: 1, of: early },
  { share: 1, of: (item, rng) => recognisedItem(item, rng.uniform() < 0.7) },
  { share: 1, of: toSystem },
];

export const PLAIN_VIEWS: readonly View[] = [
  { share: 5, of: (item) => recognisedItem(item) },
  { share: 1, of: (item, rng) => recognisedItem(early(item, rng)) },
  { share: 2, of: (item) => item },
];
