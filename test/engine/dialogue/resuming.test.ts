import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { Rng } from "../../../src/base/rng.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { always, domain, effect, given, is, on, parameter, set, sets, settings } from "../../language/support.ts";
import { root } from "../../support.ts";
import { turnOf } from "../reference/compare.ts";
import { scenarios } from "../reference/generate.ts";
import { forAll } from "../reference/property.ts";
import { toXml } from "../reference/xml.ts";
import { outputOf, outputsOf } from "./outputs.mjs";

const LIFT = join(root, "domains/examples/learning.xml");
const FLIGHTS = join(root, "domains/flights/flights.xml");
const seeds = fc.integer({ min: 0, max: 1e6 });

/** One run is unbroken. The other goes through JSON text at random turns, often to a domain that remembers nothing. */
async function expectSameAfterRestoring(load, turns, options, rng) {
  const unbroken = await (await load()).start({ id: "ann", today: "2027-03-01", ...options });
  let loaded = await load();
  let broken = await loaded.start({ id: "ann", today: "2027-03-01", ...options });
  for (const turn of turns) {
    if (rng.below(3) === 0) {
      if (rng.below(4) === 0) loaded = await load();
      broken = await loaded.restore(JSON.stringify(broken.snapshot()));
    }
    await unbroken.send(turn);
    await broken.send(turn);
    expect(JSON.stringify(outputOf(broken))).toBe(JSON.stringify(outputOf(unbroken)));
  }
  expect(JSON.stringify(broken.snapshot())).toBe(JSON.stringify(unbroken.snapshot()));
  return unbroken;
}

/** N-best lists of these utterances, some of them partial, with other input between them. */
function talk(rng, utterances, length, others = [{ commit: true }, { silence: 4 }]) {
  return Array.from({ length }, () => {
    if (rng.below(6) === 0) return rng.pick(others);
    const best = 0.4 + 0.55 * rng.uniform();
    const user = [best, (1 - best) * 0.7].map((probability) => ({ text: rng.pick(utterances), probability }));
    return rng.below(4) === 0 ? { user, partial: rng.pick(["start", "append", "replace"]) } : { user };
  });
}

const liftTalk = (rng, length) =>
  talk(rng, ["first", "second", "third floor", "erm"], length, [
    { commit: true },
    { reward: 2 },
    { reward: -1 },
    { user: "second", wizard: { a_m: "AskAgain" } },
    { restart: true },
  ]);

test.each([
  ["index sets names", "auto"],
  ["forgetting predictions keep", "auto"],
  ["forgetting keep weigh", "auto"],
  ["predictions keep", "sampling"],
  ["planning predictions lookahead", "auto"],
  ["binders arrays keep", "auto"],
])("a restored dialogue goes on the same, on generated domains with %s (%s)", async (title, inference) => {
  const features = Object.fromEntries(title.split(" ").map((feature) => [feature, true]));
  await forAll(fc.tuple(scenarios(features), seeds), 12, async ([scenario, seed]) => {
    const rng = Rng.seeded(seed);
    const xml = toXml({ ...scenario.domain, settings: { ...scenario.domain.settings, budget: 8, samples: 50 } });
    const turns = Array.from({ length: 25 }, () => turnOf(rng.pick(scenario.turns)));
    await expectSameAfterRestoring(() => loadDomain(xml), turns, { seed, inference }, rng);
  });
});

test.each([{}, { explore: true }, { inference: "sampling" }])("so does one that learns, with %j", async (options) => {
  await forAll(seeds, 3, async (seed) => {
    const rng = Rng.seeded(seed);
    const load = async () => (await loadDomainFile(LIFT)).withSettings({ samples: 200 });
    await expectSameAfterRestoring(load, liftTalk(rng, 40), { seed, ...options }, rng);
  });
});

