import type { History } from "../../authoring/explain/history.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { faultsOf } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Script } from "../project.ts";
import { Step } from "./step.ts";

/** Every edit replays the dialogue, so modules must not act on the world. */
const CONDUCT = { explain: true, effects: "defer" } as const;
const TURNS_PER_BREAK = 50;

/** A dialogue with all its past turns. */
export class Session {
  readonly steps: Step[] = [];

  private constructor(
    readonly domain: Domain,
    private dialogue: Dialogue,
    private readonly recorded: number | undefined,
  ) {
    this.record(undefined);
  }

  /** A turn that fails becomes a step that says why, so that no input is lost to a bad edit. */
  static async replay(domain: Domain, { turns, recorded, ...start }: Script): Promise<Session> {
    const dialogue = await domain.start({ ...start, ...CONDUCT, planner: recorded === undefined });
    const session = new Session(domain, dialogue, recorded && Math.min(recorded, turns.length));
    for (const [i, turn] of turns.entries()) {
      await session.send(turn).catch((cause) => session.record(turn, faultsOf(cause)));
      if ((i + 1) % TURNS_PER_BREAK === 0) await new Promise((resume) => setTimeout(resume));
    }
    return session;
  }

  get script(): Script {
    const { seed, today, inference } = this.dialogue.identity;
    return { seed, today, inference, recorded: this.recorded, turns: this.steps.flatMap(({ turn }) => turn ?? []) };
  }

  /** Whether the planner was silent in that step. */
  isRecorded({ number }: Step): boolean {
    return number <= (this.recorded ?? -1);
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
    return { domain: this.domain, today: this.dialogue.identity.today, turn, rounds };
  }

  /** The turns as a transcript. One with system turns silences the planner, so it must then have all of them. */
  transcript(): Turn[] {
    return this.steps.flatMap((step) => {
      if (!step.turn) return [];
      if (this.recorded === undefined || this.isRecorded(step)) return [step.turn];
      return [step.turn, ...(step.turn.wizard ? [] : step.replies.map((system) => ({ system })))];
    });
  }

  /** Throws if the turn fails, and then nothing has changed. */
  async send(turn: Turn): Promise<void> {
    if (!this.dialogue.identity.planner && this.steps.length > (this.recorded ?? 0)) {
      // The recording is over, and from here on the system answers.
      this.dialogue = await this.domain.restore({ ...this.dialogue.snapshot(), planner: true }, CONDUCT);
    }
    await this.dialogue.send(turn);
    this.record(turn);
  }

  private record(turn: Turn | undefined, failure?: readonly Diagnostic[]): void {
    const summaries = this.domain.definition.summaries.map(({ name }) => name);
    this.steps.push(new Step(this.steps.length, turn, this.dialogue, summaries, failure));
  }
}
