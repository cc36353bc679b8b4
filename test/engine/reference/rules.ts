// What a rule does in one world.
import { allHold, compute, fill, instances, lookUp, maximal, offeredByAll } from "./conditions.ts";
import { match } from "./patterns.ts";
import { distinct, isSet, membersOf, merged, NONE, read, setOf, sum } from "./values.ts";

export const isUtility = (rule) => rule.cases.some(({ effects }) => effects.some(({ util }) => util !== undefined));

const instancesOf = (rule, world) =>
  instances(
    rule.cases.flatMap(({ tests }) => tests),
    world,
  );

function filled(rule, effect, known) {
  const sets = effect.sets
    .map((set) => ({
      name: fill(set.var, known),
      value: compute(set.value, known),
      negated: set.relation === "!=",
      exclusive: set.exclusive !== false,
      priority: rule.priority ?? 1,
    }))
    .filter(({ name, value }) => name !== undefined && value !== undefined);
  if (sets.length === 0 && effect.sets.length > 0 && effect.weigh === undefined) return [];
  return [{ sets, likelihood: effect.weigh ?? 1, weight: effect.prob ?? effect.util ?? 1 }];
}

/** For each binding of one instance, the filled effects of the first case that holds. */
function firings(rule, world, instance, more = []) {
  const offers = rule.cases.flatMap(({ tests }) => offeredByAll(tests, world, instance));
  return maximal([instance, ...offers, ...more]).flatMap((binding) => {
    const first = rule.cases.find(({ tests }) => allHold(tests, world, binding));
    const effects = first?.effects.flatMap((effect) => filled(rule, effect, lookUp(world, binding)));
    return first ? [{ effects, weight: first.weight ?? 1 }] : [];
  });
}

const outputs = (...args) => distinct(firings(...args).map(({ effects }) => effects));

function lottery(effects) {
  const kept = effects.filter(({ weight }) => weight > 0);
  const rest = 1 - sum(kept.map(({ weight }) => weight));
  const tickets = kept.map(({ weight, ...effect }) => [effect, weight]);
  return rest > 1e-9 ? [...tickets, [{ sets: [], likelihood: 1 }, rest]] : tickets;
}

/** The independent draws of a probability rule, each a list of `[effect, probability]`. */
export function draws(rule, world) {
  if (rule.bindings !== "alternatives") {
    return instancesOf(rule, world).flatMap((instance) => outputs(rule, world, instance).map(lottery));
  }
  const fired = instancesOf(rule, world).flatMap((instance) => firings(rule, world, instance));
  const all = distinct(fired).filter(({ effects }) => effects.length > 0);
  const total = sum(all.map(({ weight }) => weight));
  const shares = all.flatMap(({ effects, weight }) =>
    lottery(effects).map(([each, p]) => [each, (p * weight) / total]),
  );
  return all.length === 0 ? [] : [shares];
}

/** The distribution of a variable's new value, given the sets drawn for it. */
export function resolve(sets) {
  const struck = sets.filter(({ negated }) => negated).flatMap(({ value }) => [value, ...membersOf(value)]);
  const allowed = (value) => value !== NONE && !struck.includes(value);
  const top = sets.filter(({ priority }) => sets.every((other) => other.priority >= priority));
  const remaining = top
    .filter(({ negated, value }) => !negated && allowed(value))
    .map(({ value }) => (isSet(value) ? setOf(membersOf(value).filter(allowed)) : value));
  const single = sets.some(({ exclusive, negated, value }) => exclusive && !negated && ![NONE, "[]"].includes(value));
  if (remaining.length === 0) return [[NONE, 1]];
  if (top.some(({ exclusive }) => !exclusive) && !single) return [[setOf(remaining), 1]];
  return merged(remaining.map((value) => [value, 1 / remaining.length]));
}

/** The sets of a utility rule's applicable effects. */
export const proposals = (rule, world) =>
  instancesOf(rule, world).flatMap((instance) =>
    outputs(rule, world, instance)
      .flat()
      .flatMap(({ sets }) => sets),
  );

function fits({ sets }, choice) {
  const fitting = ({ name, value, negated }) => (match(value, choice[name] ?? NONE) !== undefined) !== negated;
  return sets.every(({ name }) => sets.some((set) => set.name === name && fitting(set)));
}

/** What a utility rule gives a choice, which maps actions to candidates. */
export function utility(rule, world, choice) {
  const sets = rule.cases.flatMap(({ effects }) => effects.flatMap((effect) => effect.sets));
  const earned = instancesOf(rule, world).flatMap((instance) => {
    const fromChoice = sets
      .flatMap((set) => match(set.value, choice[set.var] ?? NONE, lookUp(world, instance)) ?? [])
      .map((slots) => Object.entries(slots).map(([slot, text]) => [slot, read(text)]))
      .filter((slots) => slots.every(([, value]) => value !== NONE))
      .map((slots) => ({ ...instance, ...Object.fromEntries(slots) }));
    return outputs(rule, world, instance, fromChoice).flat();
  });
  return sum(earned.filter((effect) => fits(effect, choice)).map(({ weight }) => weight));
}
