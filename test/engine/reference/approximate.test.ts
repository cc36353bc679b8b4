import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { always, domain, given, initially, is, marginal, on, rule, run, sets, when } from "../../language/support.ts";

const evenly = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [i + 1, 1 / count]));
const slots = (names, count) => initially(Object.fromEntries([...names].map((name) => [name, evenly(count)])));
const answer = (ask, user) => [{ set: { ask } }, { user }];

function adding(names) {
  const asks = [...names].map((name) => given(is("ask", "=", name), sets("u_u^p", `{${name}}`)));
  const total = [...names].map((name) => `{${name}}`).join("+");
  return [slots(names, 20), on("add", always(sets("total", total))), on("ask", ...asks)];
}

test("a sum of 8,000 combinations follows evidence about its parts exactly", async () => {
  const hints = [...answer("c", { 1: 0.5, 2: 0.5 }), ...answer("a", "12"), ...answer("b", "12")];
  const dialogue = await run(adding("abc"), [{ set: { add: 1 } }, ...hints]);
  expect([marginal(dialogue, "total"), dialogue.last.approximate]).toEqual([{ 25: 0.5, 26: 0.5 }, false]);
});

test("after a sampled turn all turns are approximate, in a restored dialogue too, until a restart", async () => {
  const loaded = await loadDomain(domain(adding("abcde")));
  const first = await loaded.start();
  await first.send({ set: { add: 1 } });
  const dialogue = await loaded.restore(first.snapshot());
  for (const turn of answer("a", "12")) expect((await dialogue.send(turn)).approximate).toBe(true);
  expect((await dialogue.send({ restart: true })).approximate).toBe(false);
});

test("a prediction of 27,000 values meets its evidence exactly", async () => {
  const parts = [slots("abc", 30), on("ask", always(sets("u_u^p", "{a} {b} {c}")))];
  const dialogue = await run(parts, answer(1, "1 2 3"));
  expect([marginal(dialogue, "b"), dialogue.last.approximate, dialogue.last.warnings]).toEqual([{ 2: 1 }, false, []]);
});

test("evidence that no sample fits is reported as lost, and the prediction is not blamed", async () => {
  const parts = [slots("abcde", 30), on("ask", always(sets("u_u^p", "{a} {b} {c} {d} {e}")))];
  const { last } = await run(parts, answer(1, "1 2 3 4 5"));
  expect(last).toMatchObject({ approximate: true, warnings: [{ code: "evidence-lost" }] });
});

const keeping = [
  on("told", always(sets("x", "{told}", 0.9)), rule({ priority: 2 }, when(sets("x", "{x}")))),
  on("ask", always(sets("u_u^p", "{x}"))),
];
const tellings = Array.from({ length: 200 }, (_, i) => ({ set: { told: `v${i}` } }));

test("a variable that gains a value each turn stays small, and exact to the last digit shown", async () => {
  const dialogue = await run(keeping, tellings);
  expect(dialogue.marginal("x").length).toBeLessThanOrEqual(32);
  expect([marginal(dialogue, "x").v197, dialogue.last.approximate]).toEqual([0.009, false]);
});

test("evidence for a value that was dropped makes the turn approximate", async () => {
  expect((await run(keeping, [...tellings, ...answer(1, "v3")])).last.approximate).toBe(true);
});

test("a value survives more evidence than a number can hold, and its return is marked", async () => {
  const hears = (goal, other) => given(is("goal", "=", goal), sets("u_u^p", goal, 0.999), sets("u_u^p", other, 0.001));
  const parts = [initially({ goal: { a: 0.5, b: 0.5 } }), on("ask", hears("a", "b"), hears("b", "a"))];
  const answers = (count, user) => Array.from({ length: count }, () => answer(1, user)).flat();
  const dialogue = await run(parts, answers(120, "a"));
  expect(dialogue.last.approximate).toBe(false);
  for (const turn of answers(125, "b")) await dialogue.send(turn);
  expect([dialogue.best("goal"), dialogue.last.approximate]).toEqual(["b", true]);
});
