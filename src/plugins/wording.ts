// Functions on words: filling in a template, joining sentences, and finding the cue before a mention.
import { splitOutsideBrackets } from "../base/text.ts";
import { membersOf, NONE, textValue, type Value } from "../base/value.ts";
import { inWords } from "../kinds/say.ts";
import type { DomainFunction } from "../rules/functions.ts";

const OPTIONAL = /\[([^[\]]*)\]/g;
/** `@name`, with the preposition before it, a test such as `=no`, or a noun such as ` ticket(s)`. */
const GAP = /(\b(?:at|on) )?@(\w+)(?:=(\w+)|( \w+)\(s\))?/g;
const BOUND = /^(?:before|after) /;
const CLAUSE = /^clause\((.*)\)$/;

/** The last argument of each term, by its predicate. The first term of a name counts. */
function valuesIn(sets: readonly Value[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const { text } of sets.flatMap(membersOf)) {
    const open = text.indexOf("(");
    const name = text.slice(0, open);
    if (open <= 0 || values.has(name)) continue;
    const inside = text.slice(open + 1, -1);
    const value = CLAUSE.test(text) ? inside : splitOutsideBrackets(inside).at(-1);
    if (value !== undefined) values.set(name, value);
  }
  return values;
}

function spoken(value: string): string {
  return value.replace(/\d\d([-:])\d\d$/, (digits, mark) => inWords(mark === "-" ? "date" : "time", digits));
}

/** Undefined if a gap has no value, or fails its test. */
function fillGaps(template: string, values: ReadonlyMap<string, string>): string | undefined {
  let complete = true;
  const text = template.replace(GAP, (_, preposition = "", name, wanted, noun) => {
    const value = values.get(name);
    if (value === undefined || value === "any" || (wanted && value !== wanted)) complete = false;
    if (value === undefined || wanted) return "";
    const counted = noun ? `${noun}${value === "1" ? "" : "s"}` : "";
    return `${BOUND.test(value) ? "" : preposition}${spoken(value)}${counted}`;
  });
  return complete ? text : undefined;
}

/**
 * `phrase(Template, Terms…)` puts `Oslo` for `@origin` if there is a term `origin(Oslo)`, with dates and times in
 * words. A part in square brackets is left out if it lacks a value; any other gap without one makes the result None.
 */
export const phrase: DomainFunction = {
  pure: true,
  call([template = NONE, ...sets]) {
    if (template === NONE) return NONE;
    const values = valuesIn(sets);
    const whole = template.text.replace("@clause", () => values.get("clause") ?? "@clause");
    // Odd pieces are the optional ones. Each is filled once, so that a value is never read as a template.
    const pieces = whole.split(OPTIONAL).map((piece, i) => fillGaps(piece, values) ?? (i % 2 ? "" : undefined));
    if (pieces.includes(undefined)) return NONE;
    const text = pieces.join("").replaceAll(".m..", ".m.");
    return textValue(text.charAt(0).toUpperCase() + text.slice(1));
  },
};

/** All the arguments and their members, with spaces between. None if there is nothing to join. */
export const joined: DomainFunction = {
  pure: true,
  call(args) {
    const texts = args.flatMap(membersOf).map(({ text }) => text);
    return texts.length > 0 ? textValue(texts.join(" ")) : NONE;
  },
};

/**
 * `cueOf(Words, Term, Cues…)` is the cue that ends nearest before the term, and of two such the longer. It looks no
 * further back than the previous term of the same kind.
 */
export const cueOf: DomainFunction = {
  pure: true,
  call([words = NONE, term = NONE, ...cues]) {
    const at = words.folded.indexOf(term.folded);
    if (at <= 0) return NONE;
    const kind = term.folded.slice(0, term.folded.indexOf("(") + 1);
    const before = words.folded.slice(0, at);
    const stretch = ` ${before.slice(Math.max(0, before.lastIndexOf(kind)))}`;
    let best = { cue: NONE, end: 0, length: 0 };
    for (const cue of cues.flatMap(membersOf)) {
      const { length } = cue.folded;
      const start = stretch.lastIndexOf(` ${cue.folded} `);
      const end = start + length;
      if (start >= 0 && (end > best.end || (end === best.end && length > best.length))) best = { cue, end, length };
    }
    return best.cue;
  },
};
