import { fixedAt, type Parameters } from "../../base/continuous.ts";
import { readValue } from "../../base/read-value.ts";
import type { Turn } from "../../base/turn.ts";
import { atom, booleanValue, NONE, numberValue, setValue, textValue, type Value } from "../../base/value.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { certain, type Outcomes } from "../network/variable.ts";
import { drawPoint } from "../parameters/draws.ts";
import { Decision } from "../planning/decision.ts";
import { hasParameters, learnFromReward, learnFromWizard, type Utility, utilityOf } from "../planning/feedback.ts";
import type { Dependents } from "../planning/observations.ts";
import { act, Planner } from "../planning/planner.ts";
import { Cycle } from "../runtime/cycle.ts";
import type { Applied, Plan, RoundTrace } from "../runtime/trace.ts";
import type { Engine, TurnWorld } from "../runtime/world.ts";
import { type Hypotheses, utteranceOutcomes, variableOf, writtenOutcomes } from "./input.ts";
import type { Performed } from "./module.ts";
import type { AskedEffect, ModuleHost, Requests } from "./module-host.ts";
import { type Actions, type DecisionReport, reportOf } from "./result.ts";

/** Picks the actions in place of the planner. Undefined leaves this decision to the planner. */
export type Wizard = (decision: DecisionReport) => Actions | undefined | Promise<Actions | undefined>;

export interface Runtime extends Engine {
  readonly definition: Definition;
  readonly modules: ModuleHost;
  readonly dependents: () => Dependents;
}

export interface RunOptions {
  /** False for a recording, in which the planner stays silent. */
  readonly planner: boolean;
  /** Act on one draw of the parameters each turn, as learning from rewards needs. */
  readonly explore: boolean;
  readonly explain: boolean;
  readonly wizard: Wizard | undefined;
  readonly clock: () => string;
}

export function drawParameters({ state, network }: TurnWorld): Parameters {
  return new Map(
    [...state.parameters].map(([name, distribution]) => [name, fixedAt(drawPoint(distribution, network.rng))]),
  );
}

/** One turn, from its input to the end of its last round. It works on a copy, so a failure changes nothing. */
export class TurnRun implements Requests {
  readonly said: string[] = [];
  readonly effects: AskedEffect[] = [];
  setByModules: Set<string> | undefined = undefined;
  readonly plans: Plan[] = [];
  readonly trace: RoundTrace[] | undefined;
  /** The utility of the turn's first choice that has parameters. */
  chosen: Utility | undefined = undefined;
  readonly cycle: Cycle;
  private wizardActions: Actions | undefined = undefined;
  private planner: Planner | undefined = undefined;
  /** At start-up, the initial values, until the first round has taken them. */
  private initial: ReadonlyMap<string, unknown> | undefined = undefined;

  constructor(
    private readonly runtime: Runtime,
    readonly world: TurnWorld,
    private readonly runOptions: RunOptions,
    /** See `Moment`. */
    public changed: readonly string[],
  ) {
    this.trace = runOptions.explain ? [] : undefined;
    this.cycle = new Cycle(world, this.trace);
  }

  declare(): void {
    for (const declared of this.runtime.definition.variables.values()) {
      if (declared.kind === "continuous") this.cycle.updatedParameters.push(declared.name);
      else this.update(declared.name, declared.outcomes);
    }
    this.initial = new Map(this.cycle.pending);
  }

  private update(name: string, outcomes: Outcomes<Value>): void {
    this.cycle.pending.set(name, variableOf(this.world.network, name, outcomes));
  }

  receive(turn: Turn, heard: Hypotheses | undefined, rewarded: Utility | undefined): void {
    const { settings } = this.world;
    if (turn.reward !== undefined && rewarded) learnFromReward(this.world, rewarded, turn.reward);
    if (heard) this.update(settings.user, utteranceOutcomes(heard));
    if (turn.system !== undefined) this.hearSystem(turn.system, turn.asks);
    if (turn.set) for (const [name, value] of Object.entries(turn.set)) this.update(name, writtenOutcomes(name, value));
    if (turn.silence !== undefined) this.cycle.pending.set("silence^t", certain(numberValue(turn.silence)));
    if (turn.interruption !== undefined)
      this.cycle.pending.set("interruption^t", certain(textValue(turn.interruption)));
    this.wizardActions = turn.wizard;
  }

  private hearSystem(words: string, asks: Turn["asks"]): void {
    const { pending } = this.cycle;
    this.update(this.world.settings.system, utteranceOutcomes([[words, 1]]));
    pending.set("recorded^t", certain(booleanValue(true)));
    if (asks !== undefined) pending.set("asks^t", certain(setValue([asks].flat().map((name) => atom(name)))));
  }

