// A bottom-up chart parser. A word that begins no rule costs one look-up.
import type { Speech } from "../../text/speech.ts";
import { startsWithDigit } from "../../text/words.ts";
import type { Rule } from "./rule.ts";
import { type Chart, type Edge, Site } from "./site.ts";
import { type Progress, type State, startOf } from "./states.ts";

/** These two bounds keep the time linear in the text, whatever the rules are. */
const MOST_WORDS = 32;
const MOST_EDGES = 64;

const NONE: readonly Edge[] = [];

class Parse {
  readonly chart: (readonly Edge[])[] = [];
  /** Those that begin at `start`. */
  private edges: Edge[] = [];
  private start = 0;
  /** The meanings of the categories matched so far. */
  private readonly parts: unknown[] = [];

  constructor(private readonly speech: Speech) {
    for (let at = 0; at <= speech.length; at++) this.chart.push(NONE);
  }

  readFrom(start: number, { transitions }: State): void {
    const word = this.speech.word(start);
    const state = transitions.byWord.get(word);
    const isNumeral = startsWithDigit(word);
    if (!state && !isNumeral) return;
    this.start = start;
    this.edges = isNumeral ? [{ category: "numeral", start, end: start + 1, meaning: word }] : [];
    this.chart[start] = this.edges;
    if (state) this.walk(state, start + 1, false);
    // The list grows as it is walked.
    for (const { category, end, meaning } of this.edges) this.take(meaning, transitions.byCategory.get(category), end);
  }

  /** `isPassed` says that the pattern has already matched the punctuation before the word `at`. */
  private walk({ transitions }: State, at: number, isPassed: boolean): void {
    const { speech } = this;
    const { finished, byWord, byCategory, anyWord } = transitions;
    if (at - this.start > MOST_WORDS) return;
    if (!isPassed) {
      for (const progress of finished) this.finish(progress, at);
      const joint = speech.joint(at);
      const passed = joint === "" ? undefined : byWord.get(joint);
      if (passed) this.walk(passed, at, true);
      if (speech.pausesBefore(at)) return;
    }
    const word = speech.word(at);
    const next = byWord.size > 0 ? byWord.get(word) : undefined;
    if (next) this.walk(next, at + 1, false);
    if (byCategory.size === 0) return;
    this.take(word, anyWord, at + 1);
    for (const { category, end, meaning } of this.chart[at]) this.take(meaning, byCategory.get(category), end);
  }

  private take(meaning: unknown, state: State | undefined, end: number): void {
    if (!state) return;
    this.parts.push(meaning);
    this.walk(state, end, false);
    this.parts.pop();
  }

  private finish({ rule, present }: Progress, end: number): void {
    const { start, edges, parts } = this;
    if (edges.length >= MOST_EDGES) return;
    const given: unknown[] = [];
    for (let i = 0, next = 0; i < present.length; i++) given.push(present[i] ? parts[next++] : undefined);
    given.push(new Site(this.speech, this.chart, start, end));
    const meaning = rule.build(...(given as never[]));
    if (meaning !== undefined && meaning !== false) edges.push({ category: rule.category, start, end, meaning });
  }
}

/** Besides the rules' own categories, `<numeral>` is a token in digits, and `<word>`, which begins no pattern, any token. */
export class Grammar {
  private readonly start: State;

  constructor(rules: readonly Rule[]) {
    this.start = startOf(rules);
  }

  parse(speech: Speech): Chart {
    const parse = new Parse(speech);
    for (let at = speech.length - 1; at >= 0; at--) parse.readFrom(at, this.start);
    return parse.chart;
  }
}
