import { fail, type Span } from "../../base/diagnostic.ts";
import type { Heard, Hypothesis } from "../../base/turn.ts";

// "(0.6)", "[6e-1]" or "(60%)". A bare 0 or 1 is a score only before a semicolon or at the end.
const FRACTION = /(?:[01]?[.,]\d{1,20}|\d(?:[.,]\d{1,20})?e-\d{1,3})|\d{1,3}(?:[.,]\d{1,20})? ?%/.source;
const SCORE = new RegExp(
  String.raw`[([]\s{0,3}(?:(${FRACTION})\s{0,3}[)\]]\s{0,9}(?:[;,|/]|\.$)?|([01])\s{0,3}[)\]]\s{0,9}(?:;|$))`,
  "gi",
);
const LAST = /[)\]][\s;,|/.]{0,10}$/;
/** A number in brackets before a semicolon marks a list, whatever its scores are. */
const ANY_SCORES = /[([] ?[-−]?\d[\d.,e%-]{0,24} ?[)\]] ?;/i;

function probabilityOf(score: string): number {
  return Number.parseFloat(score.replace(",", ".")) / (score.endsWith("%") ? 100 : 1);
}

/** Reads `go left (0.6); go lift (0.3)`. Anything else is one utterance, `option (1)` and `wait; no` included. */
export function parseNBest(line: string): Heard {
  const text = line.trim();
  if (!LAST.test(text.slice(-12))) return text;
  const hypotheses: Hypothesis[] = [];
  let fractional = false;
  let start = 0;
  for (const match of text.matchAll(SCORE)) {
    const probability = probabilityOf(match[1] ?? match[2]);
    if (probability > 1) return text;
    hypotheses.push({ text: text.slice(start, match.index).trim(), probability });
    fractional ||= match[1] !== undefined;
    start = match.index + match[0].length;
  }
  return start === text.length && fractional ? hypotheses : text;
}

/** Whether a text would not be taken for one utterance by `readNBest`. */
export function looksLikeList(text: string): boolean {
  return ANY_SCORES.test(text) || typeof parseNBest(text) !== "string";
}

/** As `parseNBest`, but a list that cannot be read is refused, or its scores would be heard as numbers. */
export function readNBest(line: string, span?: Span): Heard {
  const heard = parseNBest(line);
  const texts = typeof heard === "string" ? [heard] : hypothesesOf(heard).map(({ text }) => text);
  if (!texts.some((text) => ANY_SCORES.test(text))) return heard;
  const hint = "Write: to Oslo (0.6); to Moss (30%). For these very words, use :say or a .jsonl file.";
  return fail(
    "bad-n-best",
    "This looks like an n-best list, but not every hypothesis ends in a probability.",
    span,
    hint,
  );
}

export function hypothesesOf(heard: Heard): readonly Hypothesis[] {
  if (typeof heard === "string") return [{ text: heard }];
  if (Array.isArray(heard)) return heard.map((item) => (typeof item === "string" ? { text: item } : item));
  return Object.entries(heard).map(([text, probability]) => ({ text, probability }));
}

/** As one would type it at the prompt. */
export function formatNBest(heard: Heard): string {
  const scored = (p: number) => ` (${Number.isInteger(p) ? p.toFixed(1) : p})`;
  return hypothesesOf(heard)
    .map(({ text, probability }) => (probability === undefined ? text : text + scored(probability)))
    .join("; ");
}
