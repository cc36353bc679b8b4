import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { fold, wordsOf } from "../../base/text.ts";
import { match, search } from "../../language/patterns/match.ts";
import { neededWords } from "../../language/patterns/words.ts";
import type { Case, Condition, Rule, Test } from "../../language/rules/rule.ts";
import { conjuncts, usesInCondition } from "../../language/rules/usage.ts";
import type { Survey } from "./survey.ts";

/** One way for a case to hold: all of these conditions. */
interface Disjunct {
  readonly owner: Case;
  readonly parts: readonly Condition[];
  readonly keys: readonly string[];
}

/** Only the first few of a long list of look-alikes are compared, which keeps the check linear. */
const MOST_COMPARED = 50;

/** Equal for conditions that are written alike. */
function keyOf(condition: Condition): string {
  if ("parts" in condition) return `${condition.type}(${condition.parts.map(keyOf).join("\n")})`;
  if (!("value" in condition)) return `${condition.type} ${condition.span.line}:${condition.span.column}`;
  if (condition.type === "holds") return `holds ${condition.value.pattern.source}`;
  const { source, slots } = condition.value.pattern;
  const value = slots.length > 0 ? source : fold(source);
  if (condition.type === "test")
    return `${condition.variable.source} ${condition.negated} ${condition.relation} ${value}`;
  return `${condition.slot.name} := ${value} ${condition.type === "collect" ? keyOf(condition.condition) : ""}`;
}

function disjunctsOf(owner: Case): Disjunct[] {
  const all = conjuncts(owner.condition);
  const disjuncts = all.length === 1 && all[0].type === "or" ? all[0].parts.map(conjuncts) : [all];
  return disjuncts.map((parts) => ({ owner, parts, keys: parts.map(keyOf) }));
}

function isMatch(condition: Condition): condition is Test {
  if (condition.type !== "test" || condition.negated || !condition.slot || condition.slot.bindable) return false;
  return (
    (condition.relation === "=" || condition.relation === "contains") &&
    !condition.value.calls &&
    !condition.value.graph
  );
}

/** The one text that the test looks for. */
function literalOf(condition: Condition): string | undefined {
  if (!isMatch(condition)) return undefined;
  const { template, pattern } = condition.value;
  return template.type === "constant" && template.value.kind === "text" && !pattern.loose
    ? template.value.folded
    : undefined;
}

/** A rule's earlier cases, each indexed by a test or word that any case that it hides must have. */
class EarlierCases {
  private readonly byKey = new Map<string, Disjunct[]>();

  constructor(private readonly survey: Survey) {}

  add(disjunct: Disjunct): void {
    const {
      parts: [only, other],
      keys: own,
    } = disjunct;
    const size = (keys: readonly string[]) => keys.reduce((sum, key) => sum + (this.byKey.get(key)?.length ?? 0), 0);
    const rarest = (lists: readonly (readonly string[])[]) =>
      lists.reduce((a, b) => (size(b) < size(a) ? b : a), lists[0] ?? [""]);
    const isLone = only && !other && isMatch(only);
    const keys = isLone ? [...own, ...rarest(neededWords(only.value.pattern))] : rarest(own.map((key) => [key]));
    for (const key of keys) addTo(this.byKey, key, disjunct);
  }

  hider(later: Disjunct): Case | undefined {
    const words = later.parts.flatMap((part) => wordsOf(literalOf(part) ?? ""));
    for (const key of ["", ...later.keys, ...words]) {
      const found = this.byKey
        .get(key)
        ?.slice(0, MOST_COMPARED)
        .find((earlier) => this.hides(earlier, later));
      if (found) return found.owner;
    }
    return undefined;
  }

  private hides(earlier: Disjunct, later: Disjunct): boolean {
    return earlier.parts.every(
      (part, i) => later.keys.includes(earlier.keys[i]) || (isMatch(part) && this.follows(part, earlier, later)),
    );
  }

  /** Whether the test holds whenever `later` does. */
  private follows({ variable, relation, value }: Test, earlier: Disjunct, later: Disjunct): boolean {
    const { settings, supplied } = this.survey;
    // A slot makes a binding of its own, which only takes the place of a later case's if that one is empty.
    if (value.slots.length > 0) {
      const bindsNothing = usesInCondition(later.owner.condition).every(({ slot }) => slot?.bindable === false);
      const free = value.slots.every(({ name, computed }) => !computed && !supplied.has(name));
      if (!free || !bindsNothing || earlier.parts.length > 1) return false;
    }
    return later.parts.some((part) => {
      const text = literalOf(part);
      if (text === undefined || !isMatch(part) || part.variable.source !== variable.source) return false;
      if (relation === "=") return part.relation === "=" && match(value.pattern, text) !== undefined;
      // Only an utterance is sure to be text. In a set, "contains" looks at whole members.
      return (part.relation === "=" || variable.source === settings.user) && search(value.pattern, text).length > 0;
    });
  }
}

function checkRule(survey: Survey, { cases }: Rule): Diagnostic[] {
  const earlier = new EarlierCases(survey);
  return cases.flatMap((source) => {
    const disjuncts = disjunctsOf(source);
    const hiders = disjuncts.map((disjunct) => earlier.hider(disjunct));
    for (const disjunct of disjuncts) earlier.add(disjunct);
    const [first] = hiders;
    if (!first || hiders.includes(undefined)) return [];
    const lines = [...new Set(hiders.map((hider) => hider?.span.line))].join(" or ");
    const reason = conjuncts(first.condition).length === 0 ? "has no condition" : "holds whenever this one does";
    const message = `This case is never reached: the case at line ${lines} ${reason}.`;
    return [
      warning(
        "hidden-case",
        message,
        source.span,
        "Only the first case that holds applies. Move this one up, or into a rule of its own.",
      ),
    ];
  });
}

export function checkHiddenCases(survey: Survey): Diagnostic[] {
  return survey.entries.flatMap(({ rule }) => (rule.cases.length > 1 ? checkRule(survey, rule) : []));
}
