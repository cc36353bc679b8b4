// A bottom-up chart parser. A word that begins no rule costs one look-up.
import type { Speech } from "../../text/speech.ts";
import { startsWithDigit } from "../../text/words.ts";
import { type Item, itemsOf, type Rule } from "./rule.ts";
import { type Chart, type Edge, Site } from "./site.ts";

/** These two bounds keep the time linear in the text, whatever the rules are. */
const MOST_WORDS = 48;
const MOST_EDGES = 96;

/** A rule, to be matched from its item `from` on. The items before that are optional. */
interface Opening {
  readonly rule: Rule;
  readonly items: readonly Item[];
  readonly from: number;
}

const NONE: readonly never[] = [];

class Parse {
  readonly chart: (readonly Edge[])[];
  private edges: Edge[] = [];
  private start = 0;
  private readonly parts: unknown[] = [];

  constructor(
    private readonly grammar: Grammar,
    private readonly speech: Speech,
  ) {
    this.chart = new Array(speech.length + 1).fill(NONE);
    for (let at = speech.length - 1; at >= 0; at--) this.readFrom(at);
  }

  private readFrom(start: number): void {
    const word = this.speech.word(start);
    const openings = this.grammar.byWord.get(word);
    if (!openings && !startsWithDigit(word)) return;
    this.start = start;
    this.edges = startsWithDigit(word) ? [{ category: "numeral", start, end: start + 1, meaning: word }] : [];
    this.chart[start] = this.edges;
    for (const opening of openings ?? NONE) this.matchWords(opening, opening.from, start);
    // The list grows as it is walked.
    for (const { category, end, meaning } of this.edges) {
      this.parts.push(meaning);
      for (const opening of this.grammar.byCategory.get(category) ?? NONE) {
        this.match(opening, opening.from + 1, end, false);
      }
      this.parts.pop();
    }
  }

  /** `isPassed` says that the pattern has named the punctuation before the word `at`. */
  private match(opening: Opening, index: number, at: number, isPassed: boolean): void {
    if (index === opening.items.length) {
      if (!isPassed) this.finish(opening.rule, at);
      return;
    }
    const { speech } = this;
    const { category, phrases, isOptional } = opening.items[index];
    const isOpen = isPassed || !speech.pausesBefore(at);
    if (category === undefined) {
      const joint = speech.joint(at);
      if (joint !== "" && !isPassed && phrases.has(joint)) this.match(opening, index + 1, at, true);
      if (isOpen) this.matchWords(opening, index, at);
      if (isOptional) this.match(opening, index + 1, at, isPassed);
      return;
    }
    if (isOpen && category === "word") this.take(speech.word(at), opening, index, at + 1, false);
    for (const edge of isOpen ? this.chart[at] : NONE) {
      if (edge.category === category) this.take(edge.meaning, opening, index, edge.end, false);
    }
    if (isOptional) this.take(undefined, opening, index, at, isPassed);
  }

  private matchWords(opening: Opening, index: number, at: number): void {
    for (const rest of opening.items[index].phrases.get(this.speech.word(at)) ?? NONE) {
      let length = 0;
      while (length < rest.length && this.speech.joined(at + 1 + length) === rest[length]) length++;
      if (length === rest.length) this.match(opening, index + 1, at + 1 + length, false);
    }
  }

  private take(meaning: unknown, opening: Opening, index: number, end: number, isPassed: boolean): void {
    this.parts.push(meaning);
    this.match(opening, index + 1, end, isPassed);
    this.parts.pop();
  }

  private finish({ category, build }: Rule, end: number): void {
    const { start, edges } = this;
    if (end - start > MOST_WORDS || edges.length >= MOST_EDGES) return;
    const meaning = build(...([...this.parts, new Site(this.speech, this.chart, start, end)] as never[]));
    if (meaning !== undefined) edges.push({ category, start, end, meaning });
  }
}

/** Besides the rules' own categories, `<numeral>` is a token in digits, and `<word>`, which begins no pattern, any token. */
export class Grammar {
  readonly byWord = new Map<string, Opening[]>();
  readonly byCategory = new Map<string, Opening[]>();

  constructor(rules: readonly Rule[]) {
    const file = (index: Map<string, Opening[]>, key: string, opening: Opening) =>
      index.get(key)?.push(opening) ?? index.set(key, [opening]);
    for (const rule of rules) {
      const items = itemsOf(rule.pattern);
      for (const [from, { category, phrases, isOptional }] of items.entries()) {
        if (category) file(this.byCategory, category, { rule, items, from });
        for (const word of phrases.keys()) file(this.byWord, word, { rule, items, from });
        if (!isOptional || category) break;
      }
    }
  }

  parse(speech: Speech): Chart {
    return new Parse(this, speech).chart;
  }
}
