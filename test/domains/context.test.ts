// How the library uses the QUD, the facts and uncertainty, seen through the flight domain.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { probdial, scratch } from "../support.ts";
import { best, chance, chat, domainAt, domainOf, FLIGHTS, members, replay } from "./support.ts";

const flights = (...lines) => replay(domainAt(FLIGHTS), lines);

describe("the QUD", () => {
  test("an answer that fits an older question goes there", async () => {
    const dialogue = await flights("M: Where are you leaving from?", "M: What day do you want to leave?", "U: Denver.");
    expect(chance(dialogue, "slot(origin)", "Denver")).toBeGreaterThan(0.75);
    expect([best(dialogue, "qud[1].q"), best(dialogue, "max-qud")]).toEqual(["departure_date(X1)", "1"]);
  });

  test("an answer that fits two questions is shared out, and the later one is likelier", async () => {
    const dialogue = await flights("M: Where are you leaving from?", "M: Where are you flying to?", "U: Denver.");
    const joint = dialogue.joint(["slot(origin)", "slot(destination)"]).slice(0, 2);
    expect(joint.map(({ values }) => values)).toEqual([
      [null, "Denver"],
      ["Denver", null],
    ]);
  });

  test("a no passes over a wh-question to the polar one", async () => {
    const dialogue = await flights("M: Do you have a preferred airline?", "M: Where are you flying to?", "U: No.");
    expect(best(dialogue, "a_u")).toBe("Assert(Neg(havePreferredAirline)(user))");
  });

  test("a yes to a question that was not parsed confirms nothing else", async () => {
    const dialogue = await flights("M: Do you have a preferred airline?", "M: Are you a club member?", "U: Yes.");
    expect(dialogue.marginal("slot(havePreferredAirline)")).toEqual([]);
    expect(best(dialogue, "qud[1].q")).toBe("havePreferredAirline(user)");
  });
});

describe("facts", () => {
  test("a contradiction replaces the old fact", async () => {
    const dialogue = await flights("U: I am flying to Boston, one way.", "U: I want a round trip to Austin.");
    expect(members(best(dialogue, "facts"))).toEqual(["city(C2,Austin)", "return(C2,C1)"]);
  });

  test("a new time replaces both facts of a bound", async () => {
    const dialogue = await flights("M: What time?", "U: Before 6 p.m.", "U: Make it 3 p.m.");
    expect(members(best(dialogue, "facts"))).toEqual(["departTime(T1)", "time(T1,15:00)"]);
  });

  test("a yes with a correction denies the old value, and does not agree to the whole", async () => {
    const check = "M: I have you going from Reno to Boston on May 5th. Is that correct?";
    const dialogue = await flights("U: From Reno to Boston on May 5th.", check, "U: Yes, but from Denver.");
    expect(members(best(dialogue, "a_u"))).toEqual(["Assert(Neg(city)(C1,Reno))", "Assert(origin(C1))"]);
    expect([best(dialogue, "slot(origin)"), best(dialogue, "slot(destination)")]).toEqual(["Denver", "Boston"]);
  });
});

describe("uncertainty", () => {
  test("hypothesis, class and act are one distribution", async () => {
    const dialogue = await flights("M: Do you have a preferred airline?", { "Yes.": 0.6, "No.": 0.4 });
    const joint = dialogue
      .joint(["u_u", "nsu_u", "slot(havePreferredAirline)"])
      .filter((row) => row.probability > 0.05);
    expect(joint.map(({ values }) => values)).toEqual([
      ["Yes.", "AffAns", "yes"],
      ["No.", "Reject", "no"],
    ]);
  });

  test("a hypothesis that nothing resolves loses to one that fits", async () => {
    const dialogue = await flights("M: Where are you flying to?", { "Yes.": 0.7, "Leeds.": 0.3 });
    expect(chance(dialogue, "slot(destination)", "Leeds")).toBeGreaterThan(0.8);
  });

  test("the classes stay as they are when none resolves", async () => {
    const dialogue = await flights("M: Where are you flying to?", "U: No.");
    expect(dialogue.marginal("a_u").filter(({ probability }) => probability > 0.01)).toEqual([]);
    expect(dialogue.marginal("nsu_u").length).toBeGreaterThan(1);
  });

  test("the recogniser's own doubt is kept", async () => {
    const dialogue = await flights("M: Where are you flying to?", { "Boston.": 0.4 });
    expect(chance(dialogue, "slot(destination)", "Boston")).toBeCloseTo(0.4, 1);
    await dialogue.send({ user: [{ text: "No, from Denver on the 10th.", probability: 0.9 }] });
    expect(chance(dialogue, "slot(origin)", "Denver")).toSatisfy((p) => p > 0.75 && p <= 0.9);
  });

  test("the mass that no hypothesis has says nothing, not even 'none'", async () => {
    const dialogue = await flights("M: Which airline?", { "Delta.": 0.5, "United.": 0.4 });
    expect(dialogue.marginal("slot(airline)").map(({ value }) => value)).toEqual(["Delta Airlines", "United Airlines"]);
  });

  test("a doubtful value is checked, and a no leaves its rival", async () => {
    const unsure = { "To Boston.": 0.45, "To Austin.": 0.4, "To Houston.": 0.15 };
    const { dialogue, said } = await chat(domainAt(FLIGHTS), [unsure, "No."]);
    expect(said[1]).toBe("To Boston?");
    expect(best(dialogue, "slot(destination)")).toBe("Austin");
  });

  test("a likely value is not checked", async () => {
    const { said } = await chat(domainAt(FLIGHTS), [{ "To Boston.": 0.8, "To Austin.": 0.2 }]);
    expect(said[1]).toBe("Where are you leaving from?");
  });

  test("the state is hardly larger after 120 uncertain turns than after 60", async () => {
    const cities = ["Boston", "Austin", "Denver", "Dover", "Reno"];
    const turns = (count) =>
      Array.from({ length: count }, (_, i) => {
        const say = (n) => [`To ${cities[n % 5]}.`, `From ${cities[(n + 2) % 5]}.`, `On May ${1 + (n % 20)}.`][i % 3];
        return { [say(i)]: 0.6, [say(i + 1)]: 0.3, [i % 2 ? "Yes." : "No."]: 0.1 };
      });
    const size = async (count) =>
      JSON.stringify((await chat(domainAt(FLIGHTS), turns(count))).dialogue.snapshot()).length;
    expect(await size(120)).toBeLessThan(1.5 * (await size(60)));
  });
});

