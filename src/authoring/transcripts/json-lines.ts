import { fail, InputError, type Span } from "../../base/diagnostic.ts";
import { parseJson } from "../../base/json.ts";
import type { Hypothesis, Turn } from "../../base/turn.ts";
import { validate } from "../../generated/turn.js";
import { type Entry, type Lines, repeatable, type Setup, type Transcript } from "./transcript.ts";

const VERSION = 1;

type Line = Turn & Setup & { readonly version?: number };

function slipIn(text: string): string | undefined {
  if (/^[[{]$|^\[\s*\{/.test(text)) return "Write one whole turn on each line, with no list around them.";
  if (/^\{\s*[“”']/.test(text)) return 'JSON needs straight double quotes (").';
  return undefined;
}

function parseLine(text: string, span: Span): Line {
  try {
    return parseJson<Line>(text, validate, "turn", span);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError({ ...cause.diagnostics[0], hint: slipIn(text) });
  }
}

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

function isSetup({ seed, today, version }: Line): boolean {
  return seed !== undefined || today !== undefined || version !== undefined;
}

function isSkipped(text: string): boolean {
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
    if (!isSetup(turn)) yield { turn, span };
    else if (!first || Object.keys(turn).some((key) => !["version", "seed", "today"].includes(key))) {
      fail("misplaced-seed", '"version", "seed" and "today" belong on a first line of their own.', span);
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
    const { seed, today, version = VERSION } = parseLine(raw.trim(), span);
    if (version > VERSION) fail("version", "A later version of probdial saved this transcript.", span, "Upgrade.");
    return { seed, today };
  }
  return {};
}

/** Parses only the lines that could hold the key, so that this pass costs little beside the replay. */
function hasSystemTurn(lines: Lines): boolean {
  for (const line of lines) {
    if (!line.includes('"system"') && !line.includes("\\u00")) continue;
    try {
      if (JSON.parse(line.trim()).system !== undefined) return true;
    } catch {
      // The line is reported when the replay reaches it.
    }
  }
  return false;
}

/** One turn on each line, as schemas/turn.schema.json describes it. */
export function readJsonLines(lines: Lines, file: string): Transcript {
  return {
    ...readSetup(lines, file),
    recording: hasSystemTurn(lines),
    entries: repeatable(() => entries(lines, file)),
  };
}

export function writeJsonLines(turns: readonly Turn[], { seed, today }: Setup): string {
  return [{ version: VERSION, seed, today }, ...turns].map((line) => `${JSON.stringify(line)}\n`).join("");
}
