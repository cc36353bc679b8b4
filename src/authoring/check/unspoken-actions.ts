import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { reachable, reversed } from "../../base/edges.ts";
import { addTo } from "../../base/lists.ts";
import { NONE } from "../../base/value.ts";
import type { Case, Condition, Setter } from "../../language/rules/rule.ts";
import { isLoose, outlineOf, settersOf, usesInCondition } from "../../language/rules/usage.ts";
import { Outlines } from "./outlines.ts";
import type { Stage, Survey } from "./survey.ts";
import { ANYTHING, outlineOfValue } from "./values.ts";

/** The values of `action` for which the condition can hold. Undefined if it does not narrow them. */
function valuesAllowed(condition: Condition, action: string): string[] | undefined {
  if (condition.type === "test") {
    const { variable, relation, negated, value } = condition;
    if (variable.source !== action || negated) return undefined;
    return relation === "="
      ? [outlineOfValue(value)]
      : relation === "contains"
        ? [`*${outlineOfValue(value)}*`]
        : [ANYTHING];
  }
  if (condition.type !== "and" && condition.type !== "or") return undefined;
  const each = condition.parts.map((part) => valuesAllowed(part, action));
  if (condition.type === "and") return each.find(Boolean);
  return each.every((values) => values !== undefined) ? each.flat() : undefined;
}

function proposals({ entries, settings }: Survey): Map<string, Setter[]> {
  const byAction = new Map<string, Setter[]>();
  for (const { rule } of entries) {
    if (rule.kind !== "utility") continue;
    // An effect that only costs is no proposal.
    const effects = rule.cases
      .flatMap((each) => each.effects)
      .filter(({ weight }) => typeof weight !== "number" || weight > 0);
    for (const setter of effects.flatMap(({ setters }) => setters)) {
      const { variable, value, negated } = setter;
      const isNone = value.template.type === "constant" && value.template.value === NONE;
      if (
        variable.parts ||
        variable.source === settings.system ||
        negated ||
        isNone ||
        value.pattern.loose ||
        isLoose(value.template)
      )
        continue;
      addTo(byAction, variable.source, setter);
    }
  }
  return byAction;
}

/** The cases of one model's rules that lead to words. */
class Wording {
  private readonly named = new Map<string, string[]>();
  /** How many cases say something, and for each variable how many of those ask for certain values of it. */
  private speaking = 0;
  private readonly narrowed = new Map<string, number>();

  add({ condition }: Case, speaks: boolean): void {
    this.speaking += Number(speaks);
    for (const name of new Set(usesInCondition(condition).map((use) => use.name.source))) {
      const values = valuesAllowed(condition, name);
      // A case that names an action and says nothing shows that the silence is meant.
      for (const value of values ?? []) addTo(this.named, name, value);
      if (values && speaks) this.narrowed.set(name, (this.narrowed.get(name) ?? 0) + 1);
    }
  }

  covered(action: string): readonly string[] {
    return this.speaking > (this.narrowed.get(action) ?? 0) ? [ANYTHING] : (this.named.get(action) ?? []);
  }
}

/** An action that the planner can choose, and after which no rule has anything to say. */
export function checkUnspokenActions(survey: Survey): Diagnostic[] {
  const { entries, flow, settings, whole, open } = survey;
  const proposed = proposals(survey);
  if (!whole || open || proposed.size === 0) return [];
  const speaks = reachable(reversed(flow), [settings.system]);
  const leadsToWords = ({ variable }: Setter) => speaks.has(outlineOf(variable));
  const wordings = new Map<Stage, Wording>();
  for (const { model, rule, writes } of entries) {
    if (!writes.some((name) => speaks.has(name))) continue;
    const wording = wordings.get(model) ?? new Wording();
    wordings.set(model, wording);
    for (const each of rule.cases) wording.add(each, settersOf(each).some(leadsToWords));
  }

  return [...proposed].flatMap(([action, setters]) => {
    const triggered = survey.triggeredBy(action);
    if (triggered.some((stage) => "update" in stage)) return [];
    if (!speaks.has(action)) {
      const message = `No rule reads the action ${action}, so it is never put into words.`;
      const hint = `Add a <model trigger="${action}"> that sets ${settings.system}.`;
      const isUsed = triggered.length > 0 || survey.read.has(action);
      return isUsed ? [] : [warning("unspoken-action", message, setters[0].span, hint)];
    }
    const worded = new Outlines(triggered.flatMap((stage) => wordings.get(stage)?.covered(action) ?? []));
    const firsts = new Map(setters.toReversed().map((setter) => [outlineOfValue(setter.value), setter]));
    return [...firsts].flatMap(([outline, { value, span }]) => {
      const message = `No rule turns ${action} = ${value.pattern.source} into words.`;
      const hint = `Add a case for it to a rule that ${action} triggers and that sets ${settings.system}.`;
      return worded.has(outline) ? [] : [warning("unspoken-action", message, span, hint)];
    });
  });
}
