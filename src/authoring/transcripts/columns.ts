import { fail, type Span } from "../../base/diagnostic.ts";
import { plainNumerals } from "../../base/text.ts";
import { asTyped } from "./tidy.ts";

// What the columns of a log, or the keys of its messages, stand for. Headings are compared as lower-case letters.

/** A cell is empty if the log has no such column. */
export type Row = Readonly<Record<"dialogue" | "turn" | "time" | "speaker" | "text" | "score", string>> & {
  readonly line: number;
  /** Counts the rows of the file. */
  readonly index: number;
};

/** Of each list, the first that occurs is taken. */
export const SPEAKER = [
  "speaker",
  "role",
  "speakerrole",
  "speakerlabel",
  "speakername",
  "participant",
  "party",
  "sender",
  "author",
];
export const TEXT = ["text", "utterance", "content", "message", "transcript", "transcription"];
const TURN = ["turn", "turnid", "turnnumber", "turnno", "turnnum", "turnindex", "turnidx", "seq", "sequence", "order"];
const TIME = ["timestamp", "datetime", "createdat", "starttime", "start"];
const SCORE = ["score", "confidence", "probability"];

const ID = "(id|uuid|guid|sid|key|ref|no|nr|num|number)";
const DIALOGUE = new RegExp(
  `^((dialog|dialogue|conversation|conv|session|call|chat)${ID}?|(contact|interaction|thread|recording)(id|uuid|sid))$`,
);
const RECOGNISERS =
  /^(asr|stt|speech|recogni(tion|[sz]er)|transcript(ion)?|text|utterance|hyp(othesis)?|avg|mean)?(conf|confidence|prob|probability|score)(score|level|value|pct|percent)?$/;

/** These are matched against the words of a heading. */
const LIKE_ID = /(^| )(id|uuid|guid|sid|ucid|key|ref|file|filename)$|^(call|user|customer|caller|file|ticket|case)id$/;
const OF_ONE_ROW = /^(message|msg|utterance|utt|row|line|event|segment|turn|speaker|agent|intent|channel|request)\b/;
const LIKE_SCORE = /conf(idence)?\b|prob(ability)?\b|score|likelihood|certainty/;
const OF_SOMETHING_ELSE = /sentiment|emotion|intent|nlu|csat|nps|quality|satisfaction|speaker|diari/;

const wordsOf = (heading: string): string =>
  heading
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();

export const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, "");

export function hasTurns(headings: readonly string[]): boolean {
  return [SPEAKER, TEXT].every((names) => headings.some((heading) => names.includes(keyOf(heading))));
}

/** Makes rows of cells. A column that may change what they mean is used or refused, and never ignored. */
export class Columns {
  private readonly keys: readonly string[];
  private readonly places: Readonly<Record<Exclude<keyof Row, "dialogue" | "line" | "index">, number>>;
  private readonly dialogues: readonly number[];
  /** If there is no dialogue column, the columns that might be one, each with its value in the row above. */
  private readonly suspects = new Map<number, { last?: string; repeats: boolean; varies: boolean }>();
  /** The last ids, since spreadsheets write a merged cell once. */
  private ids: readonly string[] = [];
  private count = 0;

  constructor(
    private readonly headings: readonly string[],
    private readonly span: Span,
  ) {
    this.keys = headings.map(keyOf);
    const [turn, time] = [this.place("turn", TURN), this.place("time", TIME)];
    this.places = {
      speaker: this.place("speaker", SPEAKER),
      text: this.place("text", TEXT),
      turn,
      time,
      score: this.scorePlace(),
    };
    this.dialogues = this.where((_, key) => DIALOGUE.test(key));
    if (this.dialogues.length > 0) return;
    for (const at of this.where((words) => LIKE_ID.test(words) && !OF_ONE_ROW.test(words))) {
      // A plain id numbers the rows, unless it repeats.
      this.suspects.set(at, { repeats: !["id", "uuid", "key"].includes(this.keys[at]), varies: false });
    }
  }

  speakerIn(cells: readonly string[]): string {
    return cells[this.places.speaker]?.trim() ?? "";
  }

  row(cells: readonly string[], span: Span): Row {
    const cell = (at: number) => asTyped(cells[at] ?? "").trim();
    // Full-width digits name the same dialogue or turn.
    const label = (at: number) => plainNumerals(cell(at));
    const { speaker, text, turn, time, score } = this.places;
    if (cell(speaker) === "") fail("table-row", "This row has no speaker.", span);
    for (const at of this.suspects.keys()) this.watch(at, cell(at));
    this.ids = this.dialogues.map((at, i) => label(at) || (this.ids[i] ?? ""));
    const isPercent = score >= 0 && /%|pct|percent/i.test(this.headings[score]) && /\d$/.test(cell(score));
    return {
      dialogue: this.ids.join("/"),
      turn: label(turn),
      time: label(time),
      speaker: cell(speaker),
      text: cell(text).replaceAll("\n", " "),
      score: isPercent ? `${cell(score)}%` : cell(score),
      line: span.line,
      index: this.count++,
    };
  }

  private where(test: (words: string, key: string) => boolean): number[] {
    return this.headings.flatMap((heading, at) => (test(wordsOf(heading), this.keys[at]) ? at : []));
  }

  /** -1 for a column that is missing. */
  private place(column: string, names: readonly string[]): number {
    const name = names.find((each) => this.keys.includes(each));
    if (name === undefined) return -1;
    const at = this.keys.indexOf(name);
    if (this.keys.lastIndexOf(name) > at)
      fail("table-header", `The table has two ${column} columns.`, this.span, "Rename one.");
    return at;
  }

  private scorePlace(): number {
    const plain = this.place("score", SCORE);
    if (plain >= 0) return plain;
    const alike = this.where((words) => LIKE_SCORE.test(words) && !OF_SOMETHING_ELSE.test(words));
    const known = this.where((_, key) => RECOGNISERS.test(key));
    if (known.length === 1 || alike.length + known.length === 0) return known[0] ?? -1;
    return this.refuse([...known, ...alike][0], "hold the probability of the words", "score");
  }

  private watch(at: number, value: string): void {
    const suspect = this.suspects.get(at);
    if (!suspect || value === "") return;
    suspect.repeats ||= value === suspect.last;
    suspect.varies ||= value !== (suspect.last ?? value);
    suspect.last = value;
    if (suspect.repeats && suspect.varies) this.refuse(at, "tell dialogues apart", "dialogue");
  }

  private refuse(at: number, job: string, name: string): never {
    const hint = `Name it "${name}" if it does. If not, remove it, or add an empty column "${name}".`;
    return fail("table-header", `The column "${this.headings[at].trim()}" may ${job}.`, this.span, hint);
  }
}

/** Whether both rows have the same turn number in the same dialogue. */
export function sharesTurn(row: Row, other: Row | undefined): boolean {
  return row.turn !== "" && row.turn === other?.turn && row.dialogue === other.dialogue;
}
