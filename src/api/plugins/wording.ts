// Functions on words: filling in a template, joining sentences, and finding the cue before a mention.
import { remembered } from "../../base/remembered.ts";
import { splitOutsideBrackets } from "../../base/text.ts";
import { membersOf, NONE, textValue, type Value } from "../../base/value.ts";
import type { DomainFunction, FunctionContext } from "../../language/rules/functions.ts";
import { lexisOf } from "../lexis.ts";

const OPTIONAL = /\[([^[\]]*)\]/g;
/** `@name`, with the preposition before it, a test such as `=no`, or a noun such as ` ticket(s)`. */
const GAP = /(\b(?:at|on) )?@(\w+)(?:=(\w+)|( \w+)\(s\))?/g;
const BOUND = /^(?:before|after) /;
const SENTENCE_START = /^\p{Ll}|(?<=(?<!\.m)[.?] )\p{Ll}/gu;

/** The last argument of each term, by its predicate. The first term of a name counts. */
const valuesIn = remembered((terms: Value): ReadonlyMap<string, string> => {
  const values = new Map<string, string>();
  for (const { text } of membersOf(terms)) {
    const open = text.indexOf("(");
    const value = open > 0 ? splitOutsideBrackets(text.slice(open + 1, -1)).at(-1) : undefined;
    if (value !== undefined && !values.has(text.slice(0, open))) values.set(text.slice(0, open), value);
  }
  return values;
});

/** A kind leaves alone what is not one of its values. */
function spoken(value: string, { settings, today }: FunctionContext): string {
  const { language, kinds } = lexisOf(settings);
  return ["date", "time"].reduce(
    (said, kind) => kinds.get(kind)?.say(said, { today, language: language.tag }) ?? said,
    value,
  );
}

/** A gap that has no value, or fails its test, stays as it is. */
function fillGaps(
  template: string,
  sets: readonly Value[],
  context: FunctionContext,
): { text: string; complete: boolean } {
  let complete = true;
  const text = template.replace(GAP, (gap, preposition = "", name, wanted, noun) => {
    let value: string | undefined;
    for (const terms of sets) value ??= valuesIn(terms).get(name);
    if (value === undefined || value === "any" || (wanted && value !== wanted)) {
      complete = false;
      return gap;
    }
    const counted = noun ? `${noun}${value === "1" ? "" : "s"}` : "";
    return wanted ? "" : `${BOUND.test(value) ? "" : preposition}${spoken(value, context)}${counted}`;
  });
  return { text, complete };
}

/** `draft(Frame, Clause, Terms…)` puts the clause for `@clause`, and fills what gaps it can. `phrase` does the rest. */
export const draft: DomainFunction = {
  pure: true,
  call: ([frame = NONE, clause = NONE, ...sets], context) =>
    frame === NONE ? NONE : textValue(fillGaps(frame.text.split("@clause").join(clause.text), sets, context).text),
};

/**
 * `phrase(Template, Terms…)` puts `Oslo` for `@origin` if there is a term `origin(Oslo)`, with dates and times in
 * words. A part in square brackets is left out if it lacks a value; any other gap without one makes the result None.
 */
export const phrase: DomainFunction = {
  pure: true,
  call([template = NONE, ...sets], context) {
    if (template === NONE) return NONE;
    let whole = "";
    // Odd pieces are the optional ones.
    for (const [i, piece] of template.text.split(OPTIONAL).entries()) {
      const { text, complete } = fillGaps(piece, sets, context);
      if (complete) whole += text;
      else if (i % 2 === 0) return NONE;
    }
    return textValue(whole.replaceAll(".m..", ".m.").replace(SENTENCE_START, (letter) => letter.toUpperCase()));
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
