import { isDay } from "../../base/day.ts";
import { fail } from "../../base/diagnostic.ts";
import type { Turn, Written } from "../../base/turn.ts";
import { formatNBest, hypothesesOf, parseNBest, readNBest } from "./n-best.ts";

/** A command that is an input to the dialogue, at chat's prompt and in tests. */
interface Input {
  readonly usage: string;
  readonly about: string;
  /** Undefined if the argument does not fit `usage`. */
  turn(argument: string): Turn | undefined;
}

/** Reads `NAME = VALUE`, where the value may be `happy (0.7); sad (0.2)`. */
export function parseAssignment(text: string): [name: string, value: Written] | undefined {
  const at = text.indexOf("=");
  const name = text.slice(0, Math.max(at, 0)).trim();
  if (name === "") return undefined;
  const heard = parseNBest(text.slice(at + 1));
  if (typeof heard === "string") return [name, heard || null];
  return [name, Object.fromEntries(hypothesesOf(heard).map(({ text, probability = 1 }) => [text, probability]))];
}

function ifNumber(text: string, turn: (number: number) => Turn | undefined): Turn | undefined {
  return text !== "" && Number.isFinite(Number(text)) ? turn(Number(text)) : undefined;
}

function setTurn(argument: string): Turn | undefined {
  const assignment = parseAssignment(argument);
  return assignment && { set: Object.fromEntries([assignment]) };
}

const USUAL_SILENCE = "5";

export const INPUTS: ReadonlyMap<string, Input> = new Map(
  Object.entries<Input>({
    say: {
      usage: "WORDS",
      about: "say just this, even if it looks like a command or a list",
      turn: (user) => ({ user }),
    },
    set: { usage: "NAME = VALUE", about: "update a variable", turn: setTurn },
    silence: {
      usage: "[SECONDS]",
      about: `say nothing, for ${USUAL_SILENCE} seconds by default`,
      turn: (seconds) => ifNumber(seconds || USUAL_SILENCE, (silence) => (silence >= 0 ? { silence } : undefined)),
    },
    interrupt: {
      usage: "[WORDS]",
      about: "break in, when the system has got as far as these words",
      turn: (interruption) => ({ interruption }),
    },
    partial: {
      usage: "WORDS",
      about: "begin an utterance, without finishing it",
      turn: (words) => ({ user: readNBest(words), partial: "start" }),
    },
    append: {
      usage: "WORDS",
      about: "add to the unfinished utterance",
      turn: (words) => ({ user: readNBest(words), partial: "append" }),
    },
    replace: {
      usage: "WORDS",
      about: "revise the unfinished utterance",
      turn: (words) => ({ user: readNBest(words), partial: "replace" }),
    },
    commit: { usage: "", about: "finish the utterance", turn: (rest) => (rest ? undefined : { commit: true }) },
    reward: {
      usage: "NUMBER",
      about: "reward the system's last decision",
      turn: (number) => ifNumber(number, (reward) => ({ reward })),
    },
    today: {
      usage: "YYYY-MM-DD",
      about: 'set the day that "tomorrow" counts from',
      turn: (today) => (isDay(today) ? { today } : undefined),
    },
    reset: { usage: "", about: "begin a new dialogue", turn: (rest) => (rest ? undefined : { restart: true }) },
  }),
);

/** The parts of `:name argument`. Other lines, such as `:-)`, are no commands. */
export function splitCommand(line: string): { name: string; argument: string } | undefined {
  const match = /^:([a-z][a-z-]*)(?:\s+|$)/i.exec(line);
  return match ? { name: match[1].toLowerCase(), argument: line.slice(match[0].length).trim() } : undefined;
}

/** Undefined if `name` is not one of the inputs. */
export function commandTurn(name: string, argument: string): Turn | undefined {
  const input = INPUTS.get(name);
  return input && (input.turn(argument) ?? fail("bad-command", `Write this as :${name} ${input.usage}`.trim()));
}

function formatAssignment([name, value]: readonly [string, Written]): string {
  return `${name} = ${typeof value === "object" && value !== null ? formatNBest(value) : (value ?? "None")}`;
}

/** The commands that give the parts of a turn other than whole utterances. */
export function formatPromptLines(turn: Turn): string[] {
  const lines = Object.entries(turn.set ?? {}).map((assignment) => `:set ${formatAssignment(assignment)}`);
  if (turn.today !== undefined) lines.unshift(`:today ${turn.today}`);
  if (turn.partial && turn.user !== undefined) {
    lines.push(`:${turn.partial === "start" ? "partial" : turn.partial} ${formatNBest(turn.user)}`);
  }
  if (turn.commit) lines.push(":commit");
  if (turn.silence !== undefined) lines.push(`:silence ${turn.silence}`);
  if (turn.interruption !== undefined) lines.push(`:interrupt ${turn.interruption}`.trim());
  if (turn.reward !== undefined) lines.push(`:reward ${turn.reward}`);
  if (turn.restart) lines.push(":reset");
  return [...lines, ...Object.entries(turn.wizard ?? {}).map((action) => `wizard: ${formatAssignment(action)}`)];
}
