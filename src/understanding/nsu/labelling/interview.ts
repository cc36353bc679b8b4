// Asks a person for the labels of one item.

import { LABELS, READINGS } from "../../labels.ts";
import type { CorpusItem, LabelledItem } from "../item.ts";
import type { Classification } from "../model/classifier.ts";
import { type Answer, parseAnswer } from "./answer.ts";

export interface Console {
  say(text: string): void;
  /** A line, or nothing at the end of the input. */
  ask(prompt: string): string | undefined;
}

export type Move = "skip" | "back" | "quit";

export const HELP = `Type a class, or enough of its name: ${LABELS.join(" ")}
Add the antecedent's number (0 if it lies further back), a sluice's reading (${READINGS.join(" ")}),
and ? if you are unsure: "sluice 2 dir ?". Whatever you leave out is asked for.
y takes the suggestion, s skips, b goes back, q quits, h shows this. Every answer is saved at once.`;

const MOVES: ReadonlyMap<string, Move> = new Map(
  (["skip", "back", "quit"] as const).flatMap((move) => [
    [move, move],
    [move[0], move],
  ]),
);

/** The part that the answer still lacks. */
function missing({ label, antecedent, reading }: Answer): "label" | "antecedent" | "reading" | undefined {
  if (label === undefined) return "label";
  if (label !== "NoNsu" && antecedent === undefined) return "antecedent";
  return label === "Sluice" && reading === undefined ? "reading" : undefined;
}

export function interview(item: CorpusItem, guess: Classification, { say, ask }: Console): LabelledItem | Move {
  const { context } = item;
  const reading = READINGS.reduce((best, name) => (guess.readings[name] > guess.readings[best] ? name : best));
  const suggestion = { label: guess.label, antecedent: guess.antecedent, reading };
  for (const [at, { speaker, text }] of context.entries()) say(`  ${context.length - at}  ${speaker}: ${text}`);
  say(`  >  ${item.speaker}: ${item.text}`);
  let answer: Answer = context.length > 0 ? {} : { antecedent: 0 };
  for (let part = missing(answer); part; part = missing(answer)) {
    const line =
      ask(`${part === "label" ? "class" : part} (y = ${suggestion[part]}): `)
        ?.trim()
        .toLowerCase() ?? "quit";
    const move = MOVES.get(line);
    if (move) return move;
    const typed = line.replace(/^y(?![a-z])/, String(suggestion[part]));
    const parsed: Answer | string = line === "h" || line === "help" ? HELP : parseAnswer(typed, context.length, answer);
    if (typeof parsed === "string") say(parsed);
    else answer = parsed;
  }
  const { label = guess.label, antecedent, unsure } = answer;
  return { ...item, label, antecedent: label === "NoNsu" ? undefined : antecedent, reading: answer.reading, unsure };
}
