// NSU classification as a library. It needs no domain, and runs in a browser.
import { fail, type Span } from "../../base/diagnostic.ts";
import { ENGLISH_SYNTAX } from "../languages/en/syntax/index.ts";
import { fragmentsOf, syntaxOf } from "./languages.ts";
import { NsuClassifier } from "./model/classifier.ts";
import { readModel } from "./model/format.ts";
import { classifierFor } from "./shipped.ts";

export { CLASSES, LABELS, type Label, type NsuClass, READINGS, type Reading } from "../labels.ts";
export { type Item, type Utterance, WINDOW } from "./item.ts";
export type { Classification, NsuClassifier } from "./model/classifier.ts";

/** A classifier from the parsed JSON of a model file for English. Throws an InputError, placed at `span`, if it is none. */
export function nsuClassifierFrom(stored: unknown, span?: Span): NsuClassifier {
  const model = readModel(stored, span);
  if (model.language === ENGLISH_SYNTAX.language) return new NsuClassifier(model, ENGLISH_SYNTAX);
  return fail(
    "nsu-model",
    `This NSU model is for the language "${model.language}".`,
    span,
    "Open it with openNsuModel.",
  );
}

/** The same for a model of any language, which is loaded for it. */
export async function openNsuModel(stored: unknown, span?: Span): Promise<NsuClassifier> {
  const model = readModel(stored, span);
  return new NsuClassifier(model, await syntaxOf(model.language, span));
}

/** The classifier that ships with probdial for a language, loaded on the first call. */
export async function loadNsuClassifier(tag: string = ENGLISH_SYNTAX.language): Promise<NsuClassifier> {
  const fragments = await fragmentsOf(tag);
  const classifier = fragments && (await classifierFor(fragments));
  const hint = "`probdial nsu train` writes one.";
  return classifier ?? fail("nsu-model", `No NSU model ships for the language "${tag}".`, undefined, hint);
}
