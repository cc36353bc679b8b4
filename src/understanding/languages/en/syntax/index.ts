import type { Fragments } from "../../../language.ts";
import { clauseFinder } from "../../../text/clauses.ts";
import { fluent } from "../../../text/fluent.ts";
import { questionFinder } from "../../../text/questions.ts";
import type { Syntax } from "../../../text/syntax.ts";
import type { Word } from "../../../text/tags.ts";
import { tagged } from "./tagging.ts";

const HEDGING = /^(?:think|guess|suppose|reckon|believe|expect|hope)$/;
const ADDRESS = /^(?:love|pet|duck|hen|son|man|lad|lass|miss|doctor|chair|chairman|guys|folks|mummy|daddy|mam|nan)$/;

/** A closing "I think" softens a phrase without making a clause of it. */
function withHedge(tokens: Word[]): Word[] {
  const [subject, verb] = tokens.slice(-2);
  if (tokens.length < 3 || subject.word !== "i" || !HEDGING.test(verb.word)) return tokens;
  return [...tokens.slice(0, -2), { word: "i_think", tag: "hedge", mark: verb.mark }];
}

/** A name of address after a comma, as in "no, love", is only politeness. */
function withAddress(tokens: Word[]): Word[] {
  const [before, last] = tokens.slice(-2);
  return last && before.mark === "," && ADDRESS.test(last.word) ? tokens.with(-1, { ...last, tag: "polite" }) : tokens;
}

/** Stored models depend on every detail of this, so a change needs a new version of their format. */
export const ENGLISH_SYNTAX: Syntax = {
  language: "en",
  tagged,
  fluent: (words) => withAddress(withHedge(fluent(words))),
  stem: (word) => (word.length <= 3 ? word : word.replace(/(?:ing|ed|es|e|s|y|ies)$/, "").slice(0, 6)),
  clauseOf: clauseFinder(new Set(["let's"])),
  questionOf: questionFinder({
    asking: /^(?:tell|know|specify|provide|give|say|state|wonder|wondering|wondered|ask|remind|explain|name)$/,
    noOption: /^(?:not|something|anything|what|so|whatever)$/,
    dummySubject: /^there$/,
    takesObject: /^have$/,
  }),
  words: {
    addressee: /^your?$/,
    what: /^what$/,
    beforeWhat: /^(?:you|ye|do|say)$/,
    onward: /^(?:why|how_come|else|more|other|next|like|for_example|such_as)$/,
    concluding: /^so$/,
    unnamed: /^some/,
  },
};

export const ENGLISH_FRAGMENTS: Fragments = {
  syntax: ENGLISH_SYNTAX,
  model: () => import("../../../../generated/shipped-nsu-model.js"),
};
