import { checkedDay } from "../../base/day.ts";
import { fail, InputError, type Span } from "../../base/diagnostic.ts";
import { parseJson, type Validator } from "../../base/json.ts";
import type { Hypothesis, Turn } from "../../base/turn.ts";
import { validate } from "../../generated/turn.js";
import { type Entry, type Lines, repeatable, type Setup, type Transcript } from "./transcript.ts";

const VERSION = 1;

type Line = Turn & Setup & { readonly version?: number };

/** Whether the line opens a list, or an object that is spread over lines. */
export const opensDocument = (text: string): boolean => /^[[{]$|^\[\s*\{/.test(text);

function hintFor(text: string, what: string): string | undefined {
  if (opensDocument(text)) return `Write one whole ${what} on each line, with no list around them.`;
  if (/^\{\s*[“”']/.test(text)) return 'JSON needs straight double quotes (").';
  return undefined;
}

/** One line of JSON, with a hint for the usual slips. */
export function parseJsonLine<T>(text: string, validator: Validator, what: string, span: Span): T {
  try {
    return parseJson<T>(text, validator, what, span);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError({ ...cause.diagnostics[0], hint: hintFor(text, what) });
  }
}

const parseLine = (text: string, span: Span): Line => parseJsonLine(text, validate, "turn", span);

const N_BEST = /\{"user": ?\{/y;
const HYPOTHESIS = /"((?!\d+")[^"\\\p{Cc}]*)": ?([01](?:\.\d+)?)(?:, ?|(\}\}$))/uy;

/**
 * The commonest line, `{"user": {"to Oslo": 0.6}}`, as a list. V8 makes a class for each object with new keys, which
 * costs a tenth of a simple turn. Undefined leaves the line to JSON.parse: escapes, numbers as keys, a repeated key.
 */
function nBestLine(text: string): Line | undefined {
  N_BEST.lastIndex = 0;
  if (!N_BEST.test(text)) return undefined;
  HYPOTHESIS.lastIndex = N_BEST.lastIndex;
  const user: Hypothesis[] = [];
  const seen = new Set<string>();
  for (let match = HYPOTHESIS.exec(text); match && !seen.has(match[1]); match = HYPOTHESIS.exec(text)) {
    user.push({ text: match[1], probability: Number(match[2]) });
    if (match[3]) return { user };
    seen.add(match[1]);
  }
  return undefined;
}

const SETUP = ["version", "seed", "today", "outcomes"];

/** On the first line, a day with no input is the day of start-up. */
function isHeader(line: Line): boolean {
  const keys = Object.keys(line);
  return keys.every((key) => SETUP.includes(key)) && keys.some((key) => key !== "outcomes");
}

export function isSkipped(text: string): boolean {
  return text === "" || text[0] === "#" || text[0] === "`" || text.startsWith("//");
}

function* entries(lines: Lines, file: string): Generator<Entry> {
  let line = 0;
  let first = true;
  for (const raw of lines) {
    line++;
    const text = raw.trim();
    if (isSkipped(text)) continue;
    const span = { file, line, column: 1 };
    const turn = nBestLine(text) ?? parseLine(text, span);
    if (!first || !isHeader(turn)) {
      if (turn.seed !== undefined || turn.version !== undefined) {
        fail("misplaced-seed", '"version" and "seed" belong on a first line of their own.', span);
      }
      yield { turn, span };
    }
    first = false;
  }
}

function readSetup(lines: Lines, file: string): Setup {
  let line = 0;
  for (const raw of lines) {
    line++;
    if (isSkipped(raw.trim())) continue;
    const span = { file, line, column: 1 };
    const first = parseLine(raw.trim(), span);
    const { seed, today, outcomes, version = VERSION } = first;
    if (version > VERSION) fail("version", "A later version of probdial saved this transcript.", span, "Upgrade.");
    if (today !== undefined) checkedDay(today, "bad-turn", span);
    return isHeader(first) ? { seed, today, outcomes } : { today };
  }
  return {};
}

const MAY_HAVE_KEYS = /"system"|"outcomes"|\\u00/;

/** Parses only the lines that could hold the keys, so that this pass costs little beside the replay. */
function survey(lines: Lines): Pick<Transcript, "recording" | "effects"> {
  let recording = false;
  let effects: Transcript["effects"];
  for (const line of lines) {
    if (!MAY_HAVE_KEYS.test(line)) continue;
    try {
      const { system, outcomes }: Turn = JSON.parse(line.trim());
      recording ||= system !== undefined;
      if (outcomes) effects = outcomes.some(({ id }) => id !== undefined) ? "defer" : (effects ?? "skip");
    } catch {
      // The line is reported when the replay reaches it.
    }
  }
  return { recording, effects };
}

/** One turn on each line, as schemas/turn.schema.json describes it. */
export function readJsonLines(lines: Lines, file: string): Transcript {
  return {
    ...readSetup(lines, file),
    ...survey(lines),
    entries: repeatable(() => entries(lines, file)),
  };
}

export function writeJsonLines(turns: readonly Turn[], { seed, today, outcomes }: Setup): string {
  return [{ version: VERSION, seed, today, outcomes }, ...turns].map((line) => `${JSON.stringify(line)}\n`).join("");
}
