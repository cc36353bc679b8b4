import type { Span } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import { fold, formatNumber, tidy } from "../../base/text.ts";
import { membersOf, NONE } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import { type Marginal, noneMass, withNone } from "../replay/reading.ts";
import { parseRange } from "./parse-lines.ts";
import type { Check, Exchange, Range } from "./test-file.ts";
import { replyLines } from "./write.ts";

/** Replaces `count` lines of the test file, from `line` on. */
export interface Edit {
  readonly line: number;
  readonly count: number;
  readonly lines: readonly string[];
}

/** An expectation that was not met. Both sides are written as lines of a test. */
export interface Mismatch {
  readonly span: Span;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  readonly note?: string;
  /** What would make the test pass. Empty if that takes a person's judgement. */
  readonly edits: readonly Edit[];
}

const SLACK = 1e-9;
const MOST_LISTED = 5;

function isWithin(number: number, { low, high }: Range): boolean {
  return number >= low - SLACK && number <= high + SLACK;
}

/** As the language compares values, with `*` for any text and no weight on the spaces after commas. */
export function fits(pattern: string, value: string): boolean {
  const compact = (text: string) => fold(tidy(text)).replaceAll(", ", ",");
  const read = readValue(value);
  if (readValue(pattern).key === read.key) return true;
  return read !== NONE && matchesWildcard(compact(pattern), compact(value));
}

function holds({ relation, value: pattern }: Check, value: string): boolean {
  const read = readValue(value);
  const contains = () =>
    read.kind === "set" ? membersOf(read).some(({ text }) => fits(pattern, text)) : fits(`*${pattern}*`, value);
  return (relation.endsWith("contains") ? contains() : fits(pattern, value)) !== relation.startsWith("!");
}

function describe(variable: string, marginal: Marginal): string {
  const listed = withNone(marginal).slice(0, MOST_LISTED);
  return `${variable} is ${listed.map(({ value, probability }) => `${value} (${probability.toFixed(2)})`).join("; ")}`;
}

function mismatch(check: Check, source: string, actual: string, note?: string, isFix = true): Mismatch {
  const { span } = check;
  const edits = isFix ? [{ line: span.line, count: check.lastLine - span.line + 1, lines: [actual] }] : [];
  return { span, expected: [source], actual: [actual], note, edits };
}

function judgeMean(check: Check, mean: number): Mismatch | undefined {
  const range = parseRange(check.value);
  if (check.relation === "=" && range && isWithin(mean, range)) return undefined;
  const actual = `? ${check.variable} = ${mean.toFixed(2)}`;
  return mismatch(check, check.source, actual, `The mean of ${check.variable} is ${formatNumber(mean)}`);
}

function meanOf(variable: string, dialogue: Dialogue): number | undefined {
  const [, name = variable, index = 0] = /^(.+)\[(\d+)\]$/.exec(variable) ?? [];
  return dialogue.parameters().get(name)?.mean[Number(index)];
}

export function judgeCheck(check: Check, dialogue: Dialogue): Mismatch | undefined {
  const { variable, relation, value, probability, source } = check;
  const mean = meanOf(variable, dialogue);
  if (mean !== undefined) return judgeMean(check, mean);
  const marginal = dialogue.marginal(variable);
  const best = dialogue.best(variable) ?? "None";
  const all = [...marginal, { value: "None", probability: noneMass(marginal) }];
  const mass = all.reduce((sum, entry) => sum + (holds(check, entry.value) ? entry.probability : 0), 0);
  if (value !== "" && (probability ? isWithin(mass, probability) : holds(check, best))) return undefined;

  const note = marginal[0]?.probability > 0.995 ? undefined : describe(variable, marginal);
  if (probability && mass >= 0.005) {
    return mismatch(check, source, `? ${variable} ${relation} ${value} (${mass.toFixed(2)})`, note);
  }
  const bestMass = all.find((entry) => entry.value === best)?.probability ?? 0;
  // A value that ends like a probability needs the real one after it.
  const score = probability || / \([\d.]+\)$/.test(best) ? ` (${bestMass.toFixed(2)})` : "";
  return mismatch(check, source, `? ${variable} = ${best}${score}`, note, relation === "=");
}

/** Puts `lines` in the place of the first statement, and removes the others. */
export function replacing(statements: readonly Pick<Check, "span" | "lastLine">[], lines: readonly string[]): Edit[] {
  return statements.map(({ span: { line }, lastLine }, i) => ({
    line,
    count: lastLine - line + 1,
    lines: i === 0 ? lines : [],
  }));
}

/** An exchange with no `M:` line does not care what is said. */
export function judgeReplies({ replies }: Exchange, said: readonly string[]): Mismatch | undefined {
  const expected = replies.filter(({ text }) => text !== "");
  const isMet = (text: string, i: number) =>
    i < expected.length && matchesWildcard(fold(tidy(expected[i].text)), fold(text));
  if (replies.length === 0 || (said.length === expected.length && said.every(isMet))) return undefined;
  // A line that still fits keeps its wildcards.
  const actual = replyLines(said.map((text, i) => (isMet(text, i) ? expected[i].text : text)));
  return {
    span: replies[0].span,
    expected: replyLines(replies.map(({ text }) => text)),
    actual,
    note: said.length === 0 ? "The system said nothing" : undefined,
    edits: replacing(replies, actual),
  };
}

/** Adds what was said to an exchange that expects nothing yet. */
export function recordReplies({ lastLine }: Exchange, said: readonly string[]): Edit {
  return { line: lastLine + 1, count: 0, lines: replyLines(said) };
}