describe("the system's fragments", () => {
  test("a recorded 'Boston?' is a clarification request that a no can answer", async () => {
    const dialogue = await flights("U: I am flying to Boston.", "M: Boston?");
    expect([best(dialogue, "nsu_m"), best(dialogue, "a_m")]).toEqual(["CE", "Ask(city(C2,Boston))"]);
    await dialogue.send({ user: "No." });
    expect(chance(dialogue, "slot(destination)", "Boston")).toBeLessThan(0.01);
  });

  test("a recorded 'Okay?' asks about its own assertion", async () => {
    expect(best(await flights("M: It is $120.", "M: Okay?"), "a_m")).toBe("Ask(price(F0,120))");
  });

  test("what the system generated is not parsed again", async () => {
    const { dialogue } = await chat(domainAt(FLIGHTS), ["To Boston."]);
    expect(dialogue.marginal("nsu_m")).toEqual([]);
    expect(dialogue.marginal("qud[2].q")).toEqual([]);
  });
});

test.each([
  [
    ["U: From Columbus.", "M: What time do you want to leave?", "U: Before 6 P.M."],
    "I want to leave Columbus before 6 p.m.",
  ],
  [["M: What time do you want to leave?", "U: Six."], "I want to leave at 6 p.m."],
  [["M: Leaving on May 5th?", "U: No, the 6th."], "I do not mean May 5th. I want to leave on May 6th."],
  [["M: Which airline?", "U: Any."], "I have no preferred airline."],
  [["M: It is $120.", "U: Too bad."], "I am sorry that the flight costs $120."],
  [["M: Where are you flying to?", "U: I would like to fly to Denver next."], undefined],
])("the sentence after %j", async (lines, sentence) => {
  expect(best(await flights(...lines), "sentence")).toBe(sentence);
});

test("`learn` fits the library's constants", () => {
  const dialogue = [
    { system: "It is $120." },
    { user: "Okay." },
    { system: "Do you have a preferred airline?" },
    { user: "Probably." },
    { system: "Do you have a preferred airline?" },
    { user: "No." },
    { system: "Where are you leaving from?" },
    { system: "What day do you want to leave?" },
    { user: "Denver." },
    { restart: true },
  ];
  const log = Array(10)
    .fill(dialogue)
    .flat()
    .map((turn) => JSON.stringify(turn));
  const folder = scratch({ "log.jsonl": log.join("\n"), "start.jsonl": '{"system": "Hello."}' });
  expect(probdial(["learn", "log.jsonl", "--out", "learnt.xml"], { cwd: folder }).status).toBe(0);
  const domain = `<domain><import href="${FLIGHTS}"/><import href="${join(folder, "learnt.xml")}"/></domain>`;
  return domainOf(domain).then(async (learnt) => {
    const parameters = (await learnt.start()).parameters();
    const mean = (name) => parameters.get(name).mean[0];
    expect(mean("theta_assert")).toBeGreaterThan(0.8);
    expect(mean("theta_probably")).toBeLessThan(0.7);
    expect(mean("theta_salience")).toBeLessThan(0.97);
  });
});
