// The notation in which a language states its constructions.
import type { Site } from "./site.ts";

export interface Rule {
  readonly category: string;
  readonly pattern: string;
  /** Takes the meaning of each category in the pattern, and then the site. False or undefined declines the match. */
  readonly build: (...parts: never[]) => unknown;
}

type Part<Step, Meanings> = Step extends `<${infer Name extends keyof Meanings & string}>${infer Mark}`
  ? [Mark extends "?" ? Meanings[Name] | undefined : Meanings[Name]]
  : [];

type Parts<Pattern, Meanings> = Pattern extends `${infer Step} ${infer Rest}`
  ? [...Part<Step, Meanings>, ...Parts<Rest, Meanings>]
  : Part<Pattern, Meanings>;

/** `Meanings` gives the type of each category's meaning. */
export interface Notation<Meanings> {
  /**
   * A pattern is steps parted by spaces. A step is a `<category>`, or alternatives such as `of|,|out_of`, and a `?`
   * after it makes it optional. No match crosses punctuation that its pattern does not name.
   */
  rule<Category extends keyof Meanings & string, Pattern extends string>(
    category: Category,
    pattern: Pattern,
    build: (...parts: [...Parts<Pattern, Meanings>, Site]) => Meanings[Category] | false | undefined,
  ): Rule;
  /** Gives each pattern a fixed meaning. */
  words<Category extends keyof Meanings & string>(
    category: Category,
    meanings: Readonly<Record<string, Meanings[Category]>>,
  ): Rule[];
}

export function notation<Meanings>(): Notation<Meanings> {
  return {
    rule: (category, pattern, build) => ({ category, pattern, build: build as unknown as Rule["build"] }),
    words: (category, meanings) =>
      Object.entries(meanings).map(([pattern, meaning]) => ({ category, pattern, build: () => meaning })),
  };
}

/** A table for `words` that counts up from `first`. */
export function counted(patterns: string, first: number, step = 1): Record<string, number> {
  const list = patterns.trim().split(/\s+/);
  return Object.fromEntries(list.map((pattern, i) => [pattern, first + i * step]));
}
