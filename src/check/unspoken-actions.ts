import { type Diagnostic, warning } from "../base/diagnostic.ts";
import { fold } from "../base/text.ts";
import { NONE } from "../base/value.ts";
import type { Condition, Setter, Written } from "../rules/rule.ts";
import { outlineOf, settersOf, writesOf } from "../rules/usage.ts";
import { append, reachable, reversed } from "./graph.ts";
import { Outlines, outlineOfPattern } from "./outlines.ts";
import type { Stage, Survey } from "./survey.ts";

const ANYTHING = "*";

/** Spaces are left out, since a wildcard may take one along. */
function outlineOfValue({ template, pattern, calls }: Written): string {
  if (calls || template.type === "arithmetic" || template.type === "set") return ANYTHING;
  const isConstant = template.type === "constant" && !pattern.loose;
  return fold(isConstant ? template.value.text : outlineOfPattern(pattern)).replaceAll(" ", "");
}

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
    const worthwhile = rule.cases.map((each) => ({
      ...each,
      effects: each.effects.filter(({ weight }) => typeof weight !== "number" || weight > 0),
    }));
    for (const setter of writesOf({ ...rule, cases: worthwhile })) {
      const { variable, value, negated } = setter;
      const isNone = value.template.type === "constant" && value.template.value === NONE;
      if (variable.parts || variable.source === settings.system || negated || isNone || value.pattern.loose) continue;
      append(byAction, variable.source, setter);
    }
  }
  return byAction;
}

/** An action that the planner can choose, and after which no rule has anything to say. */
export function checkUnspokenActions(survey: Survey): Diagnostic[] {
  const { entries, flow, settings, whole, open } = survey;
  const proposed = proposals(survey);
  if (!whole || open || proposed.size === 0) return [];
  const speaks = reachable(reversed(flow), [settings.system]);
  const leadsToWords = ({ variable }: Setter) => speaks.has(outlineOf(variable));
  const read = new Outlines(entries.flatMap(({ reads }) => reads.map(({ name }) => outlineOf(name))));
  const speakers = new Map<Stage, (typeof entries)[number][]>();
  for (const entry of entries) if (entry.writes.some((name) => speaks.has(name))) append(speakers, entry.model, entry);

  return [...proposed].flatMap(([action, setters]) => {
    const triggered = flow.get(action) ?? [];
    const hint = `Add a case for it to a rule that ${action} triggers and that sets ${settings.system}.`;
    if (triggered.some((stage) => typeof stage !== "string" && "update" in stage)) return [];
    if (!speaks.has(action)) {
      const message = `No rule reads the action ${action}, so it is never put into words.`;
      const advice = `Add a <model trigger="${action}"> that sets ${settings.system}.`;
      return triggered.length > 0 || read.has(action)
        ? []
        : [warning("unspoken-action", message, setters[0].span, advice)];
    }
    const cases = triggered.flatMap((stage) => speakers.get(stage) ?? []).flatMap(({ rule }) => rule.cases);
    // A case that names the action and says nothing shows that the silence is meant.
    const worded = new Outlines(
      cases.flatMap(
        (each) => valuesAllowed(each.condition, action) ?? (settersOf(each).some(leadsToWords) ? [ANYTHING] : []),
      ),
    );
    const firsts = new Map(setters.toReversed().map((setter) => [outlineOfValue(setter.value), setter]));
    return [...firsts].flatMap(([outline, { value, span }]) => {
      const message = `No rule turns ${action} = ${value.pattern.source} into words.`;
      return worded.has(outline) ? [] : [warning("unspoken-action", message, span, hint)];
    });
  });
}
