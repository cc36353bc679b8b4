import { fail } from "../../base/diagnostic.ts";
import { fitted } from "../../base/lists.ts";
import type { Turn } from "../../base/turn.ts";
import { Beliefs, type Compiled } from "./beliefs.ts";
import { type DialogueEvents, type Listener, Listeners } from "./events.ts";
import { appended, checkTurn, hypothesesOf } from "./input.ts";
import { Ledger, type StoredLedger } from "./ledger.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";
import { blankMoment, type Moment, momentAfter, worldAt } from "./moment.ts";
import { checkChoice, type HostOptions, type Identity } from "./options.ts";
import { Past } from "./past.ts";
import { TurnResult } from "./result.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { type Conduct, TurnRun } from "./turn-run.ts";

const NO_RESULT = new TurnResult([], false, [], [], [], undefined);
const NO_EFFECTS: readonly WorldEffect[] = [];
const IDLE = Promise.resolve();

/** One dialogue on a loaded domain. Made by `Domain.start` and `Domain.restore`. */
export class Dialogue extends Beliefs {
  /** Of the latest turn, or of start-up. */
  last = NO_RESULT;
  /** See `HostOptions`. It may be changed between turns. */
  effects: "perform" | "defer";
  /** @internal Made at the first effect. It is no part of a moment, since no effect can be undone. */
  ledger: Ledger | undefined;
  private readonly conduct: Conduct;
  private readonly past: Past | undefined;
  private queue = IDLE;
  private readonly listeners = new Listeners();

  /** @internal */
  constructor(compiled: Compiled, identity: Identity, moment: Moment, options: HostOptions, ledger?: StoredLedger) {
    super(compiled, identity, moment);
    const { explain = false, history = 0, effects = "perform", wizard } = options;
    checkChoice("effects", effects, ["perform", "defer"]);
    this.conduct = { planner: identity.planner, explore: identity.explore, explain, wizard };
    this.past = history > 0 ? new Past(history) : undefined;
    this.effects = effects;
    this.ledger = ledger && new Ledger(identity.id, ledger);
  }

  /** The number of the latest turn. Start-up is 0. */
  get turn(): number {
    return this.moment.turn;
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
    const { partial } = this.moment;
    const revises = partial !== undefined && turn.user !== undefined && turn.partial !== "start";
    let before = revises ? partial.before : this.moment;
    let asked: readonly AskedEffect[] = NO_EFFECTS;
    // Any other input ends the utterance in progress, except a restart, which gives it up.
    if (partial && !revises && !turn.restart) {
      before = { ...before, partial: undefined };
      asked = partial.effects;
    }
    let [after, run]: [Moment, TurnRun?] = [before];
    if (!(partial && turn.commit && Object.keys(turn).length === 1)) {
      const starts = turn.restart || before.turn < 0;
      if (starts) before = this.beginning();
      let heard = turn.user === undefined ? undefined : hypothesesOf(turn.user);
      if (heard && revises && turn.partial === "append") heard = appended(partial.hypotheses, heard);

      const { inference, today } = this.identity;
      const conduct = turn.planner ? { ...this.conduct, planner: true } : this.conduct;
      run = new TurnRun(this.compiled, worldAt(this.compiled, before, inference, today), conduct);
      if (starts) this.declare(run);
      run.receive(turn, heard, before.chosen);
      await run.run();
      const decided = run.plans.length > 0 || turn.reward !== undefined;
      after = momentAfter(run.world, before, decided ? run.chosen : before.chosen);
      if (heard && turn.partial && !turn.commit) {
        const { approximate } = run.world.network;
        after = { ...after, partial: { before, hypotheses: heard, effects: run.effects, approximate } };
      } else if (run.effects.length > 0) asked = [...asked, ...run.effects];
    }
    if (asked.length === 0) return this.arrive(after, run, NO_EFFECTS);
    this.ledger ??= new Ledger(this.identity.id);
    const [effects, commit] = this.ledger.name(asked);
    if (this.effects === "perform") await this.ledger.perform(effects, this.compiled.modules);
    // With no wait between the two, no snapshot has the one without the other.
    commit();
    return this.arrive(after, run, effects);
  }

  private beginning(): Moment {
    const { moment, identity, compiled } = this;
    return moment.turn < 0 ? moment : blankMoment(identity.seed, moment.turn, compiled.parameters);
  }

  private declare(run: TurnRun): void {
    for (const declared of this.compiled.definition.variables.values()) {
      if (declared.kind === "continuous") run.cycle.announced.push(declared.name);
      else run.update(declared.name, declared.outcomes);
    }
  }

  private arrive(moment: Moment, run: TurnRun | undefined, effects: readonly WorldEffect[]): TurnResult {
    const result = run
      ? new TurnResult(
          fitted(run.said),
          run.world.network.approximate,
          run.world.warnings,
          effects,
          run.plans,
          run.trace,
        )
      : new TurnResult([], this.moment.partial?.approximate ?? false, [], effects, [], this.last.trace);
    // The steps of one utterance have one number, and are undone together.
    if (this.moment.turn >= 0 && moment.turn > this.moment.turn) this.past?.add(this.moment, this.last);
    if (effects.length > 0) this.past?.close(effects[0].module);
    this.moment = moment;
    this.last = result;
    this.listeners.announce(result);
    return result;
  }

  /** Goes back one turn. False if there is none to go back to. What was done to the world cannot be undone. */
  undo(): boolean {
    if (this.queue !== IDLE) fail("bad-turn", "A turn is still running, so nothing can be undone yet.");
    const previous = this.past?.back();
    if (previous) [this.moment, this.last] = previous;
    return previous !== undefined;
  }

  /** Returns the function that ends the listening. */
  on<E extends keyof DialogueEvents>(event: E, listener: Listener<E>): () => void {
    return this.listeners.add(event, listener);
  }

  /** Plain JSON, from which `Domain.restore` goes on exactly as this dialogue would. */
  snapshot(): Snapshot {
    return snapshotOf(this.identity, this.moment, this.ledger?.stored, this.compiled.definition);
  }
}
