import { fail } from "../base/diagnostic.ts";
import { validated } from "../base/json.ts";
import type { Turn } from "../base/turn.ts";
import { validate } from "../generated/turn.js";
import { Beliefs, type Compiled } from "./beliefs.ts";
import { type DialogueEvents, type Listener, Listeners } from "./events.ts";
import { appended, hypothesesOf } from "./input.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";
import { blankMoment, type Moment, momentAfter, worldAt } from "./moment.ts";
import type { HostOptions, Identity } from "./options.ts";
import { TurnResult } from "./result.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { type Conduct, TurnRun } from "./turn-run.ts";

const NO_RESULT = new TurnResult([], false, [], [], [], undefined);
const NO_EFFECTS: readonly WorldEffect[] = [];

/** One dialogue on a loaded domain. Made by `Domain.start` and `Domain.restore`. */
export class Dialogue extends Beliefs {
  /** Of the latest turn, or of start-up. */
  last = NO_RESULT;
  /** See `HostOptions`. It may be changed between turns. */
  effects: "perform" | "defer";
  private readonly conduct: Conduct;
  private readonly depth: number;
  private readonly past: (readonly [Moment, TurnResult])[] = [];
  private queue: Promise<unknown> | undefined = undefined;
  /** Effects of a turn that then failed, which its next try must not repeat. */
  private performed: readonly string[] = [];
  private readonly listeners = new Listeners();

  /** @internal */
  constructor(compiled: Compiled, identity: Identity, moment: Moment, options: HostOptions) {
    super(compiled, identity, moment);
    const { explain = false, history = 0, effects = "perform", wizard } = options;
    this.conduct = { planner: identity.planner, explore: identity.explore, explain, wizard };
    this.depth = history;
    this.effects = effects;
  }

  /** The number of the latest turn. Start-up is 0. */
  get turn(): number {
    return this.moment.turn;
  }

  /** Turns run one after the other, in the order of the calls. One that fails leaves the dialogue as it was. */
  send(turn: Turn): Promise<TurnResult> {
    const step = () => this.step(turn);
    const result = this.queue ? this.queue.then(step) : step();
    const release = () => {
      if (this.queue === queue) this.queue = undefined;
    };
    const queue = result.then(release, release);
    this.queue = queue;
    return result;
  }

  private async step(turn: Turn): Promise<TurnResult> {
    validated(turn, validate, "turn");
    const { partial } = this.moment;
    const revises = partial !== undefined && turn.user !== undefined && turn.partial !== "start";
    if (turn.partial && turn.user === undefined) fail("bad-turn", 'A partial turn needs a "user".');
    // Any other input ends the utterance in progress, except a restart, which gives it up.
    if (partial && !revises && !turn.restart) {
      const committed = await this.commit({ ...this.moment, partial: undefined }, partial.effects, undefined);
      if (turn.commit && Object.keys(turn).length === 1) return committed;
    }
    const starts = turn.restart || this.moment.turn < 0;
    const before = starts ? this.beginning() : revises ? partial.before : this.moment;
    let heard = turn.user === undefined ? undefined : hypothesesOf(turn.user);
    if (heard && revises && turn.partial === "append") heard = appended(partial.hypotheses, heard);

    const { inference, today } = this.identity;
    const run = new TurnRun(this.compiled, worldAt(this.compiled, before, inference, today), this.conduct);
    if (starts) this.declare(run);
    run.receive(turn, heard, before.chosen);
    await run.run();
    const decided = run.plans.length > 0 || turn.reward !== undefined;
    const after = momentAfter(run.world, before, decided ? run.chosen : before.chosen);
    if (heard && turn.partial && !turn.commit) {
      return this.arrive({ ...after, partial: { before, hypotheses: heard, effects: run.effects } }, run, NO_EFFECTS);
    }
    return run.effects.length > 0 ? this.commit(after, run.effects, run) : this.arrive(after, run, NO_EFFECTS);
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

  private async commit(moment: Moment, asked: readonly AskedEffect[], run: TurnRun | undefined): Promise<TurnResult> {
    const effects = asked.map((effect, i) => ({
      ...effect,
      id: `${this.identity.id}/${moment.turn}${i > 0 ? `/${i}` : ""}`,
    }));
    for (const effect of this.effects === "perform" ? effects : []) {
      const key = JSON.stringify(effect);
      if (this.performed.includes(key)) continue;
      await this.compiled.modules.perform(effect);
      this.performed = [...this.performed, key];
    }
    this.performed = [];
    return this.arrive(moment, run, effects);
  }

  private arrive(moment: Moment, run: TurnRun | undefined, effects: readonly WorldEffect[]): TurnResult {
    const result = run
      ? new TurnResult(run.said, run.world.network.approximate, run.world.warnings, effects, run.plans, run.trace)
      : new TurnResult([], this.last.approximate, [], effects, [], this.last.trace);
    // The steps of one utterance are undone together.
    const continues = this.moment.partial !== undefined && moment.turn === this.moment.turn;
    if (
      this.depth > 0 &&
      this.moment.turn >= 0 &&
      !continues &&
      this.past.push([this.moment, this.last]) > this.depth
    ) {
      this.past.shift();
    }
    this.moment = moment;
    this.last = result;
    this.listeners.announce(result);
    return result;
  }

  /** Goes back one turn. False if there is none to go back to. What was done to the world cannot be undone. */
  undo(): boolean {
    if (this.queue) fail("bad-turn", "A turn is still running, so nothing can be undone yet.");
    const [effect] = this.last.effects;
    if (effect && this.past.length > 0) {
      fail("cannot-undo", `This turn cannot be undone: the module "${effect.module}" has acted on it.`);
    }
    const previous = this.past.pop();
    if (previous) [this.moment, this.last] = previous;
    return previous !== undefined;
  }

  /** Returns the function that ends the listening. */
  on<E extends keyof DialogueEvents>(event: E, listener: Listener<E>): () => void {
    return this.listeners.add(event, listener);
  }

  /** Plain JSON, from which `Domain.restore` goes on exactly as this dialogue would. */
  snapshot(): Snapshot {
    return snapshotOf(this.identity, this.moment, this.compiled.definition);
  }
}
