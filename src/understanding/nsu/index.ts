// NSU classification as a library. It needs no domain, and runs in a browser.
import type { Span } from "../../base/diagnostic.ts";
import { NsuClassifier } from "./model/classifier.ts";
import { readModel } from "./model/format.ts";

export { type Item, type Utterance, WINDOW } from "./item.ts";
export { CLASSES, LABELS, type Label, type NsuClass, READINGS, type Reading } from "./labels.ts";
export type { Classification, NsuClassifier } from "./model/classifier.ts";

/** A classifier from the parsed JSON of a model file. Throws an InputError, placed at `span`, if it is none. */
export function nsuClassifierFrom(model: unknown, span?: Span): NsuClassifier {
  return new NsuClassifier(readModel(model, span));
}

let shipped: Promise<NsuClassifier> | undefined;

/** The classifier that ships with probdial, loaded on the first call. */
export function loadNsuClassifier(): Promise<NsuClassifier> {
  shipped ??= import("../../generated/shipped-nsu-model.js").then(({ text }) => nsuClassifierFrom(JSON.parse(text)));
  return shipped;
}
