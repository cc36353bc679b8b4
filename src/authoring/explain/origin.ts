import type { Value } from "../../base/value.ts";
import { isTemporary } from "../../engine/runtime/reduce.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Assumptions } from "./assumptions.ts";
import { decisionOf } from "./candidates.ts";
import { causesOf } from "./causes.ts";
import type { Origin } from "./explanation.ts";
import { type History, type Round, roundBefore } from "./history.ts";
import { latestFirst, leadingValues, named, type Sourced, triggersFired } from "./readings.ts";

const withoutReadings = (origin: Origin): Sourced => ({ origin, readings: new Map() });

function moduleOf(history: History, round: Round, module: string, assumptions: Assumptions): Sourced {
  const { moduleReads, state } = round.trace;
  const triggers = history.domain.compiled.modules.modules.find(({ name }) => name === module)?.triggers ?? ["*"];
  const read = [...(moduleReads.get(module) ?? [])].filter((name) => state.variables.has(name));
  const names = [...new Set([...read, ...triggersFired(triggers.map(namePattern), round)])];
  // A temporary variable mostly just gives the signal, so the others come first.
  const lasting = names.filter((name) => !isTemporary(name));
  const readings = latestFirst(history, round, leadingValues(lasting.length > 0 ? lasting : names, round, assumptions));
  return { origin: { type: "module", module, inputs: named(readings) }, readings };
}

/** Of the update that the round at `at` began with. The planner overrides modules, and those override rules. */
export function originOf(history: History, at: number, name: string, focus: Value, assumptions: Assumptions): Sourced {
  const { definition, settings } = history.domain;
  const round = roundBefore(history, at);
  if (!round && history.rounds[at].startUp)
    return withoutReadings({ type: "initial", span: definition.variables.get(name)?.span });
  if (round?.trace.plan?.actions.includes(name)) return decisionOf(history, round, round.trace.plan, assumptions);
  const module = round?.trace.modules.get(name);
  if (round && module !== undefined) return moduleOf(history, round, module, assumptions);
  const byRules = round && causesOf(history, round, name, focus, assumptions);
  return byRules ?? withoutReadings({ type: "input", from: name === settings.user ? "user" : "outside" });
}
