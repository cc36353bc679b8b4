import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { Explainer, formatWhy } from "../../../src/authoring/explain/index.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { root } from "../../support.ts";
import { explained, is, model, rule, sets, when } from "./support.ts";

const near = (number) => expect.closeTo(number, 6);
const chain = (why) => why.links.map(({ variable, turn, origin }) => `${variable} ${turn} ${origin.type}`);
const bundled = (path) => loadDomainFile(join(root, "domains", path));

const CAFE =
  model("u_u", rule("order", when(is("u_u", "a {Drink}"), sets("a_u", "Order({Drink})", 'prob="0.9"')))) +
  model(
    "a_u",
    rule("serve", when(is("a_u", "Order({Drink})"), sets("a_m", "Serve({Drink})", 'util="4"'))),
    rule("costs", when("", sets("a_m", "Serve(*)", 'util="-2"') + sets("a_m", "Ask", 'util="0.5"'))),
  ) +
  model(
    "a_m",
    rule(
      "speak",
      when(is("a_m", "Ask"), sets("u_m", "What?")) + when(is("a_m", "Serve({X})"), sets("u_m", "One {X}.")),
    ),
  );
const ORDER = { user: { "a tea": 0.8, "a pea": 0.2 } };

test("follows what was said back to what was heard", async () => {
  const { explainer } = await explained(CAFE, [ORDER]);
  expect(formatWhy(explainer.whyTurn())).toBe(`u_m = "One tea."
  set by rule speak, case 2  domain.xml:7
    since a_m = Serve(tea)
    with X = tea
a_m = Serve(tea)
  chosen by the planner. Expected utilities:
  →   0.88  Serve(tea)  +2.88 serve (4 × 0.72), -2.00 costs
      0.50  Ask         +0.50 costs
      0.00  None
     -1.28  Serve(pea)  +0.72 serve (4 × 0.18), -2.00 costs
    since a_u = Order(tea)
a_u = Order(tea) (0.72) | Order(pea) (0.18) | None (0.10)
  set by rule order (0.72)  domain.xml:2
    since u_u = "a tea"
u_u = "a tea" (0.80) | "a pea" (0.20)
  from the user
`);
});

test("explains a value other than the likeliest, and None", async () => {
  const { explainer } = await explained(CAFE, [ORDER]);
  const { links } = explainer.why("a_u", { value: "Order(pea)" });
  expect(links[0].origin.causes[0]).toMatchObject({
    probability: near(0.18),
    bindings: [{ name: "Drink", value: "pea" }],
  });
  expect(links[1].value).toBe("a pea");
  expect(formatWhy(explainer.why("a_u", { value: "None" }))).toContain("left None, where no rule set it");
});

test("the contributions add up to each utility, also with lookahead and with rules that read the candidate", async () => {
  const wrong = rule("wrong", when(is("a_u", "Order({X})", "!="), sets("a_m", "Serve({X})", 'util="-3"')));
  const cases = [
    [CAFE + model("a_u", wrong), [ORDER]],
    [await bundled("examples/planning.xml"), [{ user: { tea: 0.6, coffee: 0.4 } }]],
    [await bundled("flights/flights.xml"), [{ user: { "to Boston": 0.6, "to Austin": 0.4 } }]],
  ];
  const futures = [];
  for (const [domain, turns] of cases) {
    const { explainer } = await explained(domain, turns);
    const { candidates } = explainer.why("a_m").links[0].origin;
    expect(candidates.length).toBeGreaterThan(2);
    for (const { utility, future, contributions } of candidates) {
      expect(contributions.reduce((sum, each) => sum + each.utility * each.probability, future)).toBeCloseTo(utility);
      futures.push(future);
    }
  }
  expect(futures.some((future) => future !== 0)).toBe(true);
});

test("goes back to the turn that set a value, and explains past turns", async () => {
  const xml =
    model("u_u", rule("name", when(is("u_u", "I am {N}"), sets("name", "{N}")))) +
    model("u_u", rule("greet", when(is("u_u", "hi"), sets("u_m", "Hi {name}"))));
  const { explainer } = await explained(xml, ["I am Ann", "hi", "I am Bo"]);
  expect(chain(explainer.why("u_m"))).toEqual(["u_m 2 rules", "u_u 2 input", "name 1 rules", "u_u 1 input"]);
  expect(explainer.why("name", { turn: 2 }).links[0].value).toBe("Ann");
  expect(explainer.why("name").links[0].value).toBe("Bo");
  expect(() => explainer.why("name", { turn: 9 })).toThrow("Turn 9 cannot be explained");
});

test("follows undo and restart, and forgets old turns", async () => {
  const { explainer, dialogue } = await explained(CAFE, ["a tea", "a pea"], { turns: 3 });
  dialogue.undo();
  expect(explainer.why("a_u").links[0].value).toBe("Order(tea)");
  await dialogue.send({ user: "a cocoa" });
  expect(explainer.why("a_u").links[0]).toMatchObject({ value: "Order(cocoa)", turn: 2 });
  for (const n of [1, 2, 3]) await dialogue.send({ set: { n } });
  expect(formatWhy(explainer.why("a_u"))).toContain("set before the oldest turn that is kept");
  await dialogue.send({ user: "a tea" });
  await dialogue.send({ restart: true });
  expect(explainer.why("a_u").links[0].origin).toMatchObject({ type: "unset", rules: [{ id: "order" }] });
});

