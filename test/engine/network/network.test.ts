import fc from "fast-check";
import { expect, test } from "vitest";
import { Rng } from "../../../src/base/rng.ts";
import { compact } from "../../../src/engine/network/compaction.ts";
import { rowsOf } from "../../../src/engine/network/components.ts";
import { condition } from "../../../src/engine/network/conditioning.ts";
import { Network } from "../../../src/engine/network/network.ts";
import { ancestry } from "../../../src/engine/network/node.ts";
import { forAll } from "../reference/property.ts";
import { merged, sum } from "../reference/values.ts";

const MOST_VARIABLES = 5;
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const position = fc.nat(MOST_VARIABLES - 1);
const chances = fc.constantFrom([1], [0, 1], [0.3, 0.7], [0.9, 0, 0.1], [0.2, 0.5, 0.3], [0, 0.45, 0.55]);
const factor = fc.record({ a: position, b: position, table: list(fc.constantFrom(0, 0.02, 0.5, 1, 1, 3), 9) });
const step = (type, weight, fields) => ({ weight, arbitrary: fc.record({ type: fc.constant(type), ...fields }) });

// Each step but the last two kinds makes a variable with values 0 to 2, which takes the place of the one at `to`.
const programs = (conditions) =>
  fc.array(
    fc.oneof(
      step("root", 2, { to: position, chances }),
      step("draw", 4, { to: position, a: position, table: list(chances, 3) }),
      step("combine", 6, { to: position, a: position, b: position, table: list(fc.nat(2), 9) }),
      step("condition", conditions, { factors: fc.array(factor, { minLength: 1, maxLength: 3 }) }),
      step("turn", 2, {}),
    ),
    { minLength: 15, maxLength: 40 },
  );

const outcomes = (row) => row.flatMap((probability, value) => (probability > 0 ? [[value, probability]] : []));

/** Runs a program on a network and on a list of worlds. */
class Twin {
  worlds = [[[], 1]];
  variables = [];
  /** Of any turn so far. */
  approximate = false;

  constructor(inference, budget, expectsEvidence = false) {
    this.compaction = { budget, expectsEvidence, isDue: !expectsEvidence };
    this.network = new Network(1, { inference, samples: 4000 }, Rng.seeded(1));
    for (let to = 0; to < MOST_VARIABLES; to++) this.root({ to, chances: [0.25, 0.35, 0.4] });
  }

  put(to, variable, given) {
    this.variables[to] = variable;
    const next = ([world, p]) => given(world).map(([value, q]) => [Object.assign([...world], { [to]: value }), p * q]);
    this.worlds = merged(this.worlds.flatMap(next));
  }

  root({ to, chances }) {
    this.put(to, this.network.root(outcomes(chances)), () => outcomes(chances));
  }

  draw({ to, a, table }) {
    const given = (value) => outcomes(table[value]);
    this.put(to, this.network.draw(this.variables[a], given), (world) => given(world[a]));
  }

  combine({ to, a, b, table }) {
    const join = (x, y) => table[3 * x + y];
    const variable = this.network.combine(this.variables[a], this.variables[b], join);
    this.put(to, variable, (world) => [[join(world[a], world[b]), 1]]);
  }

  condition({ factors }) {
    const evidence = factors.map(({ a, b, table }) =>
      this.network.combine(this.variables[a], this.variables[b], (x, y) => table[3 * x + y]),
    );
    const posterior = condition(this.network, evidence, this.variables);
    const likelihood = (world) => factors.reduce((all, { a, b, table }) => all * table[3 * world[a] + world[b]], 1);
    const total = sum(this.worlds.map(([world, p]) => p * likelihood(world)));
    if (!this.approximate && !this.network.approximate) expect(posterior !== undefined).toBe(total > 0);
    this.variables = [...(posterior ?? this.variables)];
    if (total > 0) this.worlds = merged(this.worlds.map(([world, p]) => [world, (p * likelihood(world)) / total]));
  }

  turn() {
    const before = this.variables.map((variable) => variable.outcomes());
    this.variables = [...compact(this.network, this.variables, this.compaction)];
    for (const [i, variable] of this.variables.entries()) {
      expect(distance(variable.outcomes(), before[i]), "a marginal across compaction").toBeLessThan(1e-9);
    }
    this.approximate ||= this.network.approximate;
    this.network = new Network(this.network.nextId, this.network.options, this.network.rng);
  }

  /** How far the joint distribution of some variables is from the truth, and whether the network owned up to that. */
  query(positions) {
    const network = this.network.fork();
    const lists = positions.map((i) => this.variables[i].map((value) => [value]));
    const joint = network.joinAll(lists, (a, b) => [...a, ...b]);
    const truth = this.worlds.map(([world, p]) => [positions.map((i) => world[i]), p]);
    const approximate = this.approximate || this.network.approximate || network.approximate;
    return { error: distance(joint.outcomes(), truth), approximate };
  }
}

/** Total variation. */
function distance(a, b) {
  const differences = new Map();
  for (const [value, p] of [...a, ...b.map(([each, q]) => [each, -q])]) {
    differences.set(String(value), p + (differences.get(String(value)) ?? 0));
  }
  return sum([...differences.values()].map(Math.abs)) / 2;
}

const QUERIES = [[0], [3], [0, 1], [4, 2], [0, 1, 2, 3, 4]];

test("within the budget, every joint distribution is exact and nothing is called approximate", async () => {
  await forAll(programs(2), 60, (program) => {
    const twin = new Twin("exact", 3 ** MOST_VARIABLES);
    for (const [i, each] of program.entries()) {
      twin[each.type](each);
      const { error, approximate } = twin.query(QUERIES[i % QUERIES.length]);
      expect(error, JSON.stringify(program)).toBeLessThan(1e-9);
      expect(approximate).toBe(false);
    }
  });
});

test.each([2, 4])(
  "beyond a budget of %i, marginals survive compaction and any error is owned up to",
  async (budget) => {
    let wrong = 0;
    await forAll(programs(1), 60, (program) => {
      const twin = new Twin("exact", budget, true);
      for (const each of program) twin[each.type](each);
      twin.turn();
      for (const { error, approximate } of QUERIES.map((positions) => twin.query(positions))) {
        if (error > 1e-9) wrong++;
        expect(error < 1e-9 || approximate, JSON.stringify(program)).toBe(true);
      }
    });
    expect(wrong).toBeGreaterThan(0);
  },
);

test("samples come close, and are called approximate", async () => {
  await forAll(programs(0), 15, (program) => {
    const twin = new Twin("sampling", 512);
    for (const each of program) if (each.type !== "turn") twin[each.type](each);
    for (const { error, approximate } of QUERIES.slice(0, -1).map((positions) => twin.query(positions))) {
      expect(error).toBeLessThan(approximate ? 0.05 : 1e-9);
    }
  });
});

test("a chain that grows each turn stays as small as it was", () => {
  const twin = new Twin("exact", 2);
  const sizes = [];
  for (let turn = 0; turn < 60; turn++) {
    twin.root({ to: 0, chances: [0.2, 0.5, 0.3] });
    twin.combine({ to: 1 + (turn % 4), a: 0, b: 1 + ((turn + 1) % 4), table: [0, 1, 2, 1, 1, 0, 2, 2, 1] });
    twin.turn();
    sizes.push(rowsOf(ancestry(twin.variables.map(({ node }) => node))));
  }
  expect(Math.max(...sizes)).toBeLessThanOrEqual(2 + 64 * MOST_VARIABLES);
});
