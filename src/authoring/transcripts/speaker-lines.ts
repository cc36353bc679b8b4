import { type Diagnostic, fail, type Span, warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Cast } from "./cast.ts";
import { STAMP, unstamped } from "./stamps.ts";
import { plainLine } from "./tidy.ts";
import type { Lines, SpeakerLine } from "./transcript.ts";

export interface SpeakerLineOptions {
  readonly file: string;
  readonly warn: (diagnostic: Diagnostic) => void;
  /** The only speakers that may occur. Without it, any name is a speaker. */
  readonly cast?: Cast;
}

// A bullet, a line number and a time stamp may stand before the name, and a stamp after it. Markdown makes it bold.
const LEAD = String.raw`(?:[-*•>]{1,2}\s+)?(?:[[(]?\d{1,9}(?:[.):\]]\s*|\s+))??(?:${STAMP}(?:\s*[-–|:])?\s*)?(?:\*\*)?`;
const NAME = /\p{L}[\p{L}\p{M}\p{N}_.'#-]{0,30}(?: [\p{L}\p{M}\p{N}_.'#-]{1,30}){0,3}?/u.source;
// The colon of "6:30" or "https://" ends no name.
const COLON = /[ \t]{0,8}(?:：|:(?!\/\/)(?!(?<=\d:)\d))(?:\*\*)?/u.source;
const LABEL = new RegExp(String.raw`^${LEAD}(${NAME})(?:\*\*)?(?:,?\s{0,8}${STAMP})?${COLON}`, "u");
/** With no colon: `[Agent] words`, and `Agent  0:03` or `0:03 Agent` above the words. */
const BRACKETED = new RegExp(String.raw`^${LEAD}[[<](${NAME})[\]>](?:${COLON})?`, "u");
const ABOVE = new RegExp(String.raw`^(?:(${NAME})\s{1,8}${STAMP}|${STAMP}\s{1,8}(${NAME}))$`, "u");
const SKIPPED = /^#(\s|$)|^\x60{3}|^[-=_*]{3,}$/u;
const ONLY_STAMP = new RegExp(`^${STAMP}$`, "u");
const HEADING =
  /^(title|date|time|place|topic|subject|source|notes?|file|participants|speakers|duration|language|recorded|started|created|exported|generated|id|(call|chat|session|recording)( (id|date|time|duration|number|no\.?))?|(dialog(ue)?|transcript|conversation|meeting|interview)( .*)?)$/i;
const MOST_NAMED = 6;

/** "Ann", "spk_2" and "Dr. Ann Lee" are names; "as follows" and "I said" are the start of a wrapped line. */
function looksLikeName(label: string): boolean {
  return !label.includes(" ") || !/ \p{Ll}+$/u.test(label);
}

/** The speaker that a trimmed line starts with, if it does, and the rest of the line. */
export function splitSpeaker(line: string): { speaker: string; text: string } | undefined {
  const match = LABEL.exec(line);
  return match ? { speaker: match[1], text: line.slice(match[0].length).trim() } : undefined;
}

/** Without a colon, only a name that is known is a speaker: `[laughs]` and `at 10:30` are none. */
function knownSpeaker(line: string, isKnown: (name: string) => unknown): ReturnType<typeof splitSpeaker> {
  const match = ABOVE.exec(line) ?? BRACKETED.exec(line);
  const speaker = match?.[1] ?? match?.[2];
  return match && speaker && isKnown(speaker) ? { speaker, text: line.slice(match[0].length).trim() } : undefined;
}

/** Names all the speakers that the cast lacks, since --speakers needs them. */
function refuseSpeaker(first: string, lines: Lines, cast: Cast, span: Span, advice: string): never {
  const names = new Set([first]);
  for (const raw of lines) {
    const name = splitSpeaker(plainLine(raw))?.speaker;
    if (name && looksLikeName(name) && !HEADING.test(name) && !cast.roleOf(name)) names.add(name);
    if (names.size === MOST_NAMED) break;
  }
  const listed = [...names].map((name) => `"${name}"`).join(", ");
  const message = `${listed} ${names.size === 1 ? "is not a known speaker" : "are not known speakers"}.`;
  return fail("unknown-speaker", message, span, `${cast.hint} ${advice}`);
}

function* turnsIn(lines: Lines, { file, warn, cast }: SpeakerLineOptions): Generator<SpeakerLine> {
  const heard = new Set<string>();
  const isKnown = (name: string) => (cast ? cast.roleOf(name) : heard.has(name));
  let turn: { speaker: string; text: string; line: number } | undefined;
  let turnIndent = 0;
  let titleLine = 0;
  let line = 0;
  for (const raw of lines) {
    line++;
    const whole = plainLine(raw);
    const content = whole.trimStart();
    const indent = whole.length - content.length;
    // A time alone is speech if the turn has no words yet, or if it is indented below them.
    const isStamp = ONLY_STAMP.test(content) && (!turn || (turn.text !== "" && indent <= turnIndent));
    if (content === "" || isStamp || SKIPPED.test(content)) continue;
    const span = { file, line, column: indent + 1 };
    const label = splitSpeaker(content) ?? knownSpeaker(content, isKnown);
    // A name that is new here could also be the first word of a wrapped line or of a title.
    const newcomer =
      label && looksLikeName(label.speaker) && (turn ? indent <= turnIndent : !HEADING.test(label.speaker));
    if (label && (isKnown(label.speaker) || (newcomer && !cast))) {
      if (turn) yield turn;
      heard.add(label.speaker);
      turn = { speaker: label.speaker, text: label.text, line };
      turnIndent = indent;
    } else if (newcomer && cast) {
      const advice = turn
        ? "Indent the line if it continues the turn above."
        : 'Begin the line with "# " if it is a title.';
      refuseSpeaker(label.speaker, lines, cast, span, advice);
    } else if (!turn) {
      titleLine ||= line;
    } else {
      const message = "This line has no speaker, so it continues the turn above.";
      if (indent === 0 && turn.text !== "")
        warn(warning("continued-line", message, span, "Indent it if that is right."));
      turn.text = turn.text === "" ? content : `${turn.text} ${content}`;
      enforce("value length", turn.text.length, "This turn", span);
    }
  }
  if (turn) {
    yield turn;
  } else if (titleLine > 0) {
    const hint = cast?.hint ?? 'Write each turn as "Name: words".';
    fail("no-turns", "No line of this transcript starts with a speaker.", { file, line: titleLine, column: 1 }, hint);
  }
}

/**
 * Reads `Name: words` lines. Lines before the first speaker are a title. A later line with no speaker continues the
 * turn above, with a warning unless it is indented.
 */
export function speakerLines(lines: Lines, options: SpeakerLineOptions): Iterable<SpeakerLine> {
  return unstamped(turnsIn(lines, options), options.file);
}
