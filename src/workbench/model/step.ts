import { READING } from "../../authoring/replay/reading.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Outcome } from "../../engine/dialogue/module.ts";
import { marginalOf } from "../../engine/dialogue/queries.ts";
import type { TurnResult } from "../../engine/dialogue/result.ts";
import type { State } from "../../engine/runtime/state.ts";
import type { RoundTrace } from "../../engine/runtime/trace.ts";

/** A turn, and the state that it left. States never change, so stepping back costs nothing. */
export class Step {
  readonly state: State;
  /** As the dialogue counts, for which the pieces of one utterance are one turn. */
  readonly engineTurn: number;
  /** Undefined if the turn failed. */
  readonly result: TurnResult | undefined;
  /** The full sentence, if the user said a fragment. */
  readonly sentence: string | undefined;
  private readonly summaries: ReadonlyMap<string, readonly Outcome[]>;

  constructor(
    /** Start-up is 0, and has no turn. */
    readonly number: number,
    readonly turn: Turn | undefined,
    dialogue: Dialogue,
    summaries: readonly string[],
    private readonly failure?: readonly Diagnostic[],
  ) {
    this.state = dialogue.state;
    this.engineTurn = dialogue.turn;
    this.result = failure ? undefined : dialogue.last;
    this.sentence = failure || turn?.user === undefined ? undefined : dialogue.best(READING.sentence);
    this.summaries = new Map(summaries.map((name) => [name, dialogue.marginal(name)]));
  }

  get trace(): readonly RoundTrace[] {
    return this.result?.trace ?? [];
  }

  get problems(): readonly Diagnostic[] {
    return this.failure ?? this.result?.warnings ?? [];
  }

  /** What the system said of its own accord. */
  get replies(): readonly string[] {
    return this.result?.said.slice(this.turn?.system?.trim() ? 1 : 0) ?? [];
  }

  names(): string[] {
    return [...new Set([...this.state.variables.keys(), ...this.summaries.keys()])];
  }

  marginal(name: string): readonly Outcome[] {
    return this.summaries.get(name) ?? marginalOf(this.state.variables.get(name));
  }
}
