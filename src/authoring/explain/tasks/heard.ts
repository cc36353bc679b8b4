import type { Hypothesis, Move, Problem, Reading, Request } from "../../../understanding/readings/reading.ts";
import type { HeardWords } from "../explanation.ts";
import type { Round } from "../history.ts";
import { questionOf, TASK, UNDERSTANDING } from "./library.ts";

/** What the understanding module leaves in the trace. */
interface Note {
  readonly readings: readonly (Hypothesis & { readonly readings: readonly Reading[] })[];
}

const REQUESTS: Readonly<Record<Request, string>> = {
  repeat: "asks for a repeat",
  help: "asks for help",
  why: "asks why",
  pause: "asks for a moment",
  skip: "passes the question",
  undo: "takes the last answer back",
  cancel: "cancels the task",
  restart: "starts over",
  handover: "asks for a person",
  greet: "greets",
  thanks: "thanks",
  bye: "says goodbye",
};
const PROBLEMS: Readonly<Record<Problem, string>> = {
  impossible: "impossible",
  vague: "too vague",
  unclear: "unclear",
  "out-of-range": "out of range",
};

function inWords(move: Move): string {
  switch (move.type) {
    case "answer":
      return `${move.question} is ${move.value}`;
    case "refuse":
      return `${move.question} is not ${move.value}`;
    case "either":
      return `${move.question} is ${move.values.join(" or ")}`;
    case "unusable":
      return `the answer to ${move.question} is ${PROBLEMS[move.problem]}`;
    case "change":
      return `wants to change ${move.question}`;
    case "ask":
      return move.value === undefined
        ? `asks about ${move.question}`
        : `asks whether ${move.question} is ${move.value}`;
    case "pick":
      return move.position > 0 ? `takes option ${move.position}` : `takes option ${-move.position} from the end`;
    case "request":
      return REQUESTS[move.what];
    case "start":
      return `wants the task ${move.task}`;
    case "other":
      return "wants something that the domain does not do";
    case "doubt":
      return "is not sure";
    default:
      return move.type;
  }
}

/** A slot that takes many values has a set, of which each move gives one member. */
function givesValue(move: Move, variable: string, values: readonly string[]): boolean {
  if (move.type === "start") return variable === TASK && values.includes(move.task);
  return move.type === "answer" && move.question === questionOf(variable) && values.includes(move.value);
}

/** The hypotheses of a turn with their readings. Where some give these values to the variable, only those. */
export function heardIn(rounds: readonly Round[], variable: string, values: readonly string[]): HeardWords[] {
  const notes = rounds.flatMap(({ trace }) => trace.notes).filter(({ module }) => module === UNDERSTANDING);
  const heard = ((notes[0]?.data as Note | undefined)?.readings ?? []).map(({ text, probability, readings }) => ({
    text,
    probability,
    readings: readings.map(({ before = [], moves, probability, reasons = [] }) => {
      const all = [...before, ...moves];
      const gives = all.some((move) => givesValue(move, variable, values));
      return { meaning: all.map(inWords).join(", and ") || "not understood", probability, gives, reasons };
    }),
  }));
  const giving = heard.filter(({ readings }) => readings.some(({ gives }) => gives));
  return giving.length > 0 ? giving : heard;
}
