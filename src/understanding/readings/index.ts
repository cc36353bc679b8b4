// The learnt understander as a library.
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import { fromBase64, type Packed, pack, type ReadingsModel, weightsOf } from "./model/format.ts";
import type { Weights } from "./model/weights.ts";
import { stagehandOf } from "./scene/stagehand.ts";
import { LearntUnderstander } from "./understander.ts";

export type { LearntUnderstander, ReadingsModel };

export interface UnderstanderOptions {
  readonly language: Language;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** Takes the place of the language's own model. */
  readonly model?: ReadingsModel;
  /** What `probdial learn` made for the domain. */
  readonly learnt?: readonly ReadingsModel[];
}

const shared = new Map<string, Weights>();

/** The weights that ship for a language. One that probdial does not have gets those that know no words. */
async function shippedText({ readings }: Language): Promise<string> {
  return (await (readings?.model?.() ?? import("../../generated/readings-und.js"))).text;
}

export async function baseModel({ language, model }: UnderstanderOptions): Promise<Packed> {
  return model ? pack(model) : fromBase64(await shippedText(language));
}

async function weightsFor(options: UnderstanderOptions): Promise<Weights> {
  const { language, model, learnt = [] } = options;
  if (model || learnt.length > 0) return weightsOf([await baseModel(options), ...learnt.map(pack)]);
  const text = await shippedText(language);
  const weights = shared.get(text) ?? weightsOf([fromBase64(text)]);
  shared.set(text, weights);
  return weights;
}

export async function loadUnderstander(options: UnderstanderOptions): Promise<LearntUnderstander> {
  const { language, kinds, learnt = [] } = options;
  const words = learnt.map((each) => each.words ?? {});
  return new LearntUnderstander(stagehandOf(language, kinds, words), await weightsFor(options));
}
