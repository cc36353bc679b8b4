import { taskVariables } from "../../authoring/explain/tasks/library.ts";
import { VISIBLE, withNone, withoutDust } from "../../authoring/replay/reading.ts";
import { isHidden } from "../../engine/dialogue/beliefs.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Outcome } from "../../engine/dialogue/module.ts";
import { match } from "../../language/patterns/match.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Step } from "./step.ts";

export interface Bar extends Outcome {
  /** Its probability a turn earlier. */
  readonly before: number;
}

export interface Belief {
  readonly name: string;
  readonly group: "task" | "monitored" | "other" | "hidden";
  readonly change: "new" | "changed" | "cleared" | undefined;
  /** Likeliest first, with None. */
  readonly bars: readonly Bar[];
  /** The likeliest value a turn earlier. */
  readonly was: string | undefined;
}

function compared(name: string, step: Step, previous: Step | undefined): Omit<Belief, "group"> | undefined {
  const [now, then] = [step.marginal(name), previous?.marginal(name) ?? []].map(withoutDust);
  if (now.length + then.length === 0) return undefined;
  const before = new Map(withNone(then).map(({ value, probability }) => [value, probability]));
  const bars = withNone(now).map((outcome) => ({ ...outcome, before: before.get(outcome.value) ?? 0 }));
  const moved = bars.some(({ probability, before }) => Math.abs(probability - before) >= VISIBLE);
  const change = now.length === 0 ? "cleared" : then.length === 0 ? "new" : moved ? "changed" : undefined;
  return { name, bars, change, was: then[0]?.value };
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Each variable beside what it was a turn earlier. The task and its answers come first, and then the monitored ones, both in the domain's order. */
export function beliefsOf(
  { definition, settings, compiled }: Domain,
  step: Step,
  previous: Step | undefined,
): Belief[] {
  const monitored = settings.monitor.map(namePattern);
  const answers = taskVariables(definition);
  const placeOf = (name: string): [Belief["group"], number] => {
    if (answers.includes(name)) return ["task", answers.indexOf(name) - answers.length];
    const rank = monitored.findIndex((pattern) => match(pattern, name));
    return [
      isHidden(compiled, name) ? "hidden" : rank >= 0 ? "monitored" : "other",
      rank >= 0 ? rank : monitored.length,
    ];
  };
  const ranked = [...new Set([...step.names(), ...(previous?.names() ?? [])])].flatMap((name) => {
    const belief = compared(name, step, previous);
    const [group, rank] = placeOf(name);
    return belief ? [{ ...belief, group, rank }] : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank || byName(a.name, b.name));
}
