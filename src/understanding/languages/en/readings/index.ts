import type { ReadingsOfLanguage } from "../../../language.ts";
import { LEXICON } from "./lexicon.ts";

export const READINGS: ReadingsOfLanguage = {
  lexicon: LEXICON,
  model: () => import("../../../../generated/readings-en.js"),
};
