import { memoised } from "../../base/memoised.ts";
import type { Fragments } from "../language.ts";
import { NsuClassifier } from "./model/classifier.ts";
import { readShippedModel } from "./model/format.ts";

/** The classifier that comes with a language, if one does. It is opened once. */
export const classifierFor: (fragments: Fragments) => Promise<NsuClassifier | undefined> = memoised(
  async (fragments: Fragments) => {
    const stored = await fragments.model?.();
    return stored && new NsuClassifier(readShippedModel(stored.text), fragments.syntax);
  },
);
