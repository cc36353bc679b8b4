import { type Diagnostic, fail } from "../base/diagnostic.ts";
import { validated } from "../base/json.ts";
import { Rng } from "../base/rng.ts";
import type { Turn } from "../base/turn.ts";
import { NONE } from "../base/value.ts";
import { validate } from "../generated/turn.js";
import { Network } from "../network/network.ts";
import type { Parameters } from "../parameters/continuous.ts";
import { match } from "../patterns/match.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Definition } from "../rules/read-domain.ts";
import type { State } from "../runtime/state.ts";
import { appended, hypothesesOf } from "./input.ts";
import type { Outcome, WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";
import { blankMoment, type Moment, momentAfter, worldAt } from "./moment.ts";
import type { HostOptions, Identity } from "./options.ts";
import { ABSENT, jointOf, marginalOf, summaryOf } from "./queries.ts";
import { TurnResult } from "./result.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { type Conduct, type Runtime, TurnRun } from "./turn-run.ts";

/** A domain, ready to run. */
export interface Compiled extends Runtime {
  readonly definition: Definition;
  readonly parameters: Parameters;
  readonly hidden: readonly Pattern[];
}

export interface JointOutcome {
  /** Null is None. */
  readonly values: readonly (string | null)[];
  readonly probability: number;
}

export interface DialogueEvents {
  /** Each thing that the system says. */
  readonly say: string;
  readonly warning: Diagnostic;
  readonly effect: WorldEffect;
  /** After the others of its turn. */
  readonly turn: TurnResult;
}

type Listener<E extends keyof DialogueEvents> = (event: DialogueEvents[E]) => void;

const NO_RESULT = new TurnResult([], false, [], [], [], undefined);
const NO_EFFECTS: readonly WorldEffect[] = [];

/** One dialogue on a loaded domain. Made by `Domain.start` and `Domain.restore`. */
export class Dialogue {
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
  private listeners: readonly (readonly [keyof DialogueEvents, Listener<never>])[] = [];

  constructor(
    private readonly compiled: Compiled,
    readonly identity: Identity,
    private moment: Moment,
    { explain = false, history = 0, effects = "perform", wizard }: HostOptions,
  ) {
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
    if (this.listeners.length > 0) this.announce(result);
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
    const entry = [event, listener] as const;
    this.listeners = [...this.listeners, entry];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== entry);
    };
  }

  private announce(result: TurnResult): void {
    const events = { warning: result.warnings, say: result.said, effect: result.effects, turn: [result] };
    for (const [event, all] of Object.entries(events)) {
      for (const each of all)
        for (const [heard, listener] of this.listeners) if (heard === event) listener(each as never);
    }
  }

  /** The discrete variables and summaries, without those that the domain hides unless `all` are asked for. */
  names(all = false): string[] {
    const { hidden, definition } = this.compiled;
    const names = [...this.moment.state.variables.keys()];
    for (const { name, of } of definition.summaries) if (names.some((other) => match(of, other))) names.push(name);
    return all || hidden.length === 0 ? names : names.filter((name) => !hidden.some((pattern) => match(pattern, name)));
  }

  /** Likeliest first, None left out. */
  marginal(name: string): Outcome[] {
    const { variables } = this.moment.state;
    const variable = variables.get(name);
    const summary = variable ? undefined : this.compiled.definition.summaries.find((each) => each.name === name);
    if (!summary) return marginalOf(variable);
    const members = [...variables].filter(([other]) => match(summary.of, other)).map(([, member]) => member);
    return members.length === 0 ? [] : summaryOf(this.scratch(), members);
  }

  /** The likeliest value, unless that is None. */
  best(name: string): string | undefined {
    const variable = this.moment.state.variables.get(name);
    if (!variable) return this.marginal(name)[0]?.value;
    return variable.likeliest() === NONE ? undefined : variable.likeliest().text;
  }

  /** Likeliest first. */
  joint(names: readonly string[]): JointOutcome[] {
    const variables = names.map((name) => this.moment.state.variables.get(name) ?? ABSENT);
    return jointOf(this.scratch(), variables)
      .outcomes()
      .map(([values, probability]) => ({
        values: values.map((value) => (value === NONE ? null : value.text)),
        probability,
      }))
      .sort((a, b) => b.probability - a.probability);
  }

  parameters(): Parameters {
    return this.moment.state.parameters;
  }

  /** The network behind the variables, for tools that draw it. Not to be changed. */
  get state(): State {
    return this.moment.state;
  }

  /** Plain JSON, from which `Domain.restore` goes on exactly as this dialogue would. */
  snapshot(): Snapshot {
    return snapshotOf(this.identity, this.moment, this.compiled.definition);
  }

  /** A query has a network of its own, so that asking changes nothing. */
  private scratch(): Network {
    const { nextId, rng } = this.moment;
    const inference = this.identity.inference === "exact" ? "exact" : "auto";
    return new Network(nextId, { inference, samples: this.compiled.settings.samples }, Rng.restored(rng));
  }
}
