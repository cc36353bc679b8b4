// The readings in which an utterance starts a task, or two, with the answers that come with the request.
import type { Task } from "../../language/tasks/task.ts";
import type { Context, Hypothesis, Move, Reading, Understander } from "../readings/reading.ts";
import { openingOf } from "../readings/training/logs.ts";
import type { Catalogue } from "./catalogue.ts";
import { givesValue, likeliest, massOf, scaled } from "./mixing.ts";

export interface Candidate {
  readonly task: Task;
  readonly probability: number;
}

/** A less likely task is not worth reading answers for. */
const WORTH_READING = 0.1;
const READINGS_A_TASK = 4;

export const start = ({ id }: Task): Move => ({ type: "start", task: id });

export const isInTask = ({ task, stage }: Context): boolean => task !== undefined && stage !== "done";

export const isInFocus = (task: Task, context: Context): boolean => isInTask(context) && task.id === context.task?.id;

/** The readings share the candidate's whole probability, since the task starts even if no answer is understood. */
export async function startsOf(
  { task, probability }: Candidate,
  hypothesis: Hypothesis,
  context: Context,
  inner: Understander,
  catalogue: Catalogue,
): Promise<Reading[]> {
  // Nothing that was asked or answered in the task in focus holds in a new one.
  const opening = { ...openingOf(task, context.today), explain: context.explain };
  const isRead = probability >= WORTH_READING && task.questions.length > 0;
  const [read] = isRead ? await inner.understand([{ ...hypothesis, probability: 1 }], opening) : [[]];
  const values = read.map((reading) => ({ ...reading, moves: reading.moves.filter(givesValue) }));
  const answers = likeliest(
    values.filter(({ moves }) => moves.length > 0),
    READINGS_A_TASK - 1,
  );
  const bare: Reading = { moves: [], probability: 1 - massOf(answers) };
  const why = context.explain && catalogue.reasonsFor(hypothesis.text, isInTask(context), task);
  return scaled([...answers, bare], probability).map((reading) => ({
    ...reading,
    moves: [start(task), ...reading.moves],
    ...(why && { reasons: [...why, ...(reading.reasons ?? [])] }),
  }));
}
