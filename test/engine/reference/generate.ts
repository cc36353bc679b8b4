// Small random domains with a few turns of input. Updates flow down LAYERS, so every turn ends.
import fc from "fast-check";

const { constantFrom: among, oneof, record, array, constant } = fc;
const sometimes = (arbitrary, freq = 4) =>
  oneof({ arbitrary: constant(undefined), weight: freq }, { arbitrary, weight: 1 });
const some = (arbitrary, maxLength) => array(arbitrary, { minLength: 1, maxLength });
const weighted = (...pairs) => oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const word = among("a", "b", "c");
const term = among("a", "b", "c", "f(a)", "f(b)", "g(a,b)");
const utterance = among("a", "b", "go a", "go b", "go a now", "a and b", "go b and go c", "please go c");
const set = among("[a]", "[a,b]", "[b,c]", "[a,f(b)]");
const SHARES = [[1], [1], [0.7], [0.6, 0.4], [0.55, 0.25], [0.5, 0.3, 0.2], [0.87, 0.13]];
const RARE = [[0.97, 0.03], [0.9, 0.093, 0.007], [0.04]];
const shares = (features) => among(...SHARES, ...(features.rare ? RARE : []));

const distribution = (value, features) =>
  fc
    .tuple(shares(features), fc.uniqueArray(value, { minLength: 3, maxLength: 3 }))
    .map(([ps, values]) => Object.fromEntries(ps.map((p, i) => [values[i], p])));

const test = (name, relation, value) => record({ kind: constant("if"), var: name, relation, value });
const assign = (name, value, more = {}) => record({ var: name, value, ...more });

function tests(features) {
  const plain = among("x", "y", "z", "w");
  // The enumerator works out a binder again when it checks a case, so no later test may bind a name that it read.
  const ranged = (name) => (features.binders ? constant("X") : oneof(name, constant("X")));
  const equality = among(undefined, undefined, "!=");
  const inclusion = among("contains", "contains", "!contains");
  const leaves = [
    [4, test(plain, equality, oneof(term, among("None", "{X}", "{X}", "{Y}", "f({X})", "g({X},{Y})", "f(*)", "{x}")))],
    [2, test(constant("u_u"), equality, among("a", "go {X}", "{X} and {Y}", "(please)? go {X}", "go (a|b) *", "{X}"))],
    [2, test(constant("u_u"), inclusion, among("a", "b", "go", "go {X}", "{X} now", "(a|c)", "go * c", "{x}"))],
    [1, test(ranged(plain), among("in", "!in", ">", "<"), among("[a,b]", "[a,b,c,d,go]", "b", "{y}"))],
    [features.sets ? 2 : 0, test(constant("s"), inclusion, among("a", "b", "{X}", "f({X})"))],
    [features.sets ? 1 : 0, test(ranged(constant("x")), among("in", "!in"), constant("{s}"))],
    [features.sets ? 1 : 0, test(constant("s"), constant("length"), among("1", "2"))],
    [
      features.names ? 4 : 0,
      test(among("p({O})", "p({O})", "q({O})", "q({P})"), equality, oneof(word, constant("{X}"))),
    ],
    [features.temporary ? 2 : 0, test(constant("t^t"), equality, oneof(word, constant("{X}")))],
    [features.arrays ? 3 : 0, test(among("list[n]", "list[n-1]", "list[{I}]"), equality, oneof(word, constant("{X}")))],
  ].filter(([weight]) => weight > 0);
  const leaf = weighted(...leaves);
  const group = (part) => record({ kind: among("or", "or", "not", "and"), tests: some(part, 2) });
  const inner = leaf.map((each) => JSON.parse(JSON.stringify(each).replaceAll("X", "Z").replaceAll("Y", "W")));
  const binder = oneof(
    record({ kind: constant("let"), var: constant("L"), value: among("{x}", "f({y})", "{p({x})}") }),
    record({ kind: constant("collect"), var: constant("C"), value: among("{Z}", "f({Z})"), tests: some(inner, 2) }),
  );
  const all = array(weighted([8, leaf], [2, group(leaf)], [1, group(oneof(leaf, group(leaf)))]), { maxLength: 2 });
  return features.binders ? fc.tuple(sometimes(binder, 1), all).map(([b, rest]) => (b ? [b, ...rest] : rest)) : all;
}

function sets(names, features) {
  const slots = ["{X}", "{X}", "{Y}", "f({X})", "{x}", "{y}", "None"];
  if (features.names) slots.push("{O}", "g({O},{X})");
  if (features.binders) slots.push("{L}", "{L}");
  if (features.temporary) slots.push("{t^t}");
  if (features.arrays) slots.push("{list[n]}", "{I}");
  const value = oneof(term, among(...slots));
  const relation = sometimes(constant("!="), 6);
  const special = {
    s: weighted(
      [4, assign(constant("s"), oneof(word, among("{X}", "{s}", "{x}")), { relation, exclusive: constant(false) })],
      [1, assign(constant("s"), oneof(set, among("{s}+{x}", "{s}-{X}", "[]", features.binders ? "{C}" : "None")))],
    ),
    n: assign(constant("n"), among("{n}+1", "{n}+1", "1", "2")),
    "u_u^p": assign(constant("u_u^p"), oneof(utterance, among("go {x}", "{y}", features.lookahead ? "a" : "go *"))),
  };
  return oneof(...names.map((name) => special[name] ?? assign(constant(name), value, { relation })));
}

