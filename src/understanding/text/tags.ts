// The parts of speech, and the kinds of particle, that every language's words are sorted into.
import type { Mark } from "./tokens.ts";

/** Those that a language lists the words of. */
const LISTED_TAGS = [
  "hesitation",
  "yes",
  "no",
  "ack",
  "agree",
  "surprise",
  "marker",
  "hedge",
  "polite",
  "greeting",
  "pardon",
  "really",
  "modal",
  "factive",
  "and",
  "or",
  "but",
  "subordinator",
  "preposition",
  "to",
  "like",
  "determiner",
  "subject",
  "pronoun",
  "demonstrative",
  "object",
  "indefinite",
  "none",
  "wh",
  "whAbout",
  "be",
  "auxiliary",
  "not",
  "number",
  "time",
  "adverb",
  "adjective",
  "verb",
  "nounVerb",
  "past",
  "participle",
] as const;
/** Those that are told by a word's shape or place. */
const DERIVED_TAGS = ["verbS", "nounVerbS", "ing", "noun", "plural", "possessive", "broken"] as const;

export type Tag = (typeof LISTED_TAGS)[number] | (typeof DERIVED_TAGS)[number];
export const ALL_TAGS: readonly Tag[] = [...LISTED_TAGS, ...DERIVED_TAGS];

/** A word, or a listed phrase with underscores between its words. */
export class Word {
  constructor(
    readonly word: string,
    readonly tag: Tag,
    /** The punctuation after it. */
    public mark: Mark = "",
  ) {}
}

const tags = (...list: Tag[]): ReadonlySet<Tag> => new Set(list);

/** Words that stand around an utterance without being part of its phrase or clause. */
export const PARTICLES = tags(
  "yes",
  "no",
  "ack",
  "agree",
  "surprise",
  "marker",
  "hedge",
  "polite",
  "greeting",
  "pardon",
);
export const CONJUNCTIONS = tags("and", "or", "but");
export const FINITE_AUXILIARIES = tags("be", "auxiliary");
export const VERB_FORMS = tags("verb", "nounVerb", "verbS", "nounVerbS", "past");
export const SUBJECTS = tags("subject", "pronoun", "demonstrative");
export const NOUNS = tags("noun", "plural", "number", "time", "indefinite", "none", "nounVerb", "nounVerbS");
export const CONTENT = tags(
  ...VERB_FORMS,
  "noun",
  "plural",
  "number",
  "time",
  "adjective",
  "factive",
  "ing",
  "participle",
);
/** No finished sentence is likely to end in one of these. */
export const NON_CLOSING = tags(
  ...CONJUNCTIONS,
  "subordinator",
  "preposition",
  "to",
  "like",
  "determiner",
  "subject",
  "be",
  "possessive",
);
