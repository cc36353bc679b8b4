import { error, InputError } from "../../base/diagnostic.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import { keyOf, NONE } from "../../base/value.ts";
import { match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Cycle } from "../runtime/cycle.ts";
import { completed, variableOf, writtenOutcomes } from "./input.ts";
import type { MigrationContext, Module, ModuleContext, Performed, WorldEffect } from "./module.ts";
import { ABSENT, jointOf, marginalOf } from "./queries.ts";

/** An effect before its turn is committed. */
export type AskedEffect = Omit<WorldEffect, "id">;

/** Where a turn keeps what its modules asked for. */
export interface Requests {
  readonly effects: AskedEffect[];
  /** The variables that they set in this round. */
  setByModules: Set<string> | undefined;
}

/** `setTimeout` fires at once if given a longer delay. */
const LONGEST_TIMER = 2 ** 31 - 1;

function failure({ name }: Module, what: string, cause?: unknown): InputError {
  return new InputError(error("module-failed", `The module "${name}" ${what}`, undefined, "The turn was undone."), {
    cause,
  });
}

function messageOf(cause: unknown): string {
  const [problem] = cause instanceof InputError ? cause.diagnostics : [cause];
  return String((problem as Partial<Error> | undefined)?.message ?? cause);
}

function thrown(module: Module, cause: unknown): InputError {
  return failure(module, `failed: ${messageOf(cause).replace(/\.?$/, ".")}`, cause);
}

/** The module stopped waiting by itself, as `fetch` does on a signal, so its request may have got through. */
function wasGivenUp(cause: unknown): boolean {
  return ["TimeoutError", "AbortError"].includes((cause as Partial<Error> | undefined)?.name ?? "");
}

/** Calls a domain's modules, and turns their failures and stalls into errors that undo the turn. */
export class ModuleHost {
  private readonly triggers: readonly (readonly Pattern[] | undefined)[];

  constructor(
    readonly modules: readonly Module[],
    /** In milliseconds. */
    private readonly timeout: number,
  ) {
    this.triggers = modules.map(({ triggers }) => (triggers?.length ? triggers.map(namePattern) : undefined));
  }

  /** Step 4 of a round. Returns a promise only if a module did. */
  tell(cycle: Cycle, updated: readonly string[], requests: Requests, from = 0): Promise<void> | undefined {
    for (let i = from; i < this.modules.length; i++) {
      const module = this.modules[i];
      const triggers = this.triggers[i];
      if (triggers && !updated.some((name) => triggers.some((trigger) => match(trigger, name)))) continue;
      const running = this.guarded(module, () => module.update(contextOf(module, cycle, updated, requests)));
      if (running) return running.then(() => this.tell(cycle, updated, requests, i + 1));
    }
    return undefined;
  }

  /** Whether the dialogue is told how this effect ends. */
  awaitsOutcome({ module }: AskedEffect): boolean {
    return this.named(module)?.performed !== undefined;
  }

  /** Gives the outcome if the module awaits it. An end that is not known, such as a timeout, is thrown. */
  async perform({ id, module: name, payload }: WorldEffect): Promise<EffectOutcome | undefined> {
    const module = this.named(name);
    if (!module?.perform) throw new InputError(error("module-failed", `No module "${name}" can perform an effect.`));
    let outcome: EffectOutcome | undefined;
    await this.guarded(module, async () => {
      let result: unknown;
      try {
        result = await module.perform?.(payload, id);
      } catch (cause) {
        if (!module.performed || wasGivenUp(cause)) throw cause;
        outcome = { id, error: messageOf(cause).trim() || "failed" };
        return;
      }
      // Through JSON, so that it is the same whether or not a transcript has held it.
      if (module.performed) outcome = JSON.parse(JSON.stringify({ id, result }));
    });
    return outcome;
  }

  report(cycle: Cycle, name: string, outcome: Performed, requests: Requests): Promise<void> | undefined {
    const module = this.named(name);
    return module && this.guarded(module, () => module.performed?.(outcome, contextOf(module, cycle, [], requests)));
  }

  migrate(module: Module, cycle: Cycle, own: Pick<MigrationContext, "version" | "drop">): Promise<void> | undefined {
    const context = contextOf(module, cycle, [], { effects: [], setByModules: undefined });
    return this.guarded(module, () => module.migrate?.({ ...context, ...own }));
  }

  private named(name: string): Module | undefined {
    return this.modules.find((each) => each.name === name);
  }

  private guarded(module: Module, call: () => void | Promise<void>): Promise<void> | undefined {
    let running: void | Promise<void>;
    try {
      running = call();
    } catch (cause) {
      throw thrown(module, cause);
    }
    if (typeof running?.then !== "function") return undefined;
    const answer = running;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(failure(module, `gave no answer in ${this.timeout / 1000} s.`)),
        Math.min(this.timeout, LONGEST_TIMER),
      );
      Promise.resolve(answer)
        .then(resolve, (cause) => reject(thrown(module, cause)))
        .finally(() => clearTimeout(timer));
    });
  }
}

function contextOf(module: Module, cycle: Cycle, updated: readonly string[], requests: Requests): ModuleContext {
  const { settings, today, variables, network } = cycle.world;
  const update: Cycle["pending"]["set"] = (name, variable) => {
    cycle.round?.modules.set(name, module.name);
    requests.setByModules ??= new Set();
    requests.setByModules.add(name);
    return cycle.pending.set(name, variable);
  };
  const reads = cycle.round && new Set<string>();
  if (reads) cycle.round?.moduleReads.set(module.name, reads);
  const read = (name: string) => {
    reads?.add(name);
    return variables.get(name);
  };
  return {
    updated,
    settings,
    today,
    explain: cycle.round !== undefined,
    names: () => [...variables.keys()],
    marginal: (name) => marginalOf(read(name)),
    values: (name) => (read(name) ?? ABSENT).outcomes().toSorted((a, b) => b[1] - a[1]),
    best(name) {
      const value = read(name)?.likeliest() ?? NONE;
      return value === NONE ? undefined : value.text;
    },
    set: (name, value) => update(name, variableOf(network, name, writtenOutcomes(name, value))),
    setGiven(name, inputs, distribution) {
      const given = inputs.map((input) => read(input) ?? ABSENT);
      update(
        name,
        network.draw(jointOf(network, given), (values) => completed(distribution(values)), keyOf),
      );
    },
    setTogether(names, inputs, distribution) {
      const given = inputs.map((input) => read(input) ?? ABSENT);
      const drawn = network.draw(jointOf(network, given), distribution);
      for (const [i, name] of names.entries())
        update(
          name,
          drawn.map((values) => values[i], keyOf),
        );
    },
    // Through JSON, so that it is the same whether or not a snapshot has held it.
    effect: (payload) => requests.effects.push(JSON.parse(JSON.stringify({ module: module.name, payload }))),
    spend: (steps) => cycle.world.spend(steps),
    note: (data) => cycle.round?.notes.push({ module: module.name, data }),
  };
}
