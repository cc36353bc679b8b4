import { addTo } from "../../base/lists.ts";
import { sum } from "../../base/sum.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Variable } from "../../engine/network/variable.ts";
import { usesInSetter } from "../../language/rules/usage.ts";
import type { Assumptions } from "./assumptions.ts";
import type { Cause } from "./explanation.ts";
import { type History, likeliestFirst, type Round, variableAt } from "./history.ts";
import { latestFirst, named, possibleReadings, type Readings, readingsOf, type Sourced } from "./readings.ts";
import { boundSlots, caseRef, instanceRef, ruleRef } from "./references.ts";
import { isPartOf, type Way, waysOf } from "./ways.ts";
import { worldOfRound } from "./world.ts";

/** The ways in which one case of one rule instance gave one value. */
interface Group {
  readonly ways: readonly Way[];
  readonly probability: number;
  /** How likely it is to have given the value that is explained. */
  readonly support: number;
  readonly overruled: boolean;
}

function groupsOf(history: History, round: Round, name: string): Way[][] {
  const world = worldOfRound(history, round);
  const groups = new Map<string, Way[]>();
  round.trace.applied.forEach((applied, position) => {
    if (applied.instance.rule.kind !== "probability") return;
    for (const way of waysOf(name, applied, world)) {
      const { line, column } = way.firing.case.source.span;
      addTo(groups, `${position} ${line} ${column} ${way.setter.negated} ${way.value.key}`, way);
    }
  });
  return [...groups.values()];
}

/** The ways that are possible, each with its probability under the assumptions. */
function possibleWays(ways: readonly Way[], assumptions: Assumptions): Way[] {
  const chances = assumptions.chances(ways[0].applied.groundings);
  const weighed = ways.map((way) => ({ ...way, probability: way.share * (chances.get(way.leaf) ?? 0) }));
  return likeliestFirst(weighed.filter(({ probability }) => probability > 0));
}

const totalOf = (ways: readonly Way[]): number => sum(ways.map(({ probability }) => probability));
const priorityOf = ({ ways }: Group): number => ways[0].applied.instance.rule.priority;

function ranked(all: readonly Way[][], arrived: Variable<Value>, focus: Value, assumptions: Assumptions): Group[] {
  const groups = all.map((ways): Group => {
    const [{ setter, value }] = ways;
    const fits = setter.negated ? focus === NONE : isPartOf(value, focus);
    const possible = fits ? possibleWays(ways, assumptions) : [];
    return {
      ways: possible.length > 0 ? possible : likeliestFirst(ways),
      probability: Math.min(1, totalOf(ways)),
      support: totalOf(possible),
      overruled: !setter.negated && !arrived.values.some((each) => isPartOf(value, each)),
    };
  });
  return groups.sort(
    (a, b) =>
      Math.sign(b.support) - Math.sign(a.support) ||
      Number(a.overruled) - Number(b.overruled) ||
      priorityOf(a) - priorityOf(b) ||
      b.support - a.support ||
      b.probability - a.probability,
  );
}

function causeOf({ probability, overruled }: Group, way: Way, gives: boolean, readings: Readings): Cause {
  const { applied, firing, setter, value } = way;
  const { rule } = applied.instance;
  const used = usesInSetter(setter).flatMap(({ slot }) => slot ?? []);
  return {
    rule: ruleRef(rule),
    instance: instanceRef(rule, applied.instance.binding),
    case: caseRef(rule, firing.case.source),
    priority: rule.priority,
    action: setter.negated ? "strikes" : setter.exclusive ? "sets" : "adds",
    value: value.text,
    probability,
    gives,
    overruled,
    inputs: named(readings),
    bindings: boundSlots(
      rule.slots.filter((slot) => used.includes(slot)),
      firing.binding,
    ),
  };
}

/**
 * The probability rules of `round` that set the variable, with those that gave `focus` first. Narrows the assumptions to
 * the likeliest way in which they did. Undefined if no rule set it.
 */
export function causesOf(
  history: History,
  round: Round,
  name: string,
  focus: Value,
  assumptions: Assumptions,
): Sourced | undefined {
  const arrived = history.rounds[round.position + 1].trace.updated.get(name) as Variable<Value>;
  const groups = ranked(groupsOf(history, round, name), arrived, focus, assumptions);
  if (groups.length === 0) return undefined;
  const keeps = groups.some(({ ways }) => ways[0].applied.instance.rule.keep);
  const old = variableAt(history, round.position, name);
  const isOld = ({ key }: Value) => key === focus.key;
  // The value counts as kept if rules set it again only in unlikely states.
  const isKept =
    keeps && sum(groups.map(({ support }) => support)) < 0.5 && [...assumptions.chances(old).keys()].some(isOld);
  const followed: Readings[] = isKept ? [new Map([[name, assumptions.pick(old, isOld)]])] : [];
  const causes = groups.map((group, i) => {
    // Every rule that adds to a set is a cause. Otherwise the likeliest cause stands for the rest.
    const hasPart = !isKept && group.support > 0 && (i === 0 || !group.ways[0].setter.exclusive);
    const [taken] = hasPart ? possibleWays(group.ways, assumptions) : [];
    if (taken) assumptions.assume(taken.applied.groundings, (leaf) => leaf === taken.leaf);
    const way = taken ?? group.ways[0];
    const own = readingsOf(way.leaf, way.firing, round, assumptions);
    const read = taken || own.size === 0 ? possibleReadings(own, way.applied.model, round, assumptions) : own;
    if (taken) followed.push(read);
    const gives = hasPart ? taken !== undefined : !isKept && group.support > 0;
    return causeOf(group, way, gives, latestFirst(history, round, read));
  });

  if (followed.length === 0) {
    // What the likeliest rule read where it did not give the value.
    const { groundings, model } = groups[0].ways[0].applied;
    followed.push(
      possibleReadings(
        readingsOf(assumptions.pick(groundings), undefined, round, assumptions),
        model,
        round,
        assumptions,
      ),
    );
  }
  const readings = latestFirst(
    history,
    round,
    followed.flatMap((each) => [...each]),
  );
  return { origin: { type: "rules", causes, keeps }, readings };
}
