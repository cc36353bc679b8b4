// What the NSU classifier needs of a language. Its rules and cues go by tags, and by the few words named here.
import type { Word } from "./tags.ts";

export type Clause =
  "subject" | "inverted" | "nominal" | "imperative" | "dropped" | "embedded" | "broken" | "verb" | "none";

/** `request` is "tell me when", `embedded` is "I know when", and `inSitu` is "you leave when". */
export type QuestionForm =
  "wh" | "whAbout" | "inSitu" | "alternative" | "polar" | "tag" | "request" | "embedded" | "none";

/** Each is tested on one word. */
export interface CueWords {
  /** "You", "your". */
  readonly addressee: RegExp;
  /** The wh-word that asks for a repeat: "what". */
  readonly what: RegExp;
  /** Words before it that leave it a plea for a repeat: "you what?", "say what?". */
  readonly beforeWhat: RegExp;
  /** Words that ask for more than was said, so that nothing can have been misheard: "why", "else". */
  readonly onward: RegExp;
  /** A particle that draws a conclusion: "so". */
  readonly concluding: RegExp;
  /** Words that leave something unnamed: "someone", "some". */
  readonly unnamed: RegExp;
}

export interface Syntax {
  /** The primary subtag of its language, which is stored in the models that are trained with it. */
  readonly language: string;
  /** The tokens of the text with their tags, and with listed phrases joined. */
  tagged(text: string): readonly Word[];
  /** The same without disfluencies. `fluent` does most of that. */
  fluent(words: readonly Word[]): readonly Word[];
  /** Enough of a word to match its other forms. */
  stem(word: string): string;
  /** The best evidence of a clause. `clauseFinder` makes one for a language with its subject first. */
  clauseOf(words: readonly Word[]): Clause;
  /** The last question that the words form, and its wh-word. `questionFinder` makes one for a language that inverts. */
  questionOf(words: readonly Word[]): { question: QuestionForm; wh: string };
  readonly words: CueWords;
}
