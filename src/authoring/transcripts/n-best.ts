import type { Heard, Hypothesis } from "../../base/turn.ts";

const SCORE = /\(\s{0,3}([01]|[01]?[.,]\d{1,20})\s{0,3}\)\s{0,9}(?:;|$)/g;

/** Reads `go left (0.6); go lift (0.3)`. Anything else is one utterance, `option (1)` and `wait; no` included. */
export function parseNBest(line: string): Heard {
  const text = line.trim();
  if (!text.endsWith(")") && !text.endsWith(";")) return text;
  const hypotheses: Hypothesis[] = [];
  let fractional = false;
  let start = 0;
  for (const match of text.matchAll(SCORE)) {
    const probability = Number(match[1].replace(",", "."));
    if (probability > 1) return text;
    hypotheses.push({ text: text.slice(start, match.index).trim(), probability });
    fractional ||= match[1].length > 1;
    start = match.index + match[0].length;
  }
  return start === text.length && fractional ? hypotheses : text;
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
