// Rules over tags, in place of a parser.

import type { Clause, Syntax } from "./syntax.ts";
import {
  CONJUNCTIONS,
  FINITE_AUXILIARIES,
  NOUNS,
  PARTICLES,
  SUBJECTS,
  type Tag,
  VERB_FORMS,
  type Word,
} from "./tags.ts";

/** The best evidence of a clause, strongest first. */
const CLAUSES: readonly Clause[] = [
  "subject",
  "inverted",
  "nominal",
  "imperative",
  "dropped",
  "embedded",
  "broken",
  "verb",
  "none",
];

const BETWEEN = new Set<Tag>(["adverb", "modal", "really", "marker", "not"]);
const EMBEDDERS = new Set<Tag>(["wh", "subordinator"]);

/** The tag of the next word, past any adverbs. */
export function nextTag(tokens: readonly Word[], at: number): Tag | undefined {
  let next = at + 1;
  while (next < tokens.length && next < at + 4 && BETWEEN.has(tokens[next].tag)) next++;
  return tokens[next]?.tag;
}

function clauseAt(tokens: readonly Word[], at: number, opening: boolean, wholeClauses: ReadonlySet<string>): Clause {
  const { tag, word } = tokens[at];
  const next = nextTag(tokens, at) as Tag;
  const before = tokens[at - 1]?.tag;
  if (SUBJECTS.has(tag) && tokens[at].mark === "") {
    const lexical =
      tag === "demonstrative" ? next === "verbS" || next === "nounVerbS" || next === "past" : VERB_FORMS.has(next);
    if (FINITE_AUXILIARIES.has(next) || lexical) {
      const relative = !opening && (NOUNS.has(before) || EMBEDDERS.has(before)) && tokens[at - 1].mark === "";
      return relative ? "embedded" : "subject";
    }
    if (tag === "subject") return "broken";
  }
  if (FINITE_AUXILIARIES.has(tag)) {
    if (SUBJECTS.has(before) && !opening) return "none";
    if (SUBJECTS.has(next)) return "inverted";
    return opening ? "dropped" : "nominal";
  }
  if (wholeClauses.has(word)) return "subject";
  if (tag === "verb") return opening ? "imperative" : before === "to" ? "none" : "verb";
  if (tag === "verbS" || tag === "nounVerbS" || tag === "past") {
    if (opening) return tag === "nounVerbS" && next === undefined ? "none" : "dropped";
    return tag === "verbS" || next === "determiner" || next === "object" ? "verb" : "none";
  }
  const takesObject = next === "determiner" || next === "object" || SUBJECTS.has(next);
  return tag === "nounVerb" && opening && takesObject ? "imperative" : "none";
}

/** Whether the word after this one can start a sentence, given whether this one could. */
export function opens({ tag, mark }: Word, opening: boolean): boolean {
  return mark === "." || mark === "?" || (opening && (PARTICLES.has(tag) || CONJUNCTIONS.has(tag) || BETWEEN.has(tag)));
}

/** `wholeClauses` are words that have both a subject and a verb in them, such as "let's". */
export function clauseFinder(wholeClauses: ReadonlySet<string>): Syntax["clauseOf"] {
  return (tokens) => {
    let best = CLAUSES.length - 1;
    let opening = true;
    for (let at = 0; at < tokens.length && best > 0; at++) {
      best = Math.min(best, CLAUSES.indexOf(clauseAt(tokens, at, opening, wholeClauses)));
      opening = opens(tokens[at], opening);
    }
    return CLAUSES[best];
  };
}
