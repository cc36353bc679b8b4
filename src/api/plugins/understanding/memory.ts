// The words that later turns are read against. They are kept in the state, so that undo and snapshots cover them.
import { asTerm } from "../../../base/read-value.ts";
import { atom, NONE, numberValue, term, type Value } from "../../../base/value.ts";
import type { ModuleContext } from "../../../engine/dialogue/module.ts";
import type { Task } from "../../../language/tasks/task.ts";
import { WINDOW } from "../../../understanding/nsu/item.ts";
import type { Attempt, Attempts, Context, Hypothesis, Move } from "../../../understanding/readings/reading.ts";
import { argumentsOf, likeliest, own, setSurely } from "../state.ts";

/** `said(m(Which day?),u(Monday))`. Only the likeliest hypothesis is kept, or each turn would depend on all the others. */
export const HISTORY = own("history");
/** `tried(attempt(TASK,QUESTION,PROMPT,heard(TEXT,0.6),…),…)`. */
export const ATTEMPTS = own("attempts");

const MOST_ATTEMPTS = 4;
const MOST_HYPOTHESES = 20;
/** Texts are clipped to this. A longer one is no attempt at a single answer, and no antecedent of a fragment. */
const MOST_CHARACTERS = 400;

const partsOf = (value: Value): readonly Value[] => asTerm(value)?.args ?? [];
const clipped = (text: string): Value => atom(text.slice(-MOST_CHARACTERS));

export function historyIn(module: ModuleContext): Context["history"] {
  return partsOf(likeliest(module, HISTORY)).map((said) => ({
    speaker: asTerm(said)?.functor.text ?? "",
    text: partsOf(said)[0].text,
  }));
}

export function remember(module: ModuleContext, speaker: "u" | "m", said: Value): void {
  if (said === NONE || said.text === "") return;
  const earlier = partsOf(likeliest(module, HISTORY)).slice(1 - WINDOW);
  setSurely(module, HISTORY, term("said", [...earlier, term(speaker, [clipped(said.text)])]));
}

export function attemptsIn(module: ModuleContext, task: Task | undefined): Map<string, Attempts> {
  const attempts = new Map<string, { heard: Attempt[]; denied: string[] }>();
  const of = (question: string) =>
    attempts.get(question) ?? attempts.set(question, { heard: [], denied: [] }).get(question);
  for (const [ofTask, question, prompt, ...heard] of partsOf(likeliest(module, ATTEMPTS)).map(partsOf)) {
    const hypotheses = heard
      .map(partsOf)
      .map(([{ text }, p]) => ({ text, probability: p.kind === "number" ? p.number : 0 }));
    if (ofTask.text === task?.id) of(question.text)?.heard.push({ prompt: prompt.text, hypotheses });
  }
  for (const [ofTask, question, value] of argumentsOf(likeliest(module, own("marks")), "refused")) {
    if (ofTask.text === task?.id) of(question.text)?.denied.push(value.text);
  }
  return attempts;
}

/** Records this turn as an attempt at the question asked. A request to change an answer drops its attempts. */
export function rememberAttempt(
  module: ModuleContext,
  { task, stage, asked, prompt }: Context,
  hypotheses: readonly Hypothesis[],
  moves: readonly Move[],
): void {
  // An answer that is called wrong when it is read back was most likely misheard, and what was heard still helps.
  const changed = stage === "read-back" ? [] : moves.flatMap((move) => (move.type === "change" ? [move.question] : []));
  const answers = moves.some(
    (move) => (move.type === "answer" || move.type === "unusable") && move.question === asked[0],
  );
  const isAttempt = asked.length === 1 && (answers || (moves.length === 0 && stage === "question"));
  if (!task || (!isAttempt && changed.length === 0)) return;
  const isAbout = (attempt: Value, questions: readonly string[]) =>
    partsOf(attempt)[0].text === task.id && questions.includes(partsOf(attempt)[1].text);
  const all = partsOf(likeliest(module, ATTEMPTS)).filter((attempt) => !isAbout(attempt, changed));
  if (changed.length === 0) {
    const same = all.filter((attempt) => isAbout(attempt, asked));
    if (same.length === MOST_ATTEMPTS) all.splice(all.indexOf(same[0]), 1);
    const heard = hypotheses
      .slice(0, MOST_HYPOTHESES)
      .map(({ text, probability }) => term("heard", [clipped(text), numberValue(probability)]));
    all.push(term("attempt", [atom(task.id), atom(asked[0]), clipped(prompt), ...heard]));
  }
  setSurely(module, ATTEMPTS, term("tried", all));
}
