// Conditions and bindings. A world maps each name in the state to its value; a binding maps slots to values.
import { match, search } from "./patterns.ts";
import { distinct, isNumber, isSet, membersOf, NONE, product, read, setOf, sortedKeys } from "./values.ts";

const NEGATED = { "!=": "=", "!contains": "contains", "!in": "in" };

const slotsIn = (text) => [...text.matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name);
export const lookUp = (world, binding) => (name) => binding[name] ?? world[name];

/** Works out indices such as `list[size+1]`, in which None counts as 0. */
const indexed = (text, known) =>
  text.replace(/\blist\[([a-z]\w*)([+-]\d+)?\]/g, (_, name, offset = 0) => {
    const value = known(name);
    return `list[${(isNumber(value) ? Number(value) : 0) + Number(offset)}]`;
  });

/** The text with its slots filled, innermost first. Undefined if one of them is unbound or None. */
export function fill(template, known) {
  let text = indexed(template, known);
  for (let [slot] = slotsIn(text); slot !== undefined; [slot] = slotsIn(text)) {
    if ((known(slot) ?? NONE) === NONE) return undefined;
    text = text.replace(`{${slot}}`, known(slot));
  }
  return text;
}

/** The value of a `<set>` or `<let>`. */
export function compute(template, known) {
  const [, left, operator, right] = /^(\{\w+\})([+-])(\{\w+\}|\d+)$/.exec(template) ?? [];
  if (!operator) return fill(template, known) && read(fill(template, known));
  const [a, b] = [fill(left, known), fill(right, known)];
  if (a === undefined || b === undefined) return undefined;
  if (isNumber(a) && isNumber(b)) return String(operator === "+" ? Number(a) + Number(b) : a - b);
  if (!isSet(a)) return a + (operator === "+" ? " " : operator) + b;
  return setOf(operator === "+" ? [a, b] : membersOf(a).filter((member) => !membersOf(b).includes(member)));
}

/** The further slots of each way in which an unnegated test succeeds. */
function successes(name, relation, pattern, known) {
  const value = known(name) ?? NONE;
  const filled = fill(pattern, known);
  const equal = (text) => (filled && read(filled) === text ? [{}] : [match(pattern, text, known) ?? []].flat());
  if (relation === "=") return equal(value);
  if (relation === "contains") {
    if (isSet(value)) return membersOf(value).flatMap(equal);
    return value === NONE ? [] : search(pattern, value, known);
  }
  if (filled === undefined) return [];
  const other = read(filled);
  if (relation === "in" && known(name) === undefined) return membersOf(other).map((member) => ({ [name]: member }));
  const numbers = isNumber(value) && isNumber(other);
  const texts = [value, other].every((each) => each !== NONE && !isNumber(each) && !isSet(each));
  const holds = {
    in: () =>
      value !== NONE && (isSet(other) ? membersOf(other).includes(value) : search("{V}", other, () => value)[0]),
    ">": () => (numbers ? Number(value) > Number(other) : texts && value > other),
    "<": () => (numbers ? Number(value) < Number(other) : texts && value < other),
    length: () => value !== NONE && (isSet(value) ? membersOf(value) : value).length === Number(other),
  };
  return holds[relation]() ? [{}] : [];
}

function extended(test, world, binding) {
  const known = lookUp(world, binding);
  const name = fill(test.var, known);
  if (name === undefined || slotsIn(indexed(test.value, known)).some((slot) => known(slot) === NONE)) return [];
  const relation = test.relation ?? "=";
  return successes(name, NEGATED[relation] ?? relation, indexed(test.value, known), known)
    .map((slots) => Object.entries(slots).map(([slot, text]) => [slot, read(text)]))
    .filter((slots) => slots.every(([, value]) => value !== NONE))
    .map((slots) => ({ ...binding, ...Object.fromEntries(slots) }));
}

/** One binding for each combination of the values that the slots in tested names take in the state. */
export function instances(tests, world, given = {}) {
  const ranges = {};
  const visit = (test) => {
    if (test.kind !== "collect") test.tests?.forEach(visit);
    if (test.kind !== "if" || slotsIn(test.var).length === 0) return;
    for (const name of Object.keys(world)) {
      for (const [slot, text] of Object.entries(match(test.var, name, (each) => given[each]) ?? {})) {
        ranges[slot] = distinct([...(ranges[slot] ?? []), [slot, read(text)]]);
      }
    }
  };
  tests.forEach(visit);
  return product(Object.values(ranges)).map((slots) => ({ ...given, ...Object.fromEntries(slots) }));
}

/** As in OpenDial, a test with a slot that it cannot bind itself leaves the bindings as they are. */
function waits({ var: name, relation = "=", value }, known) {
  if (relation === "in" && fill(name, known) !== undefined && known(fill(name, known)) === undefined) return false;
  return fill(name, known) === undefined || (!["=", "contains"].includes(relation) && fill(value, known) === undefined);
}

function offered(test, world, binding) {
  const known = lookUp(world, binding);
  switch (test.kind) {
    case "and":
      return offeredByAll(test.tests, world, binding);
    case "or":
      return test.tests.flatMap((each) => offered(each, world, binding));
    case "not":
      return maximal([binding, ...offeredByAll(test.tests, world, binding)]);
    case "let": {
      const value = compute(test.value, known) ?? NONE;
      return value === NONE ? [] : [{ ...binding, [test.var]: value }];
    }
    case "collect": {
      const members = instances(test.tests, world, binding)
        .flatMap((instance) => offeredByAll(test.tests, world, instance))
        .filter((inner) => allHold(test.tests, world, inner))
        .map((inner) => compute(test.value, lookUp(world, inner)) ?? NONE);
      return [{ ...binding, [test.var]: setOf(members.filter((member) => member !== NONE)) }];
    }
    default:
      if (test.relation === "!=") return maximal([binding, ...extended(test, world, binding)]);
      return test.relation in NEGATED || waits(test, known) ? [binding] : extended(test, world, binding);
  }
}

export const offeredByAll = (tests, world, binding) =>
  tests.reduce((bindings, test) => bindings.flatMap((each) => offered(test, world, each)), [binding]);

function holds(test, world, binding) {
  const known = lookUp(world, binding);
  if (test.kind === "and") return allHold(test.tests, world, binding);
  if (test.kind === "or") return test.tests.some((each) => holds(each, world, binding));
  if (test.kind === "not") return !allHold(test.tests, world, binding);
  if (test.kind !== "if") return offered(test, world, binding).some((each) => each[test.var] === binding[test.var]);
  const name = fill(test.var, known);
  if (name === undefined || fill(test.value, known) === undefined) return false;
  const succeeds = extended(test, { [name]: NONE, ...world }, binding).length > 0;
  return succeeds !== test.relation in NEGATED;
}

export const allHold = (tests, world, binding) => tests.every((test) => holds(test, world, binding));

/** Without the bindings that are part of another. */
export function maximal(bindings) {
  const all = distinct(bindings.map(sortedKeys));
  const within = (part, whole) => part !== whole && Object.keys(part).every((slot) => whole[slot] === part[slot]);
  return all.filter((binding) => !all.some((other) => within(binding, other)));
}
