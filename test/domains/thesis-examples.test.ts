// The worked examples of Dragone (2015), section 4.4, with its numbers. The class is given, and nothing is weighed.
import { describe, expect, test } from "vitest";
import { chance, domainOf, members } from "./support.ts";

const RULES = `<domain><import href="probdial:context"/><import href="probdial:nsu/resolution"/>MORE</domain>`;

async function resolve({ q, fec = "[]", said, nsu, before = [], more = "" }) {
  const dialogue = await (await domainOf(RULES.replace("MORE", more))).start();
  for (const set of before) await dialogue.send({ set });
  if (q) await dialogue.send({ set: { "qud[1].q": q, "qud[1].fec": fec, "qud.size": "1" } });
  await dialogue.send({ set: { u_u: said, nsu_u: nsu } });
  return dialogue;
}

/** Each joint value of the act and its FECs, with its probability. */
const outcomes = (dialogue) =>
  dialogue
    .joint(["a_u", "new-fec"])
    .map(({ values: [act, fec], probability }) => [act, members(fec), Number(probability.toFixed(3))])
    .sort();

const factSets = (dialogue) =>
  dialogue.marginal("facts").map(({ value, probability }) => [members(value), Number(probability.toFixed(3))]);

describe("acknowledgements", () => {
  test.each(["Ack", "RepAck"])("%s accepts the issue (4.10)", async (nsu) => {
    const dialogue = await resolve({ q: "goingToParty(IND1)", said: "OK.", nsu });
    expect(outcomes(dialogue)).toEqual([["Accept()", [], 1]]);
    expect(factSets(dialogue)).toEqual([[["goingToParty(IND1)"], 1]]);
    expect(chance(dialogue, "max-qud", "0")).toBe(1);
  });

  test("an uncertain class gives Accept 0.75", async () => {
    const nsu = { Ack: 0.75, AffAns: 0.2, CheckQu: 0.05 };
    const dialogue = await resolve({ q: "goingToParty(IND1)", said: "OK.", nsu });
    const joint = dialogue.joint(["nsu_u", "a_u"]);
    expect(joint.map(({ values, probability }) => [...values, Number(probability.toFixed(3))])).toEqual([
      ["Ack", "Accept()", 0.75],
      ["AffAns", "Assert(goingToParty(IND1))", 0.2],
      ["CheckQu", "Ask(goingToParty(IND1))", 0.05],
    ]);
  });

  test("there is nothing to accept without an issue", async () => {
    expect((await resolve({ said: "OK.", nsu: "Ack" })).marginal("a_u")).toEqual([]);
  });
});

test.each([
  ["4.11", "goingToParty(IND2)", "Yes.", "AffAns", "Assert(goingToParty(IND2))"],
  ["4.11", "goingToParty(IND2)", "Going, yes.", "RepAffAns", "Assert(goingToParty(IND2))"],
  ["4.12", "goingToParty(IND2)", "No.", "Reject", "Assert(Neg(goingToParty)(IND2))"],
  ["4.2", "Neg(leave)(Paul)", "No.", "Reject", "Assert(Neg(leave)(Paul))"],
  ["4.13", "goingToParty(IND2)", "Probably.", "PropMod", "Assert(PropRel_probably(goingToParty)(IND2))"],
  ["4.14", "goingToParty(IND1)", "OK?", "CheckQu", "Ask(goingToParty(IND1))"],
])("(%s) %s / %s as %s", async (_, q, said, nsu, act) => {
  expect(outcomes(await resolve({ q, said, nsu }))).toEqual([[act, [], 1]]);
});

test.each([
  ["Probably.", 0.75],
  ["Unlikely.", 0.25],
])("%s adds the fact and its FECs together at %f, and keeps earlier facts", async (said, probability) => {
  const dialogue = await resolve({
    before: [{ a_u: "Assert(invited(IND2))", "new-fec": "[]" }],
    q: "goingToParty(IND2)",
    fec: "[named(IND2,Paul)]",
    said,
    nsu: "PropMod",
  });
  expect(factSets(dialogue).sort()).toEqual([
    [["goingToParty(IND2)", "invited(IND2)", "named(IND2,Paul)"], probability],
    [["invited(IND2)"], 1 - probability],
  ]);
});

test("a short answer fills the variable, in the FECs too (4.15)", async () => {
  const dialogue = await resolve({
    q: "organizingTheParty(X1)",
    fec: "[friend(IND2,X1)]",
    said: "Paul.",
    nsu: "ShortAns",
  });
  expect(outcomes(dialogue)).toEqual([["Assert(organizingTheParty(Paul))", ["friend(IND2,Paul)"], 1]]);
});

