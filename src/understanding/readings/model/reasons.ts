// Why one parse is likelier than another, in plain words.

import { WORD_CLASSES } from "../../text/word-classes.ts";
import { ROLES } from "../analysis/candidates.ts";
import { type Emit, TEMPLATES, type Template } from "../features/templates.ts";
import type { Reading } from "../reading.ts";
import type { Lattice } from "./lattice.ts";
import type { Family } from "./packed.ts";
import { optionsOf, type Parse, type Path } from "./search.ts";
import { type Rows, Weights } from "./weights.ts";

const MOST_REASONS = 5;
const LEAST_WEIGHT = 0.1;
const PHRASES: Readonly<Record<string, string | undefined>> = {
  ...WORD_CLASSES,
  EDGE: "a pause",
  OWN: "a word of the task's own",
  COMMA: "a comma",
  NOTHING: "nothing",
  SEVERAL: "a stretch of words",
  FAR: "a long stretch of words",

  "NOT-NOT": "a double negation",
};

function inWords(argument: string, said: ReadonlySet<string>): string {
  if (said.has(argument)) return `“${argument}”`;
  if (argument.includes("+"))
    return argument
      .replace("only+", "")
      .split("+")
      .map((part) => inWords(part, said))
      .join(" and ");
  if (argument.startsWith("is-open-at")) return "was not asked";
  return PHRASES[argument] ?? (argument[0] === "@" ? `a ${argument.slice(1)} value` : argument.replaceAll("-", " "));
}

/** Weights that record the feature behind each row that is looked up, for explanations. */
export class TracingWeights extends Weights {
  readonly features = new Map<number, readonly [Template, ...(string | undefined)[]]>();

  protected override rowOf(family: Family, ...feature: Parameters<Emit>): number {
    const row = super.rowOf(family, ...feature);
    this.features.set(row, feature);
    return row;
  }
}

/** Adds up a parse's score by what its features say. */
function tally(lattice: Lattice, { path, act }: Parse, sign: number, sums: Map<string, number>): void {
  const { features, values } = lattice.weights as TracingWeights;
  const { tokens, words } = lattice.analysis;
  const said = new Set(words.map(({ word }) => word));
  const count = (reason: string, weight: number) => sums.set(reason, (sums.get(reason) ?? 0) + sign * weight);
  function add(rows: Rows, column: number, subject = ""): void {
    for (const row of rows) {
      const [template, ...parts] = features.get(row) as readonly [Template, ...string[]];
      count(
        subject + TEMPLATES[template].replace(/\$(\d)/g, (_, at) => inWords(parts[at - 1], said)),
        values[row + column],
      );
    }
  }
  const options = optionsOf(path);
  add(lattice.utteranceRows, act);
  add(lattice.readingRows(path.sorts, path.explained), act);
  lattice.wordRows.forEach((rows, at) => {
    if (options.some(({ candidate }) => candidate.from <= at && at < candidate.to)) return;
    for (const row of rows) count(`the word “${tokens[at].text}”, outside any value`, values[row + act]);
  });
  for (const { candidate, cell, prior } of options) {
    const covered = tokens.slice(candidate.from, candidate.to).map(({ gap, text }, at) => (at > 0 ? gap : "") + text);
    const subject = `“${covered.join("") || candidate.value}”: `;
    add(lattice.candidateRows[Math.floor(cell / ROLES.length)], cell % ROLES.length, subject);
    count(`${subject}how often the words mean this value`, prior);
  }
  for (let at: Path | undefined = path; at; at = at.rest) add(at.pairRows, 0);
}

/** The features that differ most between the two, in log odds for the first. The lattice has `TracingWeights`. */
export function reasonsFor(lattice: Lattice, parse: Parse, rival: Parse): Reading["reasons"] {
  const sums = new Map<string, number>();
  tally(lattice, parse, 1, sums);
  tally(lattice, rival, -1, sums);
  return [...sums]
    .filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .slice(0, MOST_REASONS)
    .map(([reason, weight]) => ({ reason, weight: Number(weight.toFixed(2)) }));
}
