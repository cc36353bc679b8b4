import { checkedDay } from "../../base/day.ts";
import { fail } from "../../base/diagnostic.ts";
import { EMPTY, shrinkToFit } from "../../base/lists.ts";
import type { Turn } from "../../base/turn.ts";
import { mayBeOff } from "../network/network.ts";
import type { Compiled } from "./beliefs.ts";
import { EffectRunner } from "./effect-runner.ts";
import { appended, type Hypotheses, hypothesesOf } from "./input.ts";
import { Ledger } from "./ledger.ts";
import type { Performed } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";
import { blankMoment, type Day, type Moment, momentAfter, type PartialUtterance, worldAt } from "./moment.ts";
import type { EffectMode, Identity } from "./options.ts";
import { TurnResult } from "./result.ts";
import { type RunOptions, TurnRun } from "./turn-run.ts";

/** What a step needs of its dialogue. */
interface Owner {
  readonly identity: Identity;
  readonly effects: EffectMode;
  ledger: Ledger | undefined;
}

/** The way from one moment to the next: the rounds on a turn's input, its effects, and the rounds on their outcomes. */
export class Step {
  /** Made at the first effect or outcome. */
  effectRunner: EffectRunner | undefined = undefined;
  private readonly runs: TurnRun[] = [];

  constructor(
    private readonly owner: Owner,
    private readonly compiled: Compiled,
    private readonly runOptions: RunOptions,
    private readonly from: Moment,
    private readonly turn: Turn,
  ) {}

  async take(): Promise<Moment> {
    const { from, turn } = this;
    const { partial } = from;
    if (turn.outcomes?.some(({ id }) => id !== undefined)) return this.resume();
    const revised = turn.user !== undefined && turn.partial !== "start" ? partial : undefined;
    let before = revised ? revised.before : from;
    let asked: readonly AskedEffect[] = EMPTY;
    // Any other input ends the utterance in progress, except a restart, which gives it up.
    if (partial && !revised && !turn.restart) {
      before = { ...before, partial: undefined };
      const { onlyCommits } = this;
      // An outcome must be known before the next input is read. Other effects wait until that has succeeded.
      if (onlyCommits || partial.effects.some((effect) => this.compiled.modules.awaitsOutcome(effect))) {
        before = await this.ensureEffectRunner().run(before, partial.effects);
      } else asked = partial.effects;
      if (onlyCommits) return before;
    }
    const { seed } = this.owner.identity;
    if (turn.restart && from.turn >= 0) before = blankMoment(seed, from.turn, this.compiled.parameters, from.day);
    // A revised utterance keeps the day on which it began.
    before = this.withDay(before, revised && from.day);
    const heard = this.heard(revised);
    const run = this.runFrom(before);
    if (turn.restart) run.declare();
    run.receive(turn, heard, before.chosen);
    await run.run();
    const decided = run.plans.length > 0 || turn.reward !== undefined;
    let after = momentAfter(run.world, before, decided ? run.chosen : before.chosen, run.changed);
    if (heard && turn.partial && !turn.commit) {
      after = { ...after, partial: { before, hypotheses: heard, effects: run.effects } };
    } else if (run.effects.length > 0) asked = [...asked, ...run.effects];
    return asked.length === 0 ? after : this.ensureEffectRunner().run(after, asked);
  }

  /** `last` is the previous result. A turn that only commits an utterance keeps its trace. */
  result(last: TurnResult): TurnResult {
    const { runs } = this;
    const [effects, outcomes] = [this.effectRunner?.effects ?? EMPTY, this.effectRunner?.outcomes ?? EMPTY];
    const all = <T>(of: (run: TurnRun) => readonly T[]) => (runs.length === 1 ? of(runs[0]) : runs.flatMap(of));
    const earlier = this.onlyCommits ? last : undefined;
    return new TurnResult(
      shrinkToFit(all(({ said }) => said)),
      runs.length === 0 ? mayBeOff(this.from) : runs.some(({ world }) => world.network.isApproximate),
      all(({ world }) => world.warnings),
      effects,
      outcomes,
      all(({ plans }) => plans),
      this.runOptions.explain ? [...(earlier?.trace ?? []), ...all(({ trace }) => trace ?? [])] : undefined,
    );
  }

  /** Whether the input only commits the utterance in progress, which starts no new turn. */
  private get onlyCommits(): boolean {
    const { from, turn } = this;
    if (!from.partial || !turn.commit) return false;
    return Object.keys(turn).every((key) => key === "commit" || key === "outcomes");
  }

  /** The outcomes of deferred effects are a turn, so that a store can tell the snapshots before and after it apart. */
  private resume(): Promise<Moment> {
    const { from } = this;
    if (from.partial) fail("bad-turn", "An utterance is in progress, so an outcome must wait for its commit.");
    return this.ensureEffectRunner().resume({ ...this.withDay(from), turn: from.turn + 1 });
  }

  private heard(revised: PartialUtterance | undefined): Hypotheses | undefined {
    const { user, partial } = this.turn;
    const heard = user === undefined ? undefined : hypothesesOf(user);
    return heard && revised && partial === "append" ? appended(revised.hypotheses, heard) : heard;
  }

  private withDay(moment: Moment, kept?: Day): Moment {
    const { today } = this.turn;
    if (today !== undefined) return { ...moment, day: { today, fixed: true } };
    if (kept) return { ...moment, day: kept };
    if (moment.day.fixed || moment.turn < 0) return moment;
    const now = this.runOptions.clock();
    return now === moment.day.today ? moment : { ...moment, day: { today: checkedDay(now), fixed: false } };
  }

  private runFrom(moment: Moment): TurnRun {
    const { compiled, owner, runOptions } = this;
    const run = new TurnRun(compiled, worldAt(compiled, moment, owner.identity.inference), runOptions, moment.changed);
    this.runs.push(run);
    return run;
  }

  private ensureEffectRunner(): EffectRunner {
    const { owner, compiled, turn } = this;
    owner.ledger ??= new Ledger(owner.identity.id);
    this.effectRunner ??= new EffectRunner(
      owner.ledger,
      compiled.modules,
      owner.effects,
      turn.outcomes ?? EMPTY,
      (...given) => this.react(...given),
    );
    return this.effectRunner;
  }

  /** Reports an effect's outcome to its module, and runs the rounds that follow under the same turn number. */
  private async react(moment: Moment, module: string, outcome: Performed): Promise<[Moment, readonly AskedEffect[]]> {
    const run = this.runFrom({ ...moment, turn: moment.turn - 1 });
    await run.report(module, outcome);
    await run.run();
    return [momentAfter(run.world, moment, moment.chosen ?? run.chosen, run.changed), run.effects];
  }
}
