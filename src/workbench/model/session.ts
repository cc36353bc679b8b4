import type { History } from "../../authoring/explain/history.ts";
import { writeJsonLines } from "../../authoring/transcripts/json-lines.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { faultsOf } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Script } from "../project.ts";
import { Step } from "./step.ts";

/** Every edit replays the dialogue, so modules must not act on the world. */
const CONDUCT = { explain: true, effects: "skip" } as const;
const TURNS_PER_BREAK = 50;

/** A dialogue with all its past turns. */
export class Session {
  readonly steps: Step[] = [];

  private constructor(
    readonly domain: Domain,
    private readonly dialogue: Dialogue,
  ) {
    this.record(undefined);
  }

  /** A turn that fails becomes a step that says why, so that no input is lost to a bad edit. */
  static async replay(domain: Domain, { turns, ...start }: Script): Promise<Session> {
    const planner = turns.every(({ system }) => system === undefined);
    const session = new Session(domain, await domain.start({ ...start, ...CONDUCT, planner }));
    for (const [i, turn] of turns.entries()) {
      await session.take(turn).catch((cause) => session.record(turn, faultsOf(cause)));
      if ((i + 1) % TURNS_PER_BREAK === 0) await new Promise((resume) => setTimeout(resume));
    }
    return session;
  }

  get script(): Script {
    const { seed, today, inference } = this.dialogue.identity;
    return { seed, today, inference, turns: this.steps.flatMap(({ turn }) => turn ?? []) };
  }

  /** Whether the planner was silent in that step. */
  isRecorded({ turn }: Step): boolean {
    return !this.dialogue.identity.planner && !turn?.planner;
  }

  /** The dialogue that led to a step, since its last restart, with the turns numbered as the timeline has them. */
  history({ number: turn }: Step): History {
    const taken = this.steps.slice(0, turn + 1).filter(({ result }) => result);
    const start = taken.findLastIndex((step) => !step.turn || step.turn.restart);
    // Each piece of an unfinished utterance takes the place of the one before.
    const standing = new Map(taken.slice(start).map((step) => [step.engineTurn, step]));
    const rounds = [...standing.values()]
      .flatMap(({ number, trace }, at) =>
        trace.map((round, i) => ({ turn: number, number: i + 1, startUp: at === 0, trace: round })),
      )
      .map((round, position) => ({ ...round, position }));
    return { domain: this.domain, turn, rounds };
  }

  /** As JSON lines. A turn that failed changed nothing here, and would stop a replay, so it becomes a comment. */
  transcript(): string {
    const lineOf = ({ turn, result }: Step) => `${result ? "" : "# Failed: "}${JSON.stringify(turn)}\n`;
    return writeJsonLines([], this.script) + this.steps.slice(1).map(lineOf).join("");
  }

  /** A turn that the reader gives, which the system answers even after a recording. Throws if the turn fails. */
  send(turn: Turn): Promise<void> {
    return this.take(this.dialogue.identity.planner || turn.commit ? turn : { ...turn, planner: true });
  }

  private async take(turn: Turn): Promise<void> {
    await this.dialogue.send(turn);
    this.record(turn);
  }

  private record(turn: Turn | undefined, failure?: readonly Diagnostic[]): void {
    const summaries = this.domain.definition.summaries.map(({ name }) => name);
    this.steps.push(new Step(this.steps.length, turn, this.dialogue, summaries, failure));
  }
}
