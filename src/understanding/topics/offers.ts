// Replies to "Do you want to book or to cancel?" that name no task.
import type { Context, Move, Reading } from "../readings/reading.ts";

/** Positions are read only where values are on offer, so the tasks stand in for them. */
export function withTasksOnOffer(context: Context): Context {
  if (context.offeredTasks.length === 0) return context;
  return { ...context, offered: context.offeredTasks.map((value) => ({ question: "", value })) };
}

/** A position takes that task, and a yes takes the only one. */
export function offerTaken(readings: Reading[], { offeredTasks }: Context): Reading[] {
  if (offeredTasks.length === 0) return readings;
  const taken = (move: Move): Move[] => {
    if (move.type !== "pick" && move.type !== "yes") return [move];
    const sole = offeredTasks.length === 1 ? offeredTasks[0] : undefined;
    const task = move.type === "pick" ? offeredTasks.at(move.position > 0 ? move.position - 1 : move.position) : sole;
    return task === undefined ? [] : [{ type: "start", task }];
  };
  return readings.map((reading) => {
    const moves = reading.moves.flatMap(taken);
    const start = moves.findLast(({ type }) => type === "start");
    return { ...reading, moves: start ? [start] : moves };
  });
}