test("so does one whose rules test a parameter and draw random numbers", async () => {
  const xml = domain([
    settings({ samples: 100 }),
    parameter("theta", "uniform", { min: 0, max: 1 }),
    on("u_u", given(is("theta", ">", "0.4"), sets("u_u^p", "yes", 0.8)), always(sets("u_m", "{random}"))),
  ]);
  await forAll(seeds, 3, async (seed) => {
    const rng = Rng.seeded(seed);
    await expectSameAfterRestoring(() => loadDomain(xml), talk(rng, ["yes", "no"], 30), { seed }, rng);
  });
});

test.each(["theta_(a_m=Ask)", "theta-1"])("so does one with a parameter named %s", async (name) => {
  const xml = domain([
    parameter(name, "dirichlet", { alpha: [1, 1] }),
    on("u_u", always(sets("u_u^p", "yes", `${name}[0]`))),
  ]);
  const rng = Rng.seeded(1);
  const dialogue = await expectSameAfterRestoring(() => loadDomain(xml), talk(rng, ["yes", "no"], 20), {}, rng);
  expect(dialogue.parameters().get(name).mean[0]).not.toBe(0.5);
});

test("so does a long one, whose network is compacted and forgets links", async () => {
  const slots = ["a", "b", "c", "d", "e", "f"];
  const rules = slots.flatMap((slot) => [
    given(is("u_u", "=", `${slot} is {V}`), effect({ prob: 0.9 }, set(slot, "{V}"), set(`${slot}2`, "Is({V})"))),
    always(effect(set(slot, `{${slot}}`))).replace("<rule>", '<rule priority="2">'),
  ]);
  const compare = on("a,b", given(is("a", "=", "{b}") + is("a2", "!=", "{c2}"), sets("same", "{a}", 0.8)));
  const xml = domain([settings({ budget: 16 }), on("u_u", ...rules), compare]);
  const utterances = slots.flatMap((slot) => ["red", "green", "blue"].map((value) => `${slot} is ${value}`));
  await forAll(seeds, 2, async (seed) => {
    const rng = Rng.seeded(seed);
    const dialogue = await expectSameAfterRestoring(() => loadDomain(xml), talk(rng, utterances, 300), { seed }, rng);
    const { nodes, nextId } = dialogue.snapshot().moment;
    expect(nodes.length).toBeLessThan(nextId / 5);
    expect(nodes.some(({ severed }) => severed)).toBe(true);
  });
});

test("so does one of the bundled flight domain", async () => {
  const utterances = [
    ...["I want to fly to Denver", "from Boston", "Austin", "tomorrow", "on March 9th", "in the morning"],
    ...["yes", "no", "no, Dallas", "Denver?", "when?", "okay", "two passengers", "probably", "what"],
  ];
  const loaded = [await loadDomainFile(FLIGHTS), await loadDomainFile(FLIGHTS)];
  await forAll(seeds, 4, async (seed) => {
    const rng = Rng.seeded(seed);
    await expectSameAfterRestoring(() => loaded.reverse()[0], talk(rng, utterances, 25), { seed }, rng);
  });
});

test("so does one that is restored in another process", async () => {
  const rng = Rng.seeded(5);
  const dialogue = await (await loadDomainFile(LIFT)).start({ explore: true });
  await outputsOf(dialogue, [...liftTalk(rng, 12), { user: { first: 0.5, third: 0.4 }, partial: "start" }]);
  const [snapshot, turns] = [dialogue.snapshot(), liftTalk(rng, 20)];
  const url = (path) => JSON.stringify(pathToFileURL(join(root, path)));
  const script = `
    import { readFileSync } from "node:fs";
    import { loadDomainFile } from ${url("dist/node.js")};
    import { outputsOf } from ${url("test/engine/dialogue/outputs.mjs")};
    const { file, snapshot, turns } = JSON.parse(readFileSync(0, "utf8"));
    const domain = await loadDomainFile(file);
    console.log(JSON.stringify(await outputsOf(await domain.restore(snapshot), turns)));`;
  const input = JSON.stringify({ file: LIFT, snapshot, turns });
  const child = spawnSync(process.execPath, ["--input-type=module", "-e", script], { input, encoding: "utf8" });
  expect(child.stderr).toBe("");
  expect(JSON.parse(child.stdout)).toEqual(await outputsOf(dialogue, turns));
});
