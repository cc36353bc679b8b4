import { EntityDecoder } from "@nodable/entities";
import { fail } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { type SpeakerLineOptions, splitSpeaker } from "./speaker-lines.ts";
import { plainLine } from "./tidy.ts";
import { CUE_TIMES, type Lines, type SpeakerLine } from "./transcript.ts";

/** A line of a cue's text. */
interface CueLine {
  readonly text: string;
  readonly line: number;
  readonly isFirst: boolean;
}

const NO_CUE = /^(WEBVTT|NOTE|STYLE|REGION)(\s|$)/;
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
const BEFORE_VOICE = /(?=<v[.\s])/;
const MARKUP = /<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi;
/** Subtitles mark a change of speaker so. */
const CHANGE = /^(?:>>|[-–]\s)\s*/;
const BRACKETED = /^\[([^[\]]{1,60})\]:?\s*/;
const SENTENCE_END = /[.?!…]["')\]]?$/;
const ENTITIES = new EntityDecoder({ namedEntities: { nbsp: " ", lrm: "", rlm: "" } });

function* cueLines(lines: Lines, file: string): Generator<CueLine> {
  let place: "between" | "cue" | "comment" = "between";
  // It may be the number or the name of a cue, which only the next line tells.
  let held: (CueLine & { readonly isInCue: boolean }) | undefined;
  let [line, timesLine] = [0, -1];
  const stray = ({ line }: CueLine) =>
    fail(
      "bad-caption",
      "This line is in no cue.",
      { file, line, column: 1 },
      "A cue begins with 00:01.000 --> 00:03.000.",
    );
  for (const raw of lines) {
    line++;
    const text = plainLine(raw).trim();
    const isTimes = CUE_TIMES.test(text);
    if (text === "" && held && !held.isInCue) continue;
    if (held && !isTimes) yield held.isInCue ? held : stray(held);
    held = undefined;
    // Some files leave a line between a cue's times and its words.
    if (isTimes || (text === "" && timesLine === line - 1)) [place, timesLine] = ["cue", line];
    else if (text === "") place = "between";
    else if (place === "between" && NO_CUE.test(text)) place = "comment";
    else if (place !== "comment") {
      const found = { text, line, isFirst: timesLine === line - 1 };
      if (place === "between" || /^\d+$/.test(text)) held = { ...found, isInCue: place === "cue" };
      else yield found;
    }
  }
  if (held) yield held.isInCue ? held : stray(held);
}

function speechIn(piece: string, isFirst: boolean, { cast }: SpeakerLineOptions) {
  const marked = ENTITIES.decode(piece.replace(MARKUP, "")).trim();
  const text = marked.replace(CHANGE, "");
  const changes = text !== marked;
  const voice = VOICE.exec(piece)?.[1];
  if (voice) return { speaker: ENTITIES.decode(voice).trim(), text, changes };
  const [bracketed, name] = BRACKETED.exec(text) ?? [];
  if (bracketed && cast?.roleOf(name)) return { speaker: name, text: text.slice(bracketed.length), changes };
  const label = splitSpeaker(text);
  // Further down in a cue, a colon may as well be part of a wrapped sentence.
  const isSpeaker =
    label && (cast?.roleOf(label.speaker) || ((isFirst || changes) && !/ \p{Ll}+$/u.test(label.speaker)));
  return isSpeaker ? { ...label, changes } : { speaker: undefined, text, changes };
}

/** The turns of WebVTT or SRT captions. A turn goes on until another speaker, or its own after a sentence, is named. */
export function* captionLines(lines: Lines, options: SpeakerLineOptions): Generator<SpeakerLine> {
  const { file } = options;
  let turn: { speaker: string; text: string; line: number } | undefined;
  for (const { text: whole, line, isFirst } of cueLines(lines, file)) {
    const span = { file, line, column: 1 };
    for (const piece of whole.split(BEFORE_VOICE)) {
      const { speaker, text, changes } = speechIn(piece, isFirst, options);
      if (speaker !== undefined && (speaker !== turn?.speaker || SENTENCE_END.test(turn.text))) {
        if (turn) yield turn;
        turn = { speaker, text, line };
      } else if (turn && (speaker !== undefined || !changes)) {
        turn.text = `${turn.text} ${text}`.trim();
        enforce("value length", turn.text.length, "This turn", span);
      } else if (text !== "" && !/^\[[^\]]*\]$/.test(text)) {
        fail("bad-caption", "This caption does not name its speaker.", span, 'Begin it with "User:" or <v User>.');
      }
    }
  }
  if (turn) yield turn;
}
