// The words that the features of the papers look for.
import { NOUNS, type Word } from "../../../text/tags.ts";

export const PAUSE: RegExp = /\.\.\.|…|[[<(]pause/i;
export const UNCLEAR: RegExp = /[[<(](unclear|inaudible)/i;
export const NEVER = "never";

export const SLUICE_TYPES = ["what", "who", "why", "where", "when", "which", "whichN", "how", "other"] as const;
type SluiceType = (typeof SLUICE_TYPES)[number];

export function sluiceType(core: readonly Word[]): SluiceType {
  const at = core.findIndex(({ tag }) => tag === "wh");
  const word = core[at]?.word ?? "";
  if (word === "which" && NOUNS.has(core[at + 1]?.tag)) return "whichN";
  if (word === "what_time") return "when";
  if (word === "how_come") return "why";
  return SLUICE_TYPES.find((type) => word.startsWith(type)) ?? "other";
}

export type Patterns = Partial<Record<SluiceType, RegExp>>;

const DEFINITE = /\b(?:the|my|your|his|her|our|their) \p{L}/iu;
const SOME = /\b(?:an?|one|some|any)\b/i;
const THAT = /\b(?:this|that|these|those)\b/i;
const NAME = /(?<=\p{Ll},? )\p{Lu}\p{Ll}/u;

/** For each kind of expression, what it looks like in the antecedent of each type of sluice that could ask about it. */
export const EXPRESSIONS: Readonly<Record<string, Patterns>> = {
  quant: {
    who: /\b(?:some|any|every)(?:one|body)\b|\b(?:an?|some) \p{L}/iu,
    what: /\b(?:some|any|every)thing\b/i,
    where: /\b(?:some|any|every)where\b/i,
    when: /\b(?:sometimes?|one day|once)\b/i,
    which: SOME,
    whichN: SOME,
  },
  deictic: { what: THAT, which: THAT, whichN: THAT, where: /\bt?here\b/i, when: /\b(?:then|now)\b/i },
  proper_n: { who: NAME, where: NAME },
  pro: { who: /\b(?:s?he|they|him|her|them|we|you)\b/i, what: /\b(?:it|they|them)\b/i },
  def_desc: { who: DEFINITE, what: DEFINITE, where: DEFINITE, which: DEFINITE, whichN: DEFINITE },
};
