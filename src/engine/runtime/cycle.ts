import { InputError, warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Value } from "../../base/value.ts";
import { type Rule, ruleName } from "../../language/rules/rule.ts";
import { applyInstance } from "../grounding/application.ts";
import type { ModelGrounder } from "../grounding/program.ts";
import type { Variable } from "../network/variable.ts";
import { PREDICTION } from "./agreement.ts";
import { isTemporary, reduce } from "./reduce.ts";
import type { Applied, RoundTrace } from "./trace.ts";
import { Updates } from "./updates.ts";
import type { TurnWorld } from "./world.ts";

const MOST_UPDATES = 10;
const STEPS_PER_INSTANCE = 10;
const NO_NAMES: readonly string[] = [];

/** Adds the rule's name and place to an `InputError`. Other errors pass unchanged. */
function attributedTo(cause: unknown, rule: Rule): unknown {
  if (!(cause instanceof InputError)) return cause;
  const named = cause.diagnostics.map((each) => ({ ...each, message: `In ${ruleName(rule)}: ${each.message}` }));
  return new InputError(named, { cause: cause.cause }).at(rule.span);
}

/** The rounds of one turn (docs/rules.md). Its owner runs the modules and the planner between them. */
export class Cycle {
  pending = new Map<string, Variable<Value>>();
  /** Continuous variables that count as updated, as they do at start-up. */
  readonly updatedParameters: string[] = [];
  /** Of the round in progress, if the turn is traced. */
  round: RoundTrace | undefined = undefined;
  private likelihoods: readonly Variable<number>[] = [];
  private temporaries: readonly string[] = NO_NAMES;
  private readonly history: (readonly string[])[] = [];
  private counts: Map<string, number> | undefined = undefined;
  private readonly pastUpdates: Updates[] = [];

  constructor(
    readonly world: TurnWorld,
    private readonly trace?: RoundTrace[],
  ) {}

  /** A copy to try things on, with the same updates pending. */
  fork(): Cycle {
    const fork = new Cycle(this.world.fork());
    fork.pending = new Map(this.pending);
    fork.likelihoods = this.likelihoods;
    fork.temporaries = this.temporaries;
    return fork;
  }

  /** Step 1 of a round. Returns the names that were updated, or undefined when the turn is over. */
  startRound(): readonly string[] | undefined {
    const { world, pending, likelihoods } = this;
    for (const name of this.temporaries) world.variables.delete(name);
    this.temporaries = NO_NAMES;
    if (pending.size + likelihoods.length + this.updatedParameters.length === 0 || this.isLooping()) {
      world.namesChanged();
      return undefined;
    }
    const before = this.trace && new Map(world.variables);
    this.pending = new Map();
    this.likelihoods = [];
    const updated = reduce(world, pending, likelihoods);
    if (this.updatedParameters.length > 0) updated.push(...this.updatedParameters.splice(0));
    if (updated.some(isTemporary)) this.temporaries = updated.filter(isTemporary);
    this.history.push(updated);
    if (before) this.record(pending, likelihoods, before);
    return updated;
  }

  private record(
    updated: ReadonlyMap<string, Variable<Value>>,
    likelihoods: readonly Variable<number>[],
    before: ReadonlyMap<string, Variable<Value>>,
  ): void {
    const predictions = new Map<string, Variable<Value>>();
    for (const name of updated.keys()) {
      const prediction = before.get(name + PREDICTION);
      if (prediction) predictions.set(name, prediction);
    }
    const state = this.world.state.copy();
    this.round = {
      updated,
      predictions,
      likelihoods,
      today: this.world.today,
      state,
      models: [],
      blocked: [],
      applied: [],
      modules: new Map(),
      moduleReads: new Map(),
      notes: [],
      plan: undefined,
    };
    this.trace?.push(this.round);
  }

  private isLooping(): boolean {
    const { history } = this;
    if (history.length < MOST_UPDATES) return false;
    enforce("rounds", history.length, "This turn");
    const counts = this.counts ?? new Map<string, number>();
    for (const names of this.counts ? history.slice(-1) : history) {
      for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    this.counts = counts;
    const looping = [...this.pending.keys()].find((name) => (counts.get(name) ?? 0) >= MOST_UPDATES);
    if (looping === undefined) return false;
    const inLoop = ([name]: [string, unknown]) => (counts.get(name) ?? 0) >= MOST_UPDATES - 1;
    const updates = this.pastUpdates.flatMap(({ byName }) => [...byName].filter(inLoop));
    const rules = [...new Set(updates.flatMap(([, update]) => update.rules))];
    const culprits = rules.length > 0 ? ` The loop runs through ${rules.map(ruleName).join(", ")}.` : "";
    const message = `${looping} was updated ${MOST_UPDATES} times in one turn, so the turn was ended.${culprits}`;
    this.world.warnings.push(warning("update-loop", message, rules[0]?.span));
    return true;
  }

  /**
   * Step 3 of a round. New values become pending. Utility rules are applied and returned only if the caller `decides`,
   * or a model may block.
   */
  applyModels(updated: readonly string[], decides: boolean): readonly Applied[] {
    const { world, round } = this;
    const utilities: Applied[] = [];
    const models = world.engine.program.triggeredBy(updated);
    if (models.length === 0) return utilities;
    const updates = new Updates(world);
    const mayBlock = models.some(({ model }) => model.blocking);
    let blocked = false;
    for (const grounder of models) {
      const { model } = grounder;
      if (blocked) {
        round?.blocked.push(model);
        continue;
      }
      round?.models.push(model);
      this.applyModel(grounder, updates, decides || mayBlock ? utilities : undefined);
      blocked = model.blocking && (!updates.isEmpty || utilities.some(proposesAction));
    }
    for (const [name, update] of updates.byName) {
      try {
        this.pending.set(name, updates.newValue(name, update));
      } catch (cause) {
        throw attributedTo(cause, update.rules[0]);
      }
    }
    this.likelihoods = updates.likelihoods;
    if (this.history.length > 1) this.pastUpdates.push(updates);
    return utilities;
  }

  private applyModel(grounder: ModelGrounder, updates: Updates, utilities: Applied[] | undefined): void {
    const { world, round } = this;
    const { model } = grounder;
    for (const position of grounder.index.applicable(world.variables)) {
      const rule = model.rules[position];
      if (rule.kind === "utility" && !utilities) continue;
      try {
        for (const instance of grounder.grounder(position).instancesIn(world)) {
          world.spend(STEPS_PER_INSTANCE);
          const groundings = applyInstance(world, instance);
          round?.applied.push({ model, instance, groundings });
          if (rule.kind === "utility") utilities?.push({ model, instance, groundings });
          else updates.add(rule, groundings);
        }
      } catch (cause) {
        throw attributedTo(cause, rule);
      }
    }
  }

  /** False if the turn is sure to end with no prediction in the state. */
  mayPredict(): boolean {
    const pending = [...this.pending.keys()];
    const isPrediction = (name: string) => name.endsWith(PREDICTION);
    if (pending.some(isPrediction) || this.world.engine.program.triggeredBy(pending).length > 0) return true;
    for (const name of this.world.variables.keys()) if (isPrediction(name)) return true;
    return false;
  }
}

function proposesAction({ groundings }: Applied): boolean {
  return groundings.values.some(({ grounding }) => grounding?.utilities.some(({ targets }) => targets.length > 0));
}
