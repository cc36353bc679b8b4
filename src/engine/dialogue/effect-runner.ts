import { fail } from "../../base/diagnostic.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import type { Draft, Ledger } from "./ledger.ts";
import type { Performed, WorldEffect } from "./module.ts";
import type { AskedEffect, ModuleHost } from "./module-host.ts";
import type { Moment } from "./moment.ts";
import type { EffectMode } from "./options.ts";

/** A module that answers each failure with another try must not go on for ever. */
const LONGEST_CHAIN = 10;

/** Runs the rounds that follow an outcome. Gives the moment after them, and the effects that they asked for. */
type React = (moment: Moment, module: string, outcome: Performed) => Promise<[Moment, readonly AskedEffect[]]>;

/** An effect's id without the dialogue's id, which differs in a replay. */
const ownPart = (id: string): string => id.split("/").slice(-2).join("/");

/** The effects of one turn: it names them, has them performed, and takes their outcomes back to the dialogue. */
export class EffectRunner {
  readonly effects: WorldEffect[] = [];
  /** The outcomes of this turn's effects, as a transcript records them. */
  readonly outcomes: EffectOutcome[] = [];
  /** The first module that acted, or whose outcome arrived. */
  actor: string | undefined;
  private readonly draft: Draft = new Map();
  private readonly recorded: EffectOutcome[];

  constructor(
    private readonly ledger: Ledger,
    private readonly modules: ModuleHost,
    private readonly mode: EffectMode,
    private readonly given: readonly EffectOutcome[],
    private readonly react: React,
  ) {
    this.recorded = given.filter(({ id }) => id === undefined);
  }

  /** Takes in the outcomes of effects that earlier turns deferred. */
  async resume(from: Moment): Promise<Moment> {
    let moment = from;
    for (const outcome of this.given) {
      const { id } = outcome;
      if (id === undefined) continue;
      const effect =
        moment.awaited.find((each) => ownPart(each.id) === ownPart(id)) ??
        fail("bad-turn", `The dialogue awaits no outcome for the effect "${id}".`);
      moment = await this.follow(
        { ...moment, awaited: moment.awaited.filter((each) => each !== effect) },
        effect,
        outcome,
        1,
      );
    }
    return moment;
  }

  async run(from: Moment, asked: readonly AskedEffect[], depth = 1): Promise<Moment> {
    if (asked.length > 0 && depth > LONGEST_CHAIN) {
      fail(
        "module-failed",
        `The module "${asked[0].module}" asked for an effect after ${LONGEST_CHAIN} outcomes in a row.`,
      );
    }
    const effects = asked.map((effect) => this.ledger.name(effect, this.draft));
    const outcomes: (EffectOutcome | undefined)[] = [];
    for (const effect of effects) {
      this.actor ??= effect.module;
      this.effects.push(effect);
      outcomes.push(await this.outcomeOf(effect));
    }
    let moment = from;
    for (const [i, effect] of effects.entries()) {
      const outcome = outcomes[i];
      if (outcome) moment = await this.follow(moment, effect, outcome, depth);
      else if (this.modules.awaitsOutcome(effect)) moment = { ...moment, awaited: [...moment.awaited, effect] };
    }
    return moment;
  }

  commit(): void {
    this.ledger.commit(this.effects, this.draft);
  }

  /** Undefined if the effect is deferred, or its module has no `performed`. */
  private async outcomeOf(effect: WorldEffect): Promise<EffectOutcome | undefined> {
    const { modules, mode, recorded } = this;
    const isAwaited = modules.awaitsOutcome(effect);
    const at = isAwaited ? recorded.findIndex(({ module = effect.module }) => module === effect.module) : -1;
    let outcome: EffectOutcome | undefined;
    if (at >= 0) [outcome] = recorded.splice(at, 1);
    else if (mode === "perform") outcome = await this.ledger.perform(effect, modules);
    else if (mode === "skip" && isAwaited) outcome = {};
    if (outcome) this.outcomes.push({ module: effect.module, ...endOf(outcome) });
    return outcome;
  }

  private async follow(moment: Moment, effect: WorldEffect, outcome: EffectOutcome, depth: number): Promise<Moment> {
    this.actor ??= effect.module;
    if (outcome.error !== undefined) this.ledger.release(effect, this.draft);
    const [after, asked] = await this.react(moment, effect.module, { payload: effect.payload, ...endOf(outcome) });
    return this.run(after, asked, depth + 1);
  }
}

function endOf({ result, error }: EffectOutcome): Pick<EffectOutcome, "result" | "error"> {
  if (error !== undefined) return { error };
  return result === undefined ? {} : { result };
}
