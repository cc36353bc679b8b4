import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { always, domain, initially, joint, marginal, on, parameter, run, sets } from "../../language/support.ts";

const restored = async (old, parts) => (await loadDomain(domain(parts))).restore(JSON.stringify(old.snapshot()));
const bests = (dialogue, ...names) => names.map((name) => dialogue.best(name));

test("an initial value follows each edit until the dialogue sets it, even to what it was", async () => {
  const order = on("u_u", always(sets("size", "{u_u}")));
  const old = await run([initially({ price: "3", size: "small", name: "cafe", gone: "x" }), order], ["small"]);
  const second = await restored(old, initially({ price: "4", size: "large", name: "Cafe", added: "a" }));
  expect(bests(second, "price", "size", "name", "gone", "added")).toEqual(["4", "small", "Cafe", undefined, "a"]);
  await second.send({ set: { name: "mine" } });
  const edited = initially({ price: "5", size: "large", name: "Bar", added: "b" });
  const third = await restored(second, edited);
  expect(bests(third, "price", "size", "name", "added")).toEqual(["5", "small", "mine", "b"]);
  await third.send({ restart: true, set: { added: "b" } });
  expect(bests(await restored(third, initially({ size: "huge", added: "c" })), "size", "added")).toEqual(["huge", "b"]);
});

test("a prior follows an edit, unless evidence has moved it or something depends on it", async () => {
  const priors = (a) =>
    initially(Object.fromEntries(["idle", "seen", "relied"].map((name) => [name, { a, b: 1 - a }])));
  const rules = on("go", always(sets("x^p", "{seen}")), always(sets("copy", "{relied}")));
  const old = await run([priors(0.5), rules], [{ set: { go: 1 } }, { set: { x: { a: 0.8, b: 0.2 } } }]);
  const dialogue = await restored(old, priors(0.25));
  expect([marginal(dialogue, "idle"), marginal(dialogue, "seen")]).toEqual([
    { a: 0.25, b: 0.75 },
    marginal(old, "seen"),
  ]);
  expect(joint(dialogue, "relied", "copy")).toEqual({ "a,a": 0.5, "b,b": 0.5 });
});

test("a parameter follows an edit until it has learnt something", async () => {
  const priors = (max) => ["idle", "taught"].map((name) => parameter(name, "uniform", { min: 0, max }));
  const turns = [{ set: { go: 1 } }, { set: { x: "a" } }];
  const old = await run([...priors(1), on("go", always(sets("x^p", "a", "taught")))], turns);
  const parameters = (await restored(old, priors(0.5))).parameters();
  expect(parameters.get("idle").mean).toEqual([0.25]);
  expect(parameters.get("taught").mean).toEqual(old.parameters().get("taught").mean);
});
