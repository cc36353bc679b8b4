// The learnt understander as a library.
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import { resourcesOf } from "./analysis/resources.ts";
import type { ReadingsModel } from "./model/format.ts";
import { fromBase64, type Packed, pack } from "./model/packed.ts";
import { Weights } from "./model/weights.ts";
import { LearntUnderstander } from "./understander.ts";

export type { LearntUnderstander, ReadingsModel };

export interface UnderstanderOptions {
  readonly language: Language;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** The models that the domain names. */
  readonly learnt?: readonly ReadingsModel[];
}

/** Domains that name no model share their language's weights. */
const shared = new WeakMap<object, Weights>();

/** A language that has no model of its own gets the one that knows no words. */
const shippedFor = ({ readings }: Language) => readings?.model?.() ?? import("../../generated/readings-und.js");

/** The base model, to which the domain's own weights are added. */
export async function baseOf({ language, learnt = [] }: UnderstanderOptions): Promise<Packed> {
  const standalone = learnt.findLast((model) => model.standalone);
  return standalone ? pack(standalone) : fromBase64((await shippedFor(language)).text);
}

async function weightsFor(options: UnderstanderOptions): Promise<Weights> {
  const { language, learnt = [] } = options;
  if (learnt.length > 0)
    return new Weights([await baseOf(options), ...learnt.filter((model) => !model.standalone).map(pack)]);
  const weights = shared.get(language) ?? new Weights([await baseOf(options)]);
  shared.set(language, weights);
  return weights;
}

export async function loadUnderstander(options: UnderstanderOptions): Promise<LearntUnderstander> {
  const { language, kinds, learnt = [] } = options;
  const words = learnt.map((model) => model.words ?? {});
  return new LearntUnderstander(resourcesOf(language, kinds, words), await weightsFor(options));
}