  /** The module has a round to itself, so that the trace shows what it read and set. */
  report(module: string, outcome: Performed): Promise<void> | undefined {
    this.cycle.pending.set("performed^t", certain(textValue(module)));
    this.cycle.startRound();
    return this.runtime.modules.report(this.cycle, module, outcome, this);
  }

  async run(): Promise<void> {
    const { cycle, runOptions, world } = this;
    for (let updated = this.startRound(); updated; updated = this.startRound()) {
      if (updated.includes(world.settings.system)) this.say();
      const utilities = cycle.applyModels(updated, runOptions.planner || this.wizardActions !== undefined);
      this.setByModules = undefined;
      const told = this.runtime.modules.tell(cycle, updated, this);
      if (told) await told;
      const deciding = utilities.length > 0 && this.decide(utilities);
      if (deciding) await deciding;
    }
  }

  private startRound(): readonly string[] | undefined {
    const { cycle, wizardActions } = this;
    // The wizard acted although no rule asked for a decision.
    if (wizardActions && cycle.pending.size === 0) {
      for (const [action, value] of Object.entries(wizardActions)) cycle.pending.set(action, certain(readValue(value)));
      this.wizardActions = undefined;
    }
    this.noteChanges();
    return cycle.startRound();
  }

  private noteChanges(): void {
    const { variables } = this.runtime.definition;
    for (const name of this.cycle.pending.keys()) {
      if (!variables.has(name) || this.changed.includes(name)) continue;
      if (this.cycle.pending.get(name) !== this.initial?.get(name)) this.changed = [...this.changed, name];
    }
    this.initial = undefined;
  }

  private say(): void {
    const value = this.world.variables.get(this.world.settings.system)?.likeliest() ?? NONE;
    if (value !== NONE && value.text !== "") this.said.push(value.text);
  }

  /** Step 5 of a round. Returns a promise only if a wizard is asked. */
  private decide(utilities: readonly Applied[]): Promise<void> | undefined {
    const { cycle, runOptions, world, wizardActions } = this;
    const decision = new Decision(world, utilities);
    const replaced = wizardActions && decision.actions.some((action) => Object.hasOwn(wizardActions, action));
    const answered =
      this.setByModules !== undefined && decision.actions.every((action) => this.setByModules?.has(action));
    const userSpeaks = world.variables.get(world.settings.floor)?.likeliest().key === "user";
    const silent = !runOptions.planner || userSpeaks || answered;
    if (decision.actions.length === 0 || (silent && !replaced)) return undefined;
    this.planner ??= new Planner(this.runtime.dependents, runOptions.explore ? drawParameters(world) : undefined);
    const plan = this.planner.plan(cycle, decision);
    if (replaced) this.wizardActions = undefined;
    if (replaced || !runOptions.wizard) return this.carryOut(decision, plan, replaced ? wizardActions : undefined);
    return Promise.resolve(runOptions.wizard(reportOf(plan))).then((actions) => this.carryOut(decision, plan, actions));
  }

  private carryOut(decision: Decision, planned: Plan, wizard: Actions | undefined): undefined {
    const { cycle, world } = this;
    const plan = wizard ? this.overruled(decision, planned, wizard) : planned;
    this.plans.push(plan);
    if (cycle.round) cycle.round.plan = plan;
    if (!this.chosen && world.state.parameters.size > 0) {
      const utility = utilityOf(decision.effectsFor(plan.chosen), 0);
      if (hasParameters(utility)) this.chosen = utility;
    }
    // The planner overrides rules, but not a module: that would drop its answer, and ask it again for ever.
    const answers =
      !wizard && this.setByModules ? [...cycle.pending].filter(([name]) => this.setByModules?.has(name)) : [];
    act(cycle, plan.actions, plan.chosen);
    for (const [name, answer] of answers) cycle.pending.set(name, answer);
  }

  private overruled(decision: Decision, planned: Plan, wizard: Actions): Plan {
    const picked = new Map(Object.entries(wizard).map(([action, value]) => [action, readValue(value)]));
    for (const [action, value] of picked) decision.propose(decision.position(action), value);
    const { actions } = decision;
    const chosen = actions.map((action) => picked.get(action) ?? NONE);
    const { horizon } = this.world.settings;
    const options = decision
      .choices()
      .map((choice) => (this.planner as Planner).evaluate(this.cycle, decision, choice, horizon));
    const utilities = options.map(({ choice, future }) => utilityOf(decision.effectsFor(choice), future));
    const position = options.findIndex(({ choice }) => choice.every(({ key }, i) => key === chosen[i].key));
    learnFromWizard(this.world, utilities[position], utilities);
    return { ...planned, actions, options, chosen, by: "wizard" };
  }
}
