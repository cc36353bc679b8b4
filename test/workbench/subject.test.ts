import { expect, test } from "vitest";
import { answerTo, linkFor, momentOfCause, ruleSubject } from "../../src/workbench/model/subject.ts";
import { is, model, rule, sets, when } from "../authoring/explain/support.ts";
import { benchOn, example } from "./support.ts";

function ask(bench, subject) {
  bench.explain(subject);
  return answerTo(bench.session, bench.step, subject);
}

function followRule(bench, link) {
  const [{ rule, instance }] = link.origin.causes;
  return ask(bench, ruleSubject(rule, momentOfCause(link), instance))[0];
}

test("a rule in a chain leads to the turn in which it fired", async () => {
  const bench = await benchOn({ "domain.xml": example("confirmation.xml") });
  for (const user of [{ tea: 0.6, coffee: 0.4 }, "no"]) await bench.send({ user });
  const drink = ask(bench, undefined).links.find(({ variable }) => variable === "drink");
  const { turn, attempts } = followRule(bench, drink);
  expect([turn, bench.focus.position, attempts[0].cases[0].fates[0].type]).toEqual([1, 1, "held"]);
});

test("a rule leads to the instance that set the variable", async () => {
  const xml = model("u_u", rule("copy", when(is("in({S})", "{V}"), sets("out({S})", "{V}"))));
  const bench = await benchOn({ "domain.xml": `<domain>${xml}</domain>` });
  await bench.send({ user: "go", set: { "in(a)": 1, "in(b)": 2 } });
  for (const name of ["out(a)", "out(b)"]) {
    const { attempts } = followRule(bench, ask(bench, { variable: name }).links[0]);
    expect(attempts[0].cases[0].fates[0].sets).toMatchObject([{ name }]);
  }
});

test("a variable that a turn updates twice is explained as the update that was clicked", async () => {
  const count = rule("count", when(is("n", "3", "&lt;"), sets("n", "{n}+1")));
  const bench = await benchOn({ "domain.xml": `<domain>${model("n", count)}</domain>` });
  await bench.send({ set: { n: 1 } });
  const valueIn = (round) => ask(bench, { variable: "n", moment: { turn: 1, round } }).links[0].value;
  expect([1, 2, 3, undefined].map(valueIn)).toEqual(["1", "2", "3", "3"]);
  const why = ask(bench, { variable: "n" });
  const [input] = why.links[1].origin.causes[0].inputs;
  expect(linkFor(bench.session, why, input, momentOfCause(why.links[1]))).toBe(why.links[2]);
  expect(followRule(bench, why.links[1]).attempts.map(({ round }) => round)).toEqual([1]);
});
