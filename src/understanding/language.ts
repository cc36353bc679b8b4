// All that probdial knows of one language. Each has a folder in languages/, and a host can supply its own.
import type { Kind } from "./kinds/kind.ts";
import type { Cues } from "./readings/cues.ts";
import type { Hearing } from "./speech/hearing.ts";
import type { Speech } from "./text/speech.ts";
import type { Syntax } from "./text/syntax.ts";
import type { Tokeniser } from "./text/tokens.ts";
import type { Lexicon } from "./text/word-classes.ts";
import type { TopicLexicon } from "./topics/lexicon.ts";
import type { Wordings } from "./wording/wordings.ts";

/** What the learnt understander needs of a language. */
export interface ReadingsOfLanguage {
  readonly lexicon: Lexicon;
  /** Its weights, as the build packs them. Without them, the weights of the word classes alone are used. */
  readonly model?: () => Promise<{ readonly text: string }>;
}

/** What it takes to classify fragments (NSUs) in a language. */
export interface Fragments {
  readonly syntax: Syntax;
  /** The text of the model file that ships for it. */
  model?(): Promise<{ readonly text: string }>;
}

/** "en" of "en-GB". */
export function primarySubtag(tag: string): string {
  return tag.split("-")[0].toLowerCase();
}

/** "GB" of "en-gb". */
export function regionOf(tag: string): string | undefined {
  return /-([a-z]{2}|\d{3})(?:-|$)/i.exec(tag)?.[1].toUpperCase();
}

export interface Language {
  /** The BCP 47 tag that it was loaded by, with its region. */
  readonly tag: string;
  readonly tokenise: Tokeniser;
  /** The tokens without fillers and stutters, as kinds read them. The result for a recent text is cached. */
  speechOf(text: string): Speech;
  /** The words that this one may be a form or a compound of. Lists are matched by them. */
  bases(word: string): readonly string[];
  /** What the inflected forms of a word share. */
  stem(word: string): string;
  /** Whether a dictionary has the word, so that it is no misspelling of another. */
  isWord(word: string): boolean;
  /** The ready kinds, by name. */
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly fragments?: Fragments;
  readonly readings?: ReadingsOfLanguage;
  /** What helps to choose a task. It is large, and is loaded only for a domain that has a choice. */
  topics?(): Promise<TopicLexicon>;
  /** What the library says. */
  readonly wordings: Wordings;
  /** Without them, a fragment is resolved by its reading and its class alone. */
  cues?(text: string): Cues;
  /** Without it, hypotheses and attempts are not pooled. */
  readonly hearing?: Hearing;
}
