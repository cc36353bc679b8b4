// Names that nothing gives a value: triggers, tested variables, slots and parameters.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { type Case, type Slot, subconditions } from "../../language/rules/rule.ts";
import { isRandom } from "../../language/rules/scope.ts";
import { outlineOf, type Use, usesInCondition, usesInEffects } from "../../language/rules/usage.ts";
import { boundBy } from "./binders.ts";
import { outlineOfPattern } from "./outlines.ts";
import { type Entry, STANDARD_NAMES, type Survey } from "./survey.ts";
import { LEAST_TYPO_LENGTH } from "./typos.ts";

const FROM_OUTSIDE = "If the host sets it, list it in the setting <inputs>.";

/** A hint, or undefined if something sets the name. If an unknown module might, only a likely typo gets a hint. */
function adviceOn(survey: Survey, name: string, otherwise: string, slots: readonly string[] = []): string | undefined {
  if (survey.supplied.has(name)) return undefined;
  const slot = survey.nearest(name, slots);
  const meant = slot ?? survey.nearest(name);
  const isLikelyTypo =
    meant !== undefined &&
    (slot !== undefined ||
      name.length > LEAST_TYPO_LENGTH ||
      STANDARD_NAMES.includes(meant) ||
      meant.toLowerCase() === name.toLowerCase());
  if (isLikelyTypo) return `Did you mean "${meant}"?`;
  if (survey.open) return undefined;
  return meant === undefined ? otherwise : `Did you mean "${meant}"? ${otherwise}`;
}

export function checkTriggers(survey: Survey): Diagnostic[] {
  return survey.definition.models.flatMap(({ triggers, span }) =>
    triggers.flatMap((trigger) => {
      const hint = adviceOn(survey, outlineOfPattern(trigger), FROM_OUTSIDE);
      const message = `Nothing in the domain updates the trigger "${trigger.source}".`;
      return hint ? [warning("unset-trigger", message, span, hint)] : [];
    }),
  );
}

const isVariable = ({ role, name }: Use): boolean => role === "subject" || name.parts !== undefined;

function unknownName(survey: Survey, use: Use, bound: readonly string[]): Diagnostic | undefined {
  const { name, slot, span, role } = use;
  if (!isVariable(use) && slot && isRandom(slot) && role !== "weight") return undefined;
  const [code, message, otherwise] = isVariable(use)
    ? ["unset-variable", `Nothing in the domain sets "${name.source}", so it is None.`, FROM_OUTSIDE]
    : role === "weight"
      ? [
          "undeclared-parameter",
          `"${name.source}" is not declared, so this weight has no value.`,
          "Declare it in <parameters>.",
        ]
      : [
          "unbound-slot",
          `Nothing binds {${name.source}} here, and no variable has that name.`,
          "Bind it in the condition of this case.",
        ];
  const hint = adviceOn(survey, outlineOf(name), otherwise, bound);
  return hint === undefined ? undefined : warning(code, message, span, hint);
}

/** Whether later cases can see this case's bindings, which happens only if it has a negation. */
function passesBindingsOn({ condition }: Case): boolean {
  return subconditions(condition).some((part) => part.type === "not" || (part.type === "test" && part.negated));
}

function checkRule(survey: Survey, { rule }: Entry, reportedNames: Set<string>): Diagnostic[] {
  // For each slot, the last case that can see it bound.
  const reach = new Map<Slot, number>();
  rule.cases.forEach((source, i) => {
    const last = passesBindingsOn(source) ? Infinity : i;
    for (const slot of boundBy(source.condition)) reach.set(slot, Math.max(last, reach.get(slot) ?? 0));
  });
  for (const { slots } of rule.ranges) for (const slot of slots) reach.set(slot, Infinity);

  const reportedSlots = new Set<string>();
  return rule.cases.flatMap((source, i) => {
    const own = boundBy(source.condition, true);
    const isBound = ({ slot }: Use) => slot !== undefined && !slot.computed && (reach.get(slot) ?? -1) >= i;
    const isBoundInside = ({ slot }: Use) => slot !== undefined && !slot.computed && own.includes(slot);
    const names = own.map(({ name }) => name);
    // In a utility effect a free slot matches any candidate, so only a near miss is a mistake.
    const matchesCandidate = ({ role, name }: Use) =>
      rule.kind === "utility" && role === "value" && survey.nearest(name.source, names) === undefined;
    const unbound = [
      ...usesInCondition(source.condition).filter((use) => !isBound(use) && !isBoundInside(use)),
      ...usesInEffects(source).filter((use) => !isBound(use) && !matchesCandidate(use)),
    ];
    return unbound.flatMap((use) => {
      const reported = isVariable(use) || use.role === "weight" ? reportedNames : reportedSlots;
      if (reported.has(outlineOf(use.name))) return [];
      reported.add(outlineOf(use.name));
      return unknownName(survey, use, names) ?? [];
    });
  });
}

/** Its locals were checked as it was read, and all else names a variable. */
function checkTermRule(survey: Survey, { reads }: Entry, reported: Set<string>): Diagnostic[] {
  return reads.flatMap((use) => {
    const outline = outlineOf(use.name);
    if (use.slot?.local || (use.slot && isRandom(use.slot)) || reported.has(outline)) return [];
    reported.add(outline);
    return unknownName(survey, use.role === "weight" ? use : { ...use, role: "subject" }, []) ?? [];
  });
}

export function checkNames(survey: Survey): Diagnostic[] {
  // A variable or a parameter is missing once, however many rules read it.
  const reported = new Set<string>();
  return survey.entries.flatMap((entry) => (entry.rule.terms ? checkTermRule : checkRule)(survey, entry, reported));
}
