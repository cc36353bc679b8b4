import { localDay } from "../../base/day.ts";
import { fail } from "../../base/diagnostic.ts";
import type { Turn } from "../../base/turn.ts";
import { Beliefs, type Compiled } from "./beliefs.ts";
import { type DialogueEvents, type Listener, Listeners } from "./events.ts";
import { checkTurn } from "./input.ts";
import { Ledger, type StoredLedger } from "./ledger.ts";
import type { WorldEffect } from "./module.ts";
import type { Moment } from "./moment.ts";
import { checkChoice, type EffectMode, type HostOptions, type Identity } from "./options.ts";
import { TurnResult } from "./result.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { Step } from "./step.ts";
import type { RunOptions } from "./turn-run.ts";
import { UndoHistory } from "./undo-history.ts";

const NO_RESULT = new TurnResult([], false, [], [], [], [], undefined);
const IDLE = Promise.resolve();

/** One dialogue on a loaded domain. Made by `Domain.start` and `Domain.restore`. */
export class Dialogue extends Beliefs {
  /** Of the latest turn, or of start-up. */
  last = NO_RESULT;
  /** See `HostOptions`. It may be changed between turns. */
  effects: EffectMode;
  /** @internal Made at the first effect. It is no part of a moment, since no effect can be undone. */
  ledger: Ledger | undefined;
  private readonly runOptions: RunOptions;
  private readonly undoHistory: UndoHistory | undefined;
  private queue = IDLE;
  private readonly listeners = new Listeners();

  /** @internal */
  constructor(compiled: Compiled, identity: Identity, moment: Moment, options: HostOptions, ledger?: StoredLedger) {
    super(compiled, identity, moment);
    const { explain = false, history = 0, effects = "perform", wizard, clock = localDay } = options;
    checkChoice("effects", effects, ["perform", "defer", "skip"]);
    this.runOptions = { planner: identity.planner, explore: identity.explore, explain, wizard, clock };
    this.undoHistory = history > 0 ? new UndoHistory(history) : undefined;
    this.effects = effects;
    this.ledger = ledger && new Ledger(identity.id, ledger);
  }

  /** The number of the latest turn. Start-up is 0. */
  get turn(): number {
    return this.moment.turn;
  }

  /** The day of the latest turn, as YYYY-MM-DD. */
  get today(): string {
    return this.moment.day.today;
  }

  /** The deferred effects whose outcomes it waits for. A snapshot holds them. */
  get awaited(): readonly WorldEffect[] {
    return this.moment.awaited;
  }

  /** Turns run one after the other, in the order of the calls. One that fails leaves the dialogue as it was. */
  send(turn: Turn): Promise<TurnResult> {
    // Never started at once, so that a turn sent by a module or a listener finds this one in the queue.
    const result = this.queue.then(() => this.step(turn));
    const release = () => {
      if (this.queue === queue) this.queue = IDLE;
    };
    const queue = result.then(release, release);
    this.queue = queue;
    return result;
  }

  private async step(turn: Turn): Promise<TurnResult> {
    checkTurn(turn);
    const runOptions = turn.planner ? { ...this.runOptions, planner: true } : this.runOptions;
    const step = new Step(this, this.compiled, runOptions, this.moment, turn);
    const moment = await step.take();
    const result = step.result(this.last);
    // Nothing below awaits, so no snapshot can hold the ledger's new counts without the new moment.
    step.effectRunner?.commit();
    // The partial turns of one utterance share a turn number, and are undone together.
    if (this.moment.turn >= 0 && moment.turn > this.moment.turn) this.undoHistory?.add(this.moment, this.last);
    if (step.effectRunner?.actor !== undefined) this.undoHistory?.markIrreversible(step.effectRunner.actor);
    this.moment = moment;
    this.last = result;
    this.listeners.announce(result);
    return result;
  }

  /** Goes back one turn. False if there is none to go back to. What was done to the world cannot be undone. */
  undo(): boolean {
    if (this.queue !== IDLE) fail("bad-turn", "A turn is still running, so nothing can be undone yet.");
    const previous = this.undoHistory?.back();
    if (previous) [this.moment, this.last] = previous;
    return previous !== undefined;
  }

  /** Returns a function that removes the listener. */
  on<E extends keyof DialogueEvents>(event: E, listener: Listener<E>): () => void {
    return this.listeners.add(event, listener);
  }

  /** Plain JSON, from which `Domain.restore` goes on exactly as this dialogue would. */
  snapshot(): Snapshot {
    // A copy, so that nothing done to it can reach the dialogue.
    return structuredClone(this.stored);
  }

  /** The snapshot as JSON text, which is quicker to make. */
  snapshotText(): string {
    return JSON.stringify(this.stored);
  }

  private get stored(): Snapshot {
    return snapshotOf(this.identity, this.moment, this.ledger?.stored, this.compiled.definition);
  }
}
