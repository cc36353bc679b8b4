import { describe, expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { learn } from "../../src/authoring/learning/recordings.ts";
import {
  always,
  domain,
  earns,
  given,
  initially,
  is,
  joint,
  marginal,
  on,
  outcome,
  parameter,
  run,
  sets,
  tag,
  utilities,
} from "./support.ts";

const meanOf = (dialogue, name) => dialogue.parameters().get(name).mean[0];
const coin = parameter("theta", "dirichlet", { alpha: [2, 2] });
const uniform = parameter("theta", "uniform", { min: 0, max: 1 });

test.each([
  ["gaussian", { mean: "[1,2]", variance: "[3,4]" }, [1, 2], [3, 4]],
  ["uniform", { min: 0, max: 6 }, [3], [3]],
  ["dirichlet", { alpha: [1, 3] }, [0.25, 0.75], [0.0375, 0.0375]],
  ["beta", { alpha: [1, 3], min: 0, max: 4 }, [1], [0.6]],
])("a %s has its mean and variance", async (type, fields, mean, variance) => {
  const close = (numbers) => numbers.map((number) => expect.closeTo(number, 9));
  expect((await run(parameter("theta", type, fields))).parameters().get("theta")).toMatchObject({
    mean: close(mean),
    variance: close(variance),
  });
});

test("a weight is its expectation over the parameter, not its value at the mean", async () => {
  expect((await outcome("x", always(sets("x", "a", "theta^2")), {}, [uniform])).a).toBeCloseTo(1 / 3, 2);
  const wide = parameter("theta", "gaussian", { mean: 1, variance: 4 });
  expect(utilities(await run([wide, on("u_u", always(earns("theta*theta", "a_m", "A")))], ["go"])).A).toBeCloseTo(5, 1);
});

test("a Dirichlet(2,2) behind a prediction has mean 0.6 after one hit, and 2/3 after two", async () => {
  const dialogue = await run([coin, on("u_u", always(sets("x^p", "a", "theta[0]"), sets("x^p", "b", "theta[1]")))]);
  for (const expected of [0.6, 2 / 3]) {
    await dialogue.send({ user: "ask" });
    await dialogue.send({ set: { x: "a" } });
    expect(meanOf(dialogue, "theta")).toBeCloseTo(expected, 6);
  }
  await dialogue.send({ restart: true });
  expect(meanOf(dialogue, "theta")).toBe(0.5);
});

test("two draws with one parameter both teach it", async () => {
  const predicts = (name) => always(sets(name, "a", "theta[0]"), sets(name, "b", "theta[1]"));
  const dialogue = await run([coin, on("u_u", predicts("x^p"), predicts("y^p"))], ["ask", { set: { x: "a", y: "a" } }]);
  expect(meanOf(dialogue, "theta")).toBeCloseTo(2 / 3, 6);
});

describe("evidence about an old draw", () => {
  const draws = (name) => [sets(name, "a", "theta[0]"), sets(name, "b", "theta[1]")];
  const flat = parameter("theta", "dirichlet", { alpha: [1, 1] });
  const traits = on("new", always(...draws("trait({new})")));
  const asks = on("ask", always(sets("answer^p", "{trait({ask})}")));
  const answer = (ask, heard) => [{ set: { ask } }, { set: { answer: heard } }];
  const parts = [flat, traits, asks];

  test("teaches however late it comes", async () => {
    const turns = [{ set: { new: 1 } }, ...new Array(300).fill("and so on"), ...answer(1, "a")];
    expect(meanOf(await run(parts, turns), "theta")).toBeCloseTo(2 / 3, 9);
  });

  test("teaches again after a weak hint, and counts once", async () => {
    const dialogue = await run(parts, [{ set: { new: 1 } }, ...answer(1, { a: 0.6, b: 0.4 })]);
    expect(meanOf(dialogue, "theta")).toBeCloseTo((1 + 0.6) / 3, 9);
    const domain = await loadDomain(`<domain>${parts.join("")}</domain>`);
    const restored = await domain.restore(JSON.stringify(dialogue.snapshot()));
    for (const turn of [...answer(1, "a"), ...answer(1, "a")]) await restored.send(turn);
    expect(restored.parameters().get("theta").alphas).toEqual([expect.closeTo(2, 9), expect.closeTo(1, 9)]);
  });

  test("teaches for each of many draws that wait at once", async () => {
    const all = Array.from({ length: 50 }, (_, i) => i);
    const turns = [...all.map((i) => ({ set: { new: i } })), ...all.flatMap((i) => answer(i, i < 40 ? "a" : "b"))];
    expect(meanOf(await run(parts, turns), "theta")).toBeCloseTo(41 / 52, 9);
  });

  test("reaches earlier draws through what they were evidence about, while the state stays small", async () => {
    const hears = (goal, other) =>
      given(is("goal", "=", goal), sets("u_u^p", goal, "theta[0]"), sets("u_u^p", other, "theta[1]"));
    const noisy = [
      parameter("theta", "dirichlet", { alpha: [8, 2] }),
      initially({ goal: { a: 0.5, b: 0.5 } }),
      on("ask", hears("a", "b"), hears("b", "a")),
    ];
    const said = Array.from({ length: 120 }, (_, i) => (i % 4 === 0 ? "b" : "a"));
    const dialogue = await run(
      noisy,
      said.flatMap((user) => [{ set: { ask: 1 } }, user]),
    );
    expect(meanOf(dialogue, "theta")).toBeCloseTo((8 + 90) / 130, 4);
    expect(JSON.stringify(dialogue.snapshot()).length).toBeLessThan(40_000);
  });
});

describe("an offline parameter", () => {
  const marked = (learning) => coin.replace("<parameters>", `<parameters learning="${learning}">`);
  const predicts = (name, theta) => always(sets(name, "a", `${theta}[0]`), sets(name, "b", `${theta}[1]`));
  const others = [coin.replace("theta", "own"), on("u_u", predicts("x^p", "theta"), predicts("y^p", "own"))];
  const turns = [{ user: "ask" }, { set: { x: "a", y: "a" } }];

  test.each([
    ["stays fixed while others learn", [marked("offline")], 0.5],
    ["stays fixed when it is declared again", [marked("offline"), coin], 0.5],
    ["can be put online", [marked("offline"), marked("online")], 0.6],
  ])("%s", async (_, blocks, expected) => {
    const dialogue = await run([...blocks, ...others], turns);
    expect([meanOf(dialogue, "theta"), meanOf(dialogue, "own")]).toEqual([expected, 0.6]);
  });

  test("moves when it is learnt from recordings", async () => {
    const learnt = await learn(await loadDomain(domain([marked("offline"), ...others])), [
      { recording: false, entries: turns.map((turn) => ({ turn })) },
    ]);
    expect(learnt.get("theta").mean[0]).toBeCloseTo(0.6, 9);
  });
});

describe("a continuous variable in a condition", () => {
  const above = (limit, name, value = "yes") => given(is("theta", ">", limit), sets(name, value));

  test("is sampled, once for all the rules and turns that test it", async () => {
    const dialogue = await run(
      [uniform, on("u_u", above(0.5, "x")), on("go", above(0.75, "y"))],
      ["go", { set: { go: 1 } }],
    );
    const near = (number) => expect.closeTo(number, 2);
    expect(joint(dialogue, "x", "y")).toEqual({ ",": near(0.5), "yes,": near(0.25), "yes,yes": near(0.25) });
    expect(dialogue.last.approximate).toBe(true);
  });

  test("learns from a prediction", async () => {
    const below = given(is("theta", "<", 0.5), sets("x^p", "no"));
    const dialogue = await run([uniform, on("u_u", above(0.5, "x^p"), below)], ["go", { set: { x: "yes" } }]);
    expect(meanOf(dialogue, "theta")).toBeCloseTo(0.75, 2);
  });

  test("gives way to a value that is set", async () => {
    const dialogue = await run([uniform, on("u_u", above(0.5, "x"))], ["go", { set: { theta: 0.9 } }, "go"]);
    expect([marginal(dialogue, "x"), dialogue.parameters().size]).toEqual([{ yes: 1 }, 0]);
  });
});

describe("learning utilities", () => {
  const parts = [
    parameter("theta", "uniform", { min: 0, max: 2 }),
    on("u_u", always(earns("theta", "a_m", "A"), earns(0.9, "a_m", "B"))),
  ];

  test("the wizard's action is taken, and halves the values that rank another above it", async () => {
    const dialogue = await run(parts, [{ user: "go", wizard: { a_m: "B" } }]);
    expect(dialogue.best("a_m")).toBe("B");
    expect(meanOf(dialogue, "theta")).toBeCloseTo((0.5 + 0.5 * 1.5) / 1.5, 2);
  });

  test("a reward R weighs values by 1 / (|U - R| + 1)", async () => {
    expect(meanOf(await run(parts, ["go", { reward: 0 }]), "theta")).toBeCloseTo(2 / Math.log(3) - 1, 2);
  });

  test("while exploring, the planner acts on one draw each turn", async () => {
    const dialogue = await run(parts, [], { explore: true });
    const chosen = new Set();
    for (let turn = 0; turn < 12; turn++) chosen.add((await dialogue.send({ user: "go" })).decisions[0].chosen.a_m);
    expect(chosen).toEqual(new Set(["A", "B"]));
  });
});

test("incremental input is computed afresh each time, until it is committed", async () => {
  const counts = [initially({ n: 0 }), on("u_u", always(sets("n", "{n}+1")))];
  const dialogue = await run(counts, [
    { user: "no", partial: "start" },
    { user: { go: 0.8, so: 0.2 }, partial: "replace" },
    { user: { left: 0.5, lift: 0.5 }, partial: "append" },
  ]);
  expect(joint(dialogue, "u_u", "n")).toEqual({
    "go left,1": 0.4,
    "go lift,1": 0.4,
    "so left,1": 0.1,
    "so lift,1": 0.1,
  });
  await dialogue.send({ commit: true });
  await dialogue.send({ user: "next", partial: "start" });
  expect(joint(dialogue, "u_u", "n")).toEqual({ "next,2": 1 });
});

test.each([
  ["opendial.utils.MathUtils$LogisticFunction", 0.6225],
  ["probdial:logistic", 0.6225],
  ["opendial.utils.MathUtils$DotProduct", 0.5],
  ["probdial:dot", 0.5],
])("%s is built in", async (source, expected) => {
  const declared = tag("function")({ name: "f" }, source);
  expect(await outcome("x", always(sets("x", "a", "f(w,{v})")), { w: "[1,-0.25]", v: "[1,2]" }, [declared])).toEqual({
    a: expected,
  });
});
