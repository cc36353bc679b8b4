import { sum } from "../../base/sum.ts";
import type { Hypothesis, Move, Reading } from "../readings/reading.ts";

/** What another understander made of a turn, as far as one question goes. */
export interface FirstReading {
  /** The share of the turn's probability that answers it. */
  readonly answers: number;
  /** The turn says no to the value that was checked. */
  readonly denies: boolean;
  /** It rules out a value, and gives none. */
  readonly refuses: boolean;
  /** The turn does something else, such as asking why. */
  readonly isAside: boolean;
  /** It makes no sense here, or answers another question, as misheard words often seem to. */
  readonly isStray: boolean;
  /** What the likeliest reading does besides answering. */
  readonly extras: readonly Move[];
}

export function firstReading(
  question: string,
  hypotheses: readonly Hypothesis[],
  readings: readonly Reading[][],
): FirstReading {
  const is =
    (...types: Move["type"][]) =>
    (move: Move) =>
      types.includes(move.type) && (!("question" in move) || move.question === question);
  const share = (test: (moves: readonly Move[]) => boolean) => {
    const masses = readings.map((own) => sum(own.map(({ moves, probability }) => (test(moves) ? probability : 0))));
    return (
      sum(hypotheses.map(({ probability }, i) => probability * masses[i])) /
      sum(hypotheses.map(({ probability }) => probability))
    );
  };
  const { moves = [] } = readings[0].find(({ probability }) => probability > 0.5) ?? {};
  return {
    answers: share((each) => each.some(is("answer", "either"))),
    denies: share((each) => each.some(is("no", "refuse"))) > 0.5,
    refuses: share((each) => each.some(is("refuse")) && !each.some(is("answer"))) > 0.5,
    isAside: share((each) => each.length > 0 && !each.some(is("answer", "either", "unusable"))) > 0.5,
    isStray: share((each) => each.every(({ type }) => ["other", "answer", "either", "unusable"].includes(type))) > 0.5,
    extras: moves.some(is("answer")) ? moves.filter((move) => !is("answer", "yes")(move)) : [],
  };
}
