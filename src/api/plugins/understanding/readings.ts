// Checks and weighs an understander's readings before they enter the state.
import { sum } from "../../../base/sum.ts";
import type { Context, Hypothesis, Move, Reading } from "../../../understanding/readings/reading.ts";
import type { Vocabulary } from "../../../understanding/vocabulary.ts";

/** The likelihood of an utterance that does nothing in the dialogue, relative to one that does something. */
const IRRELEVANT_LIKELIHOOD = 0.05;
const SLACK = 1e-6;

function checkNames(moves: readonly Move[], context: Context, { tasks }: Vocabulary): void {
  const started = moves.flatMap((move) => (move.type === "start" ? [move.task] : []));
  const unknown = started.find((id) => !tasks.has(id));
  if (unknown !== undefined) throw new Error(`the understander starts the task "${unknown}", which is not declared`);
  const task = tasks.get(started[0]) ?? context.task;
  for (const move of moves) {
    if (!("question" in move) || task?.questions.some(({ id }) => id === move.question)) continue;
    throw new Error(`the understander names the question "${move.question}", which the task does not have`);
  }
}

/** Likeliest first, with the mass that they leave over as "not understood". A host's mistakes are thrown. */
export function checked(readings: readonly Reading[], context: Context, vocabulary: Vocabulary): Reading[] {
  const understood = readings.filter(({ moves, probability }) => moves.length > 0 && probability > 0);
  const mass = sum(understood.map(({ probability }) => probability));
  if (readings.some(({ probability }) => !(probability >= 0)) || mass > 1 + SLACK) {
    throw new Error("the probabilities of a hypothesis's readings must be numbers that sum to 1 at most");
  }
  for (const { moves, before = [] } of understood)
    for (const some of [before, moves]) checkNames(some, context, vocabulary);
  const rest = { ...readings.find(({ moves }) => moves.length === 0), moves: [], probability: 1 - mass };
  return (rest.probability > SLACK ? [...understood, rest] : understood).sort((a, b) => b.probability - a.probability);
}

function isRelevant({ moves }: Reading, { stage }: Context): boolean {
  return moves.some(({ type }) => type !== "other" && (stage !== "question" || (type !== "yes" && type !== "no")));
}

/**
 * The likelihood of each hypothesis in this context, scaled to a mean of 1 so that the recogniser's total is unchanged.
 * Where a yes would have an effect, all are 1, so that an irrelevant rival still casts doubt on it.
 */
export function contextLikelihoods(
  hypotheses: readonly Hypothesis[],
  readings: readonly (readonly Reading[])[],
  context: Context,
): number[] | undefined {
  if (hypotheses.length < 2) return undefined;
  if (context.stage === "read-back" || context.stage === "proposal") return hypotheses.map(() => 1);
  const senses = readings.map((some) =>
    sum(some.map((each) => each.probability * (isRelevant(each, context) ? 1 : IRRELEVANT_LIKELIHOOD))),
  );
  const mean =
    sum(hypotheses.map(({ probability }, i) => probability * senses[i])) /
    sum(hypotheses.map(({ probability }) => probability));
  return senses.map((sense) => sense / mean);
}
