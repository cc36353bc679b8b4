// A model of readings as it is stored.
import type { LearntWords } from "../analysis/resources.ts";
import type { NamedWeights } from "./packed.ts";

export const FORMAT = "probdial-readings";
export const VERSION = 1;

/** The weights of models add up, so a domain's own holds only how it differs from its language's. */
export interface ReadingsModel {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** A primary language subtag, or "und" for a model that knows no words. */
  readonly language: string;
  readonly credit?: string;
  /** It takes the place of its language's model. */
  readonly standalone?: true;
  readonly words?: LearntWords;
  readonly weights: NamedWeights;
}

export function modelOf(language: string, weights: NamedWeights): ReadingsModel {
  return { format: FORMAT, version: VERSION, language, weights };
}

/** JSON with one feature to a line, so that two models can be compared. */
export function modelText({ weights, ...head }: ReadingsModel): string {
  const rows = Object.keys(weights)
    .sort()
    .map((feature) => `${JSON.stringify(feature)}:${JSON.stringify(weights[feature])}`);
  return `${JSON.stringify(head, null, 1).slice(0, -2)},\n "weights": {\n${rows.join(",\n")}\n}}\n`;
}