test("tells of priorities, sets, negation and kept values", async () => {
  const always = (id, effect, more) => rule(id, when("", effect), more);
  const xml = model(
    "u_u",
    always("first", sets("x", "a")),
    always("fallback", sets("x", "b"), 'priority="2"'),
    always("one", sets("all", "p", "", 'exclusive="false"')),
    always("two", sets("all", "q", "", 'exclusive="false"')),
    always("veto", sets("all", "q", "", 'relation="!="')),
    rule("keeper", when(is("u_u", "take {K}"), sets("kept", "{K}", 'prob="0.3"')), 'keep="true"'),
  );
  const { explainer } = await explained(xml, [{ set: { kept: "old" } }, "take new"]);
  const causes = (name) =>
    explainer.why(name).links[0].origin.causes.map((c) => [c.rule.id, c.action, c.value, c.overruled]);
  expect(causes("x")).toEqual([
    ["first", "sets", "a", false],
    ["fallback", "sets", "b", true],
  ]);
  expect(causes("all")).toEqual([
    ["one", "adds", "[p]", false],
    ["veto", "strikes", "q", false],
    ["two", "adds", "[q]", true],
  ]);
  expect(chain(explainer.why("kept"))).toEqual(["kept 2 rules", "kept 1 input"]);
  expect(formatWhy(explainer.why("kept"))).toContain("kept from before");
});

test("tells of predictions and likelihoods", async () => {
  const xml =
    model("goal", rule("expect", when("", sets("answer^p", "{goal}")))) +
    model("hint", rule("doubt", when(is("goal", "a"), '<effect><weigh likelihood="0.25"/></effect>')));
  const turns = [{ set: { goal: { a: 0.5, b: 0.5 } } }, { set: { answer: { a: 0.8, b: 0.2 } } }, { set: { hint: 1 } }];
  const { explainer } = await explained(xml, turns);
  expect(
    formatWhy(explainer.why("goal", { value: "a" }))
      .split("\n")
      .slice(2, -1),
  ).toEqual([
    "  went from 0.50 to 0.80 in turn 2, weighed by the prediction answer^p = a (0.50) | b (0.50)",
    "  went from 0.80 to 0.50 in turn 3, weighed by rule doubt",
  ]);
});

test("tells of modules, the wizard, parameters, summaries and the initial state", async () => {
  const xml = `${CAFE}<summary name="both" of="(price|mood)"/>
    <initialstate><variable id="mood"><value>calm</value></variable></initialstate>
    <parameters><variable id="theta"><distrib type="uniform"><min>0</min><max>4</max></distrib></variable></parameters>`;
  const modules = [{ name: "till", triggers: ["a_m"], update: (context) => context.set("price", 3) }];
  const { explainer } = await explained(xml, [{ ...ORDER, wizard: { a_m: "Ask" } }], { modules });
  expect(explainer.why("price").links[0].origin).toEqual({
    type: "module",
    module: "till",
    inputs: [{ name: "a_m", value: "Ask" }],
  });
  expect(formatWhy(explainer.why("a_m"))).toMatch(/chosen by the wizard.*\n {2}→ {3}0.50 {2}Ask/);
  expect(explainer.why("theta").links[0]).toMatchObject({ value: "2", origin: { type: "parameter" } });
  expect(explainer.why("mood").links[0].origin).toMatchObject({ type: "initial", span: { line: 9 } });
  expect(chain(explainer.why("both")).slice(0, 2)).toEqual(["both undefined summary", "price 1 module"]);
  expect(formatWhy(explainer.why("moood"))).toContain("Did you mean mood?");
});

test("gives the random number that was really drawn", async () => {
  const { explainer, dialogue } = await explained(model("u_u", rule("r", when("", sets("x", "id({random})")))), ["go"]);
  expect(explainer.why("x").links[0].origin.causes[0].value).toBe(dialogue.best("x"));
});

test("stays short in a task, reaches the user's words, and changes nothing", async () => {
  const domain = await bundled("table-booking/table-booking.xml");
  const turns = ["tomorrow", { user: { "at 7 pm": 0.7, "at 11 am": 0.3 } }];
  const [{ explainer, dialogue }, twin] = [
    await explained(domain, turns, { id: "d" }),
    await explained(domain, turns, { id: "d" }),
  ];
  const why = explainer.why("slot(hour)");
  expect(why.links).toContainEqual(expect.objectContaining({ variable: "u_u", value: "at 7 pm" }));
  expect(formatWhy(why).split("\n").length).toBeLessThan(32);
  expect(explainer.whyTurn().links).toContainEqual(expect.objectContaining({ variable: "u_u", turn: 2 }));
  expect(JSON.parse(JSON.stringify(why))).toEqual(why);
  for (const name of dialogue.names(true))
    expect(formatWhy(explainer.why(name))).not.toMatch(/undefined|NaN|from outside/);
  for (const id of explainer.ruleIds()) explainer.whyNot(id);
  for (const each of [dialogue, twin.dialogue]) await each.send({ user: "yes" });
  expect(dialogue.snapshot()).toEqual(twin.dialogue.snapshot());
});

test("needs a dialogue that keeps a trace", async () => {
  const domain = await loadDomain("<domain/>");
  const dialogue = await domain.start();
  expect(dialogue.last.trace).toBeUndefined();
  expect(() => new Explainer(domain, dialogue)).toThrow("explain: true");
});
