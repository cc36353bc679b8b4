import { matchesWildcard } from "../../base/wildcard.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import { outlineOf, writesOf } from "../../language/rules/usage.ts";
import { Cycle } from "../runtime/cycle.ts";
import { isAbsent, type State } from "../runtime/state.ts";
import type { Compiled } from "./beliefs.ts";
import { isAsDeclared, reset } from "./initial-values.ts";
import { type Day, type Moment, worldAt } from "./moment.ts";

// What version 1 did not store, as far as it can be known, and the modules' own migrations.

/** Version 1 does not say whether the day was fixed. Only one in the future is sure not to be from the clock. */
export function dayOfVersion1(today: string, now: string): Day {
  return { today, fixed: today > now };
}

/**
 * Guesses which declared variables the dialogue never changed. A value may differ from the domain's because of an edit
 * there, or because the host set it. In doubt, the dialogue keeps its value.
 */
export function unchangedInVersion1(
  declared: readonly string[],
  state: State,
  turn: number,
  compiled: Compiled,
): string[] {
  const { definition, modules } = compiled;
  const rules = definition.models.flatMap(({ rules }) => rules);
  const written = new Set([
    ...rules.flatMap(writesOf).map(({ variable }) => outlineOf(variable)),
    ...modules.modules.flatMap(({ updates = ["*"] }) => updates.map((name) => name.replace(/\{[^}]*\}/g, "*"))),
  ]);
  return declared.filter((name) => {
    const now = definition.variables.get(name);
    if (!now || [...written].some((outline) => matchesWildcard(outline, name))) return false;
    if (turn === 0 && now.kind === "discrete") return true;
    const isDoubted = now.kind === "continuous" || state.variables.get(name)?.isCertain === false;
    return isAsDeclared(state, now) || (!isDoubted && now.span.file.startsWith(LIBRARY));
  });
}

/** The moment after each module's `migrate`. A module sees what those before it did. */
export async function migrated(from: Moment, version: number, compiled: Compiled): Promise<Moment> {
  const { definition, modules } = compiled;
  const world = worldAt(compiled, from, "auto");
  const { state, network } = world;
  const changed = new Set(from.changed);
  for (const module of modules.modules.filter(({ migrate }) => migrate)) {
    const cycle = new Cycle(world);
    const dropped: string[] = [];
    await modules.migrate(module, cycle, { version, drop: (name) => dropped.push(name) });
    for (const name of dropped) {
      reset(name, state, definition, network);
      changed.delete(name);
    }
    for (const [name, variable] of cycle.pending) {
      if (isAbsent(variable)) state.variables.delete(name);
      else state.variables.set(name, variable);
      if (definition.variables.has(name)) changed.add(name);
    }
  }
  const partial = from.partial && { ...from.partial, before: await migrated(from.partial.before, version, compiled) };
  return { ...from, state, rng: network.rng.state, nextId: network.nextId, changed: [...changed], partial };
}
