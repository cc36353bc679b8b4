import type { Token } from "../../text/tokens.ts";

export interface Clause {
  /** Word indices. `to` is exclusive. */
  readonly from: number;
  readonly to: number;
  /** By its question mark, or by its first words. */
  readonly isQuestion: boolean;
}

const OPENERS = new Set(["BUT", "BECAUSE", "SO", "IF"]);
const SUBJECTS = new Set(["I", "YOU", "THEY", "IT", "MY", "THEIR"]);
const INVERTED = new Set(["BE", "DO", "CAN", "WILL", "WAS", "HAVE"]);
const NEGATORS = new Set(["NOT", "EXCEPT", "AVOID"]);

function opensClause(tags: readonly string[], at: number): boolean {
  if (tags[at] === tags[at - 1]) return false;
  if (tags[at] === "AND") return SUBJECTS.has(tags[at + 1]) || INVERTED.has(tags[at + 1]) || tags[at + 1] === "WH";
  return OPENERS.has(tags[at]);
}

/** The clause of each word. */
export function clausesOf(tokens: readonly Token[], tags: readonly string[]): Clause[] {
  const clauses: Clause[] = [];
  for (let to = 1; to <= tokens.length; to++) {
    const { mark } = tokens[to - 1];
    if (to < tokens.length && !mark && !opensClause(tags, to)) continue;
    const from = clauses.length;
    const head = tags[from] === "AND" || tags[from] === "BUT" ? from + 1 : from;
    const isQuestion =
      mark === "?" || tags[head] === "WH" || (INVERTED.has(tags[head]) && SUBJECTS.has(tags[head + 1]));
    const clause = { from, to, isQuestion };
    while (clauses.length < to) clauses.push(clause);
  }
  return clauses;
}

/** A word of the class `from` gets the class `to`, if it is at most five words after one of the class `after`. */
const SHIFTS = [
  // "Any day but Monday".
  { after: "ANY", from: "BUT", to: "EXCEPT" },
  // "Change it from Monday to Friday" is no journey.
  { after: "CHANGE", from: "FROM", to: "EXCEPT" },
  { after: "CHANGE", from: "TO", to: "INSTEAD" },
  // "Take the ham off" and "leave it out".
  { after: "BOOK", from: "AWAY", to: "AVOID" },
  { after: "LEAVE", from: "AWAY", to: "AVOID" },
];

/** Tells "from" and "to" from longer words of their classes, such as "origin", which can name a question. */
export const isPreposition = ({ tag, word }: { tag: string; word: string }): boolean =>
  (tag === "TO" || tag === "FROM") && word.length <= 4;

export function shiftClasses(tags: string[], words: readonly { word: string }[]): void {
  const isName = (at: number): boolean =>
    (tags[at] === "TO" || tags[at] === "FROM") && !isPreposition({ tag: tags[at], word: words[at].word });
  for (const { after, from, to } of SHIFTS) {
    let last = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < tags.length; at++) {
      if (tags[at] === after) last = at;
      else if (tags[at] === from && at - last <= 5 && !SUBJECTS.has(tags[at + 1]) && !isName(at)) tags[at] = to;
    }
  }
}

/** For each word, the class of what negates it, or "". A no reaches only the words right after it. */
export function negationsOf(tags: readonly string[], clauses: readonly Clause[]): string[] {
  let negator = "";
  return tags.map((tag, at) => {
    if (clauses[at].from === at || tag === "INSTEAD" || (tag === "I" && negator !== "NOT")) negator = "";
    const own = negator;
    if (NEGATORS.has(tag)) negator = negator === "NOT" && tag !== "NOT" ? "NOT-NOT" : tag;
    else if (tag === "NO") negator ||= tag;
    else if (negator === "NO" && tag !== "OR" && tag[0] !== "@" && tag !== "THAN" && tag !== "CONTENT") negator = "";
    return own;
  });
}
