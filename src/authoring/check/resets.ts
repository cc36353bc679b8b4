// A variable that some rule may set becomes None wherever none does: it does not keep its old value.

import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { reachable } from "../../base/edges.ts";
import { addTo } from "../../base/lists.ts";
import { NONE } from "../../base/value.ts";
import type { Case, Model, Setter } from "../../language/rules/rule.ts";
import { conjuncts, outlineOf, settersOf, usesInCondition } from "../../language/rules/usage.ts";
import { outlineOfPattern } from "./outlines.ts";
import type { Entry, Survey } from "./survey.ts";

const ALMOST_ONE = 0.99;

const isClearing = ({ value: { template }, negated }: Setter): boolean =>
  negated || (template.type === "constant" && template.value === NONE);

/** Undefined if it depends on parameters. */
function chanceOfSetting({ effects }: Case, name: string): number | undefined {
  const setting = effects.filter(({ setters }) => setters.some(({ variable }) => outlineOf(variable) === name));
  return setting.reduce<number | undefined>(
    (sum, { weight }) => (typeof weight === "number" && sum !== undefined ? sum + weight : undefined),
    0,
  );
}

/** The variables that can have several values at once: what was heard, and what probability rules make of that. */
function uncertainNames({ entries, settings, definition, inputs }: Survey): Set<string | Entry> {
  const edges = new Map<string | Entry, (string | Entry)[]>();
  const starts: (string | Entry)[] = [settings.user, ...inputs];
  // The planner picks one value.
  const actions = new Set(entries.flatMap(({ rule, writes }) => (rule.kind === "utility" ? writes : [])));
  for (const declared of definition.variables.values()) {
    if (declared.kind === "discrete" && declared.outcomes.length > 1) starts.push(declared.name);
  }
  for (const entry of entries.filter(({ rule }) => rule.kind === "probability")) {
    for (const { name } of entry.reads) addTo(edges, outlineOf(name), entry);
    edges.set(
      entry,
      entry.writes.filter((name) => !actions.has(name)),
    );
    if (entry.rule.cases.some(({ effects }) => effects.some(({ weight }) => weight !== 1))) starts.push(entry);
  }
  return reachable(edges, starts);
}

/** The variables for which the author has said what happens otherwise, or whose old value nobody expects to last. */
function settledNames({ entries, settings, definition }: Survey): Set<string> {
  const settled = new Set([settings.user, settings.system]);
  for (const { rule, writes } of entries) {
    for (const name of writes) if (rule.keep || rule.kind === "utility" || name.includes("^")) settled.add(name);
    for (const source of rule.cases) {
      for (const { variable, value, exclusive } of settersOf(source)) {
        const name = outlineOf(variable);
        const copies = value.pattern.source === `{${variable.source}}`;
        // A case with no condition is a fallback, unless the variable has an initial value and is set only sometimes.
        const isPartial = definition.variables.has(name) && (chanceOfSetting(source, name) ?? 1) < ALMOST_ONE;
        const isFallback = conjuncts(source.condition).length === 0 && !isPartial;
        if (copies || isFallback || !exclusive) settled.add(name);
      }
    }
  }
  return settled;
}

/** Whether a later turn relies on the value. One that triggers models is used at once, unless an earlier rule reads it. */
function isMemory(
  { flow, definition, settings }: Survey,
  name: string,
  setter: Model,
  readers: readonly Model[],
): boolean {
  if (readers.length === 0) return false;
  if (!flow.has(name) || definition.variables.has(name)) return true;
  const early = [settings.user, ...setter.triggers.map(outlineOfPattern)].filter((trigger) => trigger !== name);
  return readers.some(({ triggers }) => triggers.some((trigger) => early.includes(trigger.source)));
}

export function checkResets(survey: Survey): Diagnostic[] {
  if (!survey.whole) return [];
  const uncertain = uncertainNames(survey);
  const done = settledNames(survey);
  const readers = new Map<string, Model[]>();
  for (const { model, reads } of survey.entries) {
    for (const { name } of reads)
      if (readers.get(outlineOf(name))?.at(-1) !== model) addTo(readers, outlineOf(name), model);
  }
  const found: Diagnostic[] = [];
  for (const { model, rule } of survey.entries) {
    for (const source of rule.cases) {
      for (const setter of settersOf(source)) {
        const name = outlineOf(setter.variable);
        if (done.has(name) || isClearing(setter)) continue;
        // A <collect> holds whatever it finds.
        const tests = conjuncts(source.condition).filter(({ type }) => type !== "collect");
        const doubted = tests.flatMap(usesInCondition).find((use) => uncertain.has(outlineOf(use.name)));
        const partial = (chanceOfSetting(source, name) ?? 1) < ALMOST_ONE;
        if (!doubted && !partial) continue;
        done.add(name);
        if (!isMemory(survey, name, model, readers.get(name) ?? [])) continue;
        const where = doubted ? `only some values of ${doubted.name.source} match` : "no effect that sets it is drawn";
        const message = `Where ${where}, ${setter.variable.source} ${doubted ? "becomes None for the others" : "becomes None"} and loses its old value.`;
        found.push(
          warning("partial-reset", message, setter.span, 'Add keep="true" to the rule to keep the old value.'),
        );
      }
    }
  }
  return found;
}
