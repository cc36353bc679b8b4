import { stepJson } from "../../authoring/replay/json-view.ts";
import type { Shown } from "../../authoring/replay/shown.ts";
import type { Setup } from "../../authoring/transcripts/transcript.ts";
import { InputError, type Span } from "../../base/diagnostic.ts";
import { parseJson, validated } from "../../base/json.ts";
import { enforce } from "../../base/limits.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import { validate as validateRequest } from "../../generated/chat-request.js";
import { validate as validateTurn } from "../../generated/turn.js";
import { report } from "../terminal.ts";

interface Request extends Turn, Setup {
  readonly dialogue?: string | number;
  readonly end?: true;
}

/** Answers the lines of `chat --json`, for any number of dialogues. */
export class Server {
  private readonly open = new Map<string, Dialogue>();

  constructor(
    private readonly domain: Domain,
    private readonly options: StartOptions,
    private readonly shown: Shown,
  ) {}

  /** One line of JSON, whatever the request. */
  async answer(line: string, span: Span): Promise<string> {
    let id = "";
    try {
      enforce("line length", line.length, "This line");
      const { dialogue, end, seed, today, ...rest } = parseJson<Request>(line.trim(), validateRequest, "request", span);
      if (dialogue !== undefined) id = `"dialogue":${JSON.stringify(dialogue)},`;
      const turn = Object.keys(rest).length > 0 ? validated<Turn>(rest, validateTurn, "turn", span) : undefined;
      const key = `${dialogue ?? ""}`;
      const members = await this.take(key, turn, { seed, today });
      if (end) this.open.delete(key);
      return `{${id}${members}}`;
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      const [{ code, message }] = cause.diagnostics;
      report(cause.at(span).diagnostics);
      return `{${id}"error":${JSON.stringify({ code, message })}}`;
    }
  }

  /** Without a turn, the dialogue's latest step is given again. */
  private async take(key: string, turn: Turn | undefined, setup: Setup): Promise<string> {
    const known = this.open.get(key);
    const { seed = this.options.seed, today = this.options.today } = setup;
    const dialogue = known ?? (await this.domain.start({ ...this.options, seed, today }));
    const opening = !known && turn ? `"opening":${JSON.stringify(dialogue.last.said)},` : "";
    if (!known) report(dialogue.last.warnings);
    // A line that repeats the day, and has no input, is no turn.
    const moves = known && setup.today !== undefined && (turn || setup.today !== known.today);
    const sent = moves ? { ...turn, today: setup.today } : turn;
    if (sent) report((await dialogue.send(sent)).warnings);
    this.open.set(key, dialogue);
    return opening + stepJson({ number: dialogue.turn, turn, result: dialogue.last }, dialogue, this.shown);
  }
}
