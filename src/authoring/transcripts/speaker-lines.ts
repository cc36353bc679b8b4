import { type Diagnostic, fail, warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Cast } from "./cast.ts";
import { asTyped } from "./tidy.ts";

/** One turn of a plain transcript, with its wrapped lines joined. */
export interface SpeakerLine {
  readonly speaker: string;
  readonly text: string;
  readonly line: number;
}

export interface SpeakerLineOptions {
  readonly file: string;
  readonly warn: (diagnostic: Diagnostic) => void;
  /** The only speakers that may occur. Without it, any name is a speaker. */
  readonly cast?: Cast;
}

// A bullet, a line number and a time stamp may stand before the name.
const LEAD = /(?:[-*•>]\s+)?(?:[[(]?\d{1,9}(?:[.):\]]\s*|\s+))?(?:[[(]?\d\d?:\d\d[\d:.,]{0,8}[\])]?\s+)?/u;
const NAME = /\p{L}[\p{L}\p{M}\p{N}_.'#-]{0,30}(?: [\p{L}\p{M}\p{N}_.'#-]{1,30}){0,3}/u;
// The colon of "6:30" or "https://" ends no name.
const COLON = /[ \t]{0,8}(?:：|:(?!\/\/)(?!(?<=\d:)\d))/u;
const LABEL = new RegExp(`^${LEAD.source}(${NAME.source})${COLON.source}`, "u");
const COMMENT = /^#(\s|$)|^```/;
const COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
const HEADING =
  /^(title|date|time|place|topic|subject|source|note|file|participants|speakers|(dialog(ue)?|transcript|conversation|meeting|interview)( .*)?)$/i;

/** "Ann", "spk_2" and "Dr. Ann Lee" are names; "as follows" and "I said" are the start of a wrapped line. */
function looksLikeName(label: string): boolean {
  return !label.includes(" ") || !/ \p{Ll}+$/u.test(label);
}

/** The speaker that a trimmed line starts with, if it does, and the rest of the line. */
export function splitSpeaker(line: string): { speaker: string; text: string } | undefined {
  const match = LABEL.exec(line);
  return match ? { speaker: match[1], text: line.slice(match[0].length).trim() } : undefined;
}

/**
 * Reads `Name: words` lines. Lines before the first speaker are a title. A later line with no speaker continues the
 * turn above, with a warning unless it is indented.
 */
export function* speakerLines(lines: Iterable<string>, options: SpeakerLineOptions): Generator<SpeakerLine> {
  const { file, warn, cast } = options;
  const heard = new Set<string>();
  let turn: { speaker: string; text: string; line: number } | undefined;
  let turnIndent = 0;
  let titleLine = 0;
  let line = 0;
  for (const raw of lines) {
    line++;
    // A log of a terminal colours the speaker too. Codes inside a plain line are part of what was said.
    const whole = asTyped(raw[0] === "\x1b" ? raw.replace(COLOUR, "") : raw).trimEnd();
    const content = whole.trimStart();
    if (content === "" || COMMENT.test(content)) continue;
    const indent = whole.length - content.length;
    const span = { file, line, column: indent + 1 };
    const label = splitSpeaker(content);
    // A name that is new here could also be the first word of a wrapped line or of a title.
    const newcomer =
      label && looksLikeName(label.speaker) && (turn ? indent <= turnIndent : !HEADING.test(label.speaker));
    if (label && (cast ? cast.roleOf(label.speaker) : newcomer || heard.has(label.speaker))) {
      if (turn) yield turn;
      heard.add(label.speaker);
      turn = { speaker: label.speaker, text: label.text, line };
      turnIndent = indent;
    } else if (!turn) {
      titleLine ||= line;
    } else if (newcomer) {
      const hint = `${cast?.hint} Indent the line if it continues the turn above.`;
      fail("unknown-speaker", `"${label.speaker}" is not a known speaker.`, span, hint);
    } else {
      const message = "This line has no speaker, so it continues the turn above.";
      if (indent === 0) warn(warning("continued-line", message, span, "Indent it if that is right."));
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