function probabilityRule(names, features) {
  const effect = record({
    sets: some(sets(names, features), 2).map((all) => [...new Map(all.map((s) => [s.var + s.value, s])).values()]),
    weigh: features.weigh ? sometimes(among(0.1, 0.5, 0), 2) : constant(undefined),
  });
  const effects = fc
    .tuple(shares(features), array(effect, { minLength: 3, maxLength: 3 }))
    .map(([ps, all]) => ps.map((prob, i) => ({ ...all[i], prob })));
  const flag = (feature, value) => (features[feature] ? sometimes(constant(value), 1) : constant(undefined));
  return flag("alternatives", "alternatives").chain((bindings) =>
    record({
      priority: sometimes(among(2, 3), 3),
      keep: flag("keep", true),
      bindings: constant(bindings),
      cases: some(record({ tests: tests(features), effects, weight: among(undefined, bindings && 3) }), 2),
    }),
  );
}

function utilityRule(features) {
  const value = among("do(a)", "do(b)", "ask", "do({X})", "do({X})", "do({x})", "do(*)", "{X}");
  const action = assign(among("a_m", "a_m", "a_m", "b_m"), value, { relation: sometimes(constant("!="), 8) });
  const effect = record({
    util: among(-2.3, -0.7, 0.4, 1.1, 1.9, 5),
    sets: weighted([6, some(action, 1)], [1, array(action, { maxLength: 2 })]),
  });
  return record({ cases: some(record({ tests: tests(features), effects: some(effect, 2) }), 2) });
}

/** With these, a model has enough rules to be indexed. */
const IDLE = ["one", "two", "three", "four", "five", "six"].map((value) => ({
  cases: [{ tests: [{ kind: "if", var: "u_u", value }], effects: [{ sets: [{ var: "z", value }] }] }],
}));

const RECALL = {
  triggers: ["ask"],
  rules: ["x", "y", "z"].map((name) => ({
    cases: [
      {
        tests: [{ kind: "if", var: "ask", value: name }],
        effects: [{ prob: 0.9, sets: [{ var: "answer^p", value: `{${name}}` }] }],
      },
    ],
  })),
};

function models(features) {
  const only = (feature, ...names) => (features[feature] ? names : []);
  const LAYERS = [
    ["u_u", "w"],
    ["x", "x", ...only("temporary", "t^t"), ...only("names", "p({X})", "p(a)")],
    ["y", ...only("sets", "s", "s"), ...only("names", "q({O})"), ...only("arrays", "list[n+1]", "n")],
    ["z", "z", ...only("predictions", "u_u^p", "w^p", "x^p")],
  ];
  const trigger = (names) => among(...names.filter((name) => !/\^p|\[/.test(name)).map((n) => n.replace(/\{.\}/, "*")));
  const model = (triggers, rule) =>
    record({
      triggers,
      blocking: features.blocking ? sometimes(constant(true), 2) : constant(undefined),
      rules: some(rule, 2),
    });
  const layer = (i) =>
    model(some(trigger(LAYERS[i - 1]), 2), probabilityRule([...LAYERS[i], ...LAYERS.slice(i).flat()], features));
  const reaction = record({
    cases: some(
      record({
        tests: some(test(constant("a_m"), constant(undefined), among("do({X})", "do({X})", "ask", "{X}")), 1),
        effects: probabilityRule(["u_m", ...only("predictions", "u_u^p", "u_u^p")], features).map(
          ({ cases }) => cases[0].effects,
        ),
      }),
      2,
    ),
  });
  const planning = [model(among(["x"], ["y"], ["u_u"]), utilityRule(features)), model(constant(["a_m"]), reaction)];
  const first = model(constant(["u_u", "w"]), probabilityRule(LAYERS[1], features));
  return fc
    .tuple(fc.tuple(first, ...only("planning", ...planning)), some(oneof(layer(1), layer(2), layer(2), layer(3)), 3))
    .map((parts) => parts.flat().map((each) => (features.index ? { ...each, rules: [...IDLE, ...each.rules] } : each)));
}

/** `features` names the parts of the language that may occur, beyond conditions, slots, priorities and negation. */
export function scenarios(features) {
  const initial = { y: distribution(term, features), x: distribution(term, features) };
  if (features.sets) initial.s = distribution(set, features);
  if (features.arrays) initial.n = distribution(among("0", "1", "2"), features);
  if (features.names) {
    for (const name of ["p(a)", "p(b)", "q(b)"]) initial[name] = among({ a: 1 }, { b: 0.7 }, { a: 0.4, c: 0.6 });
    delete initial.y;
  }
  const settings = {
    budget: features.forgetting ? 2 : 100_000,
    ...(features.lookahead && { horizon: 2, discount: 0.8 }),
  };
  // Late evidence: a turn asks about a variable, and a prediction ties the answer to what was computed long before.
  const late = features.forgetting ? 2 : 0;
  const recalled = oneof(record({ ask: among("x", "y", "z") }), record({ answer: distribution(term, features) }));
  const heard = record({ u_u: distribution(utterance, features) });
  return record({
    domain: record({
      settings: constant(settings),
      arrays: constant(features.arrays ? ["list"] : []),
      initial: record(initial, { requiredKeys: [], noNullPrototype: true }),
      models: models(features).map((all) => (late ? [...all, RECALL] : all)),
    }),
    turns: array(weighted([3, heard], [1, record({ w: distribution(term, features) })], [late, recalled]), {
      minLength: features.forgetting ? 12 : 2,
      maxLength: features.forgetting ? 20 : 4,
    }),
  });
}