test("a sluice asks for the name of the unknown (4.16)", async () => {
  const dialogue = await resolve({ q: "comingToParty(X1)", fec: "[friend(IND2,X1)]", said: "Who?", nsu: "Sluice" });
  expect(outcomes(dialogue)).toEqual([["Ask(named(X1,X2))", ["friend(IND2,X1)", "person(X1)"], 1]]);
});

test("a sluice asks for what the antecedent left out (4.17)", async () => {
  const dialogue = await resolve({ q: "throwingParty(E1,Paul)", said: "When?", nsu: "Sluice" });
  expect(outcomes(dialogue)).toEqual([["Ask(time(E1,X1))", [], 1]]);
});

test("an ambiguous sluice has two outcomes, not four (4.18)", async () => {
  const dialogue = await resolve({
    q: "organizingPartyFor(X1,X2)",
    fec: "[friend(IND1,X1), girlfriend(X2,X1)]",
    said: "Who?",
    nsu: "Sluice",
  });
  expect(outcomes(dialogue)).toEqual([
    ["Ask(named(X1,X3))", ["friend(IND1,X1)", "person(X1)"], 0.5],
    ["Ask(named(X2,X3))", ["girlfriend(X2,X1)", "person(X2)"], 0.5],
  ]);
});

describe("a clarification ellipsis (4.19)", () => {
  const example = { q: "comingToParty(IND1)", fec: "[named(IND1,Paul)]", said: "Paul?", nsu: "CE" };

  test("asks for confirmation, where that is its only reading", async () => {
    const more = `<initialstate><variable id="theta_confirming"><value>1</value></variable></initialstate>`;
    expect(outcomes(await resolve({ ...example, more }))).toEqual([["Ask(named(IND1,Paul))", [], 1]]);
  });

  test("may also ask what is meant", async () => {
    expect(outcomes(await resolve(example))).toEqual([
      ["Ask(meaning(Paul,X1))", [], 0.2],
      ["Ask(named(IND1,Paul))", [], 0.8],
    ]);
  });
});

describe("the QUD (appendix A)", () => {
  async function raised(...acts) {
    const dialogue = await (await domainOf(RULES.replace("MORE", ""))).start();
    for (const a_m of acts) await dialogue.send({ set: { a_m, "new-fec": "[near(A,B), far(Y,Z)]" } });
    return dialogue;
  }
  const entries = (dialogue) => [1, 2, 3, 4].flatMap((i) => dialogue.marginal(`qud[${i}].q`).map(({ value }) => value));

  test("max-qud is 0 without entries, and falls by a factor of e with each older one", async () => {
    expect(chance(await raised(), "max-qud", "0")).toBe(1);
    const dialogue = await raised("Ask(p(A))", "Ask(q(A))");
    expect(chance(dialogue, "max-qud", "2")).toBeCloseTo(0.731, 3);
    expect(chance(dialogue, "max-qud", "1")).toBeCloseTo(0.269, 3);
  });

  test("an assertion is raised with probability 0.75", async () => {
    const dialogue = await raised("Assert(p(A))");
    expect(chance(dialogue, "qud[1].q", "p(A)")).toBeCloseTo(0.75);
    expect(chance(dialogue, "max-qud", "0")).toBeCloseTo(0.25);
  });

  test("an entry takes the FECs that share an argument with it", async () => {
    expect(chance(await raised("Ask(p(A))"), "qud[1].fec", "[near(A,B)]")).toBe(1);
  });

  test("removing an entry loses no other", async () => {
    const dialogue = await raised("Ask(p(A))", "Ask(q(Y))", "Ask(r(B))");
    await dialogue.send({ set: { a_u: "Assert(q(Y))" } });
    expect(entries(dialogue)).toEqual(["p(A)", "r(B)"]);
    expect(chance(dialogue, "qud[2].fec", "[near(A,B)]")).toBe(1);
  });

  test("it holds three entries, each once", async () => {
    expect(entries(await raised("Ask(p(A))", "Ask(q(A))", "Ask(r(A))", "Ask(s(A))"))).toEqual(["q(A)", "r(A)", "s(A)"]);
    expect(entries(await raised("Ask(p(A))", "Ask(q(A))", "Ask(p(A))"))).toEqual(["q(A)", "p(A)"]);
  });
});
