import fc from "fast-check";
import { expect, test } from "vitest";
import { formatWhy } from "../../../src/authoring/explain/index.ts";
import { explained, is, model, rule, sets, when } from "./support.ts";

const VALUES = ["a", "b", "None"];
const INPUTS = ["x", "y"];
const DERIVED = ["p", "q", "r", "s"];
const HEARD = { a: 0.5, b: 0.3 };

/** Each derived variable is a table of two earlier ones, and a last rule rules one value of one variable out. */
const anyDomain = fc.record({
  tables: fc.tuple(
    ...DERIVED.map((_, i) =>
      fc.record({
        from: fc.shuffledSubarray([...INPUTS, ...DERIVED.slice(0, i)], { minLength: 2, maxLength: 2 }),
        cells: fc.array(fc.constantFrom(...VALUES), { minLength: 9, maxLength: 9 }),
      }),
    ),
  ),
  veto: fc.tuple(fc.constantFrom(...INPUTS, ...DERIVED), fc.constantFrom(...VALUES)),
});

function xmlOf({ tables, veto }) {
  const models = tables.map(({ from, cells }, i) => {
    const cases = cells.map((value, cell) => {
      const tests = is(from[0], VALUES[Math.floor(cell / 3)]) + is(from[1], VALUES[cell % 3]);
      return value === "None" ? "" : when(tests, sets(DERIVED[i], value));
    });
    return model(`step${i}`, rule(DERIVED[i], cases.join("") || when(is("x", "never"), sets(DERIVED[i], "a"))));
  });
  return models.join("") + model("check", rule("veto", when(is(...veto), '<effect><weigh likelihood="0"/></effect>')));
}

/** By enumeration: all the values of all the variables that can occur together. */
function worldsOf({ tables, veto: [name, value] }) {
  const all = VALUES.flatMap((x) => VALUES.map((y) => ({ x, y })));
  for (const world of all) {
    for (const [i, { from, cells }] of tables.entries())
      world[DERIVED[i]] = cells[3 * VALUES.indexOf(world[from[0]]) + VALUES.indexOf(world[from[1]])];
  }
  const left = all.filter((world) => world[name] !== value);
  return left.length > 0 ? left : all;
}

test("all the steps of an explanation are possible together with the value that was asked about", async () => {
  let steps = 0;
  const property = fc.asyncProperty(anyDomain, async (domain) => {
    const turns = [{ x: HEARD, y: HEARD }, ...DERIVED.map((_, i) => ({ [`step${i}`]: 1 })), { check: 1 }];
    const { explainer } = await explained(
      xmlOf(domain),
      turns.map((set) => ({ set })),
    );
    const worlds = worldsOf(domain);
    for (const name of DERIVED) {
      for (const value of new Set(worlds.map((world) => world[name]))) {
        const why = explainer.why(name, { value });
        const told = why.links.flatMap(({ variable, value, origin }) => [
          { name: variable, value },
          ...(origin.causes?.[0].gives ? origin.causes[0].inputs : []),
        ]);
        const holds = (world) => told.every((step) => !(step.name in world) || world[step.name] === step.value);
        expect(worlds.some(holds), formatWhy(why)).toBe(true);
        steps += told.length;
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(steps).toBeGreaterThan(2000);
});

test("a rule or a module that gives one value for two utterances leads to the one that was asked about", async () => {
  const xml =
    model("u_u", rule("kind", when(is("u_u", "*"), sets("kind", "city")))) +
    model("kind", rule("city", when(is("kind", "city") + is("copy", "{C}"), sets("city", "{C}"))));
  const update = (context) => context.setGiven("copy", ["u_u"], ([value]) => [[value, 1]]);
  const modules = [{ name: "copier", triggers: ["u_u"], update }];
  const { explainer } = await explained(xml, [{ user: { Boston: 0.5, Austin: 0.4 } }], { modules });
  const { links } = explainer.why("city", { value: "Austin" });
  expect(links.map(({ variable }) => variable).sort()).toEqual(["city", "copy", "kind", "u_u"]);
  expect(JSON.stringify(links.map(({ value, origin }) => [value, origin.inputs]))).not.toContain("Boston");
  expect(formatWhy(explainer.why("city", { value: "Oslo" }))).toContain("no rule made it Oslo");
});
