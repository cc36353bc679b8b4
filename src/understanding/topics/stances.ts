// Separates what a text asks for from what it says is not wanted.
import type { Token } from "../text/tokens.ts";
import type { TopicLexicon } from "./lexicon.ts";

/** "Book a table" asks. "Cancel my table" and "I don't want a table" undo. "Don't cancel my table" keeps. */
export type Stance = "asks" | "undoes" | "keeps";

export interface Part {
  readonly text: string;
  readonly stance: Stance;
}

/** Bounds the work, since each refusal is classified on its own. Real requests have fewer. */
const MOST_REFUSALS = 3;

/**
 * The factor for a task whose examples all undo. It is above 0, since the lexicon misses phrases such as "scrap that".
 */
const LEAST_ASKS_FACTOR = 0.4;

const wordsOf = (tokens: readonly Token[]) => tokens.map(({ word, mark }) => (mark ? `${word},` : word)).join(" ");

/** "Stop a payment" has the words of a task that makes one. Unlike "cancel", such a verb may also be just what a task does. */
export function opposes(tokens: readonly Token[], lexicon: TopicLexicon): boolean {
  return lexicon.opposition?.test(wordsOf(tokens)) ?? false;
}

/** The first refusal, up to the end of its clause, as a range of the tokens. */
function refusalIn(tokens: readonly Token[], lexicon: TopicLexicon): [number, number] | undefined {
  const words = wordsOf(tokens);
  const match = lexicon.refusal?.exec(words);
  if (!match) return undefined;
  const countTo = (end: number) => words.slice(0, end).split(" ").length;
  const opens = ({ word }: Token) => [lexicon.joints, lexicon.contrasts, lexicon.openers].some((set) => set.has(word));
  let end = countTo(match.index + match[0].length);
  while (end < tokens.length && tokens[end - 1].mark === "" && !opens(tokens[end])) end++;
  return [countTo(match.index) - 1, end];
}

/** What is left without the refusals comes first, and then each of those. */
export function partsOf(text: string, tokens: readonly Token[], lexicon: TopicLexicon): Part[] {
  const refusals: Part[] = [];
  let [left, rest] = [tokens, text];
  while (refusals.length < MOST_REFUSALS) {
    const range = refusalIn(left, lexicon);
    if (!range) break;
    const clause = left.slice(...range);
    const [start, end] = [clause[0].start, clause[clause.length - 1].end];
    refusals.push({ text: text.slice(start, end), stance: lexicon.callsOff(wordsOf(clause)) ? "keeps" : "undoes" });
    rest = rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end);
    left = left.toSpliced(range[0], clause.length);
  }
  if (left.length === 0 && refusals.length > 0) return refusals;
  return [{ text: rest, stance: lexicon.callsOff(wordsOf(left)) ? "undoes" : "asks" }, ...refusals];
}

/**
 * A factor on a task's odds for each stance, from the parts of its examples. A task is undone or kept only if an example
 * is. If most of them undo, a text that does not, such as "change my booking", is less likely to be meant for it.
 */
export function stanceFactorsOf(examples: readonly (readonly Part[])[]): Record<Stance, number> {
  const count = (wanted: Stance) => examples.filter((parts) => parts.some(({ stance }) => stance === wanted)).length;
  return {
    asks: LEAST_ASKS_FACTOR + ((1 - LEAST_ASKS_FACTOR) * count("asks")) / examples.length,
    undoes: Math.sign(count("undoes")),
    keeps: Math.sign(count("keeps")),
  };
}
