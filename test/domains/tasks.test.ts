// The library's rules for tasks, with the moves spelt out.
import { describe, expect, test } from "vitest";
import { best, chance, chat, domainOf, scripted } from "./support.ts";

const QUESTIONS = `
  <question id="city" kind="place"><ask>Where?</ask></question>
  <question id="car" kind="yes-no"><ask>A car?</ask></question>
  <question id="seats" kind="number" only-if="car=yes"><ask>How many seats?</ask></question>`;
const trip = (more = "", questions = QUESTIONS) =>
  domainOf(`<domain><task id="trip">${questions}<done>Done.</done></task>${more}</domain>`, { understander: scripted });
const last = async (domain, turns) => (await chat(domain, turns)).said.at(-1);
const READY = ["city=Oslo", "no"];

describe("the costs", () => {
  test.each([
    ["city=Oslo@0.8", "A car?"],
    ["city=Oslo@0.7", "Did you say Oslo?"],
    ["city=Oslo@0.4", "Sorry, I didn't catch that. Where?"],
  ])("%s gets: %s", async (turn, reply) => expect(await last(trip(), [turn])).toBe(reply));

  test("are the author's to change", async () => {
    const dearer = '<initialstate><variable id="value_cost"><value>10</value></variable></initialstate>';
    expect(await last(trip(dearer), ["city=Oslo@0.8"])).toBe("Did you say Oslo?");
  });

  test.each([
    ["yes@0.95", true],
    ["yes, ~thanks", true],
    ["yes, ~bye", true],
    ["yes, city=Oslo", true],
    ["yes@0.85", false],
    ["yes, ~pause", false],
    ["yes, other", false],
    ["yes, city=Rome", false],
    ["yes@0.95 | doubt@0.05", true],
    [{ yes: 0.6, "-": 0.4 }, false],
    [{ yes: 0.8 }, false],
  ])("after the read-back, %j acts: %s", async (turn, acts) => {
    expect((await last(trip(), [...READY, turn])) === "Done.").toBe(acts);
  });

  test("a yes acts only on the read-back itself", async () => {
    expect(await last(trip(), [...READY, "no", "yes"])).toBe("I have city: Oslo; car: no. Is that right?");
  });

  test("an answer that the author's read-back leaves out is read back too", async () => {
    expect(await last(trip("", `${QUESTIONS}<confirm>To @city?</confirm>`), READY)).toBe("I have car: no. To Oslo?");
  });
});

describe("evidence", () => {
  const either = { "city=Oslo": 0.5, "city=Moss": 0.5 };

  test("a repeated answer adds up", async () => {
    const { dialogue } = await chat(trip(), [either, { "city=Bergen": 0.55, "city=Moss": 0.45 }]);
    expect(chance(dialogue, "slot(city)", "Moss")).toBeGreaterThan(0.75);
  });

  test("a correction replaces", async () => {
    const { dialogue } = await chat(trip(), ["city=Oslo", { "no, city=Moss": 0.45, "no, city=Oslo": 0.55 }]);
    expect(chance(dialogue, "slot(city)", "Moss")).toBeGreaterThan(0.85);
  });

  test("a no to a check leaves the rival", async () => {
    const { dialogue } = await chat(trip(), [{ "city=Oslo": 0.55, "city=Moss": 0.45 }, "no"]);
    expect(chance(dialogue, "slot(city)", "Moss")).toBeGreaterThan(0.95);
  });

  test("a hypothesis that makes no sense loses, and the recogniser's own doubt stays", async () => {
    const { dialogue } = await chat(trip(), [{ "-": 0.5, "city=Oslo": 0.3 }]);
    expect(chance(dialogue, "slot(city)", "Oslo")).toBeCloseTo(0.74, 2);
    expect(chance(dialogue, "u_u", "-") + chance(dialogue, "u_u", "city=Oslo")).toBeCloseTo(0.8);
  });
});

test("after a question about the task, its answers stand, and an unlikely start gains nothing", async () => {
  const task = (id) => `<task id="${id}"><example>${id}</example>${QUESTIONS}</task>`;
  const domain = domainOf(`<domain>${task("book")}${task("move")}</domain>`, { understander: scripted });
  const unsure = "+book, city=Oslo@0.5 | +move, city=Oslo@0.4";
  expect((await chat(domain, [unsure, "+move"])).said.slice(1)).toEqual(["Is this about book or move?", "A car?"]);
  expect(chance((await chat(domain, [unsure, "other@0.95 | +book@0.05"])).dialogue, "task", "book")).toBeCloseTo(0.05);
});

describe("a question with a premise", () => {
  test("is asked only after it", async () => expect(await last(trip(), ["city=Oslo", "yes"])).toBe("How many seats?"));

  test("implies it, and goes with it", async () => {
    const { dialogue } = await chat(trip(), ["seats=4"]);
    expect(best(dialogue, "slot(car)")).toBe("yes");
    await dialogue.send({ user: "car=no" });
    expect(dialogue.marginal("slot(seats)")).toEqual([]);
  });
});

test("an author's variables cannot meet the library's", async () => {
  const names = ["S", "T", "Q", "V", "current", "prompt", "moves", "completed", "intent", "answer(trip,city)"];
  const variables = names.map((name) => `<variable id="${name}"><value>car</value></variable>`).join("");
  const { said } = await chat(trip(`<initialstate>${variables}</initialstate>`), [...READY, "yes"]);
  expect(said).toEqual((await chat(trip(), [...READY, "yes"])).said);
  expect(said.at(-1)).toBe("Done.");
});

test("an author's rules place an answer, and object to one", async () => {
  const rules = `<model trigger="user^t"><rule><case>
      <condition><if var="u_u" value="other"/></condition>
      <effect><set var="parse" value="answer(city,Rome)" exclusive="false"/></effect>
    </case></rule></model>
    <model trigger="belief"><rule><case>
      <condition><if var="belief" relation="contains" value="city(Rome)"/></condition>
      <effect><set var="objection^t" value="city(closed)"/></effect>
    </case></rule></model>
    <wording id="closed">We do not go to @city.</wording>`;
  expect(await last(trip(rules), ["other"])).toBe("We do not go to Rome. Where?");
});

test("with probdial:nsu, the policy is the author's", async () => {
  const policy = `<import href="probdial:nsu"/>
    <model trigger="belief"><rule><case>
      <condition><if var="belief" value="[]"/></condition>
      <effect util="1"><set var="a_m" value="Ask(car(user))"/></effect>
    </case></rule></model>`;
  const { dialogue, said } = await chat(trip(policy), ["yes"]);
  expect([said, best(dialogue, "slot(car)")]).toEqual([["", ""], "yes"]);
});

test("a restored dialogue follows today's questions and wordings", async () => {
  const { dialogue } = await chat(trip(), ["city=Oslo"]);
  const added = `<question id="day" kind="date"><ask>Which day in @city?</ask></question>${QUESTIONS}`;
  const restored = await (await trip("", added)).restore(JSON.stringify(dialogue.snapshot()));
  expect((await restored.send({ user: "no" })).said).toEqual(["Which day in Oslo?"]);
});

describe("a restored dialogue", () => {
  const shop = (task, sizes) =>
    domainOf(
      `<domain><settings><kind.size>${sizes}</kind.size></settings>
        <task id="${task}"><example>buy</example><question id="size" kind="size"><ask>Size?</ask></question></task></domain>`,
      { understander: scripted },
    );

  test.each([
    ["asks again for a value that has left its list", "buy", "small", "That is not available. Size?"],
    ["drops a task that has gone", "order", "small; large", "How can I help?"],
  ])("%s", async (_, task, sizes, reply) => {
    const { dialogue } = await chat(shop("buy", "small; large"), ["+buy, size=large"]);
    const restored = await (await shop(task, sizes)).restore(JSON.stringify(dialogue.snapshot()));
    expect((await restored.send({ user: "yes" })).said).toEqual([reply]);
  });
});

test("a change after the task is done is a new request, and says so", async () => {
  const reply = await last(trip(), [...READY, "yes", "city=Rome"]);
  expect(reply).toBe("The first one stands, so this would be another. I have city: Rome; car: no. Is that right?");
});

test("a silence is answered", async () => {
  const { dialogue } = await chat(trip(), []);
  expect((await dialogue.send({ silence: 5 })).said).toEqual(["I didn't hear anything. Where?"]);
});

test("an understander that names an unknown question fails the turn", async () => {
  await expect(chat(trip(), ["colour=red"])).rejects.toThrow(/"colour", which the task does not have/);
});

describe("a set of answers", () => {
  const extras = (optional) =>
    trip(
      "",
      `<question id="extras" kind="name" many="true" optional="${optional}"><ask>Extras?</ask></question>
       <confirm>A trip[ with @extras]?</confirm>`,
    );

  test.each([
    [["extras=any"], "A trip?"],
    [["extras=any", "extras=Tea"], "A trip with Tea?"],
    [["extras=Tea", "extras=any"], "A trip?"],
    [["extras=Tea, extras=any"], "A trip with Tea?"],
  ])("has `any` only on its own: %j", async (turns, reply) => {
    expect(await last(extras(true), turns)).toBe(reply);
  });

  test("that is not optional does not take `any`", async () => {
    expect(await last(extras(false), ["extras=any"])).toMatch(/Extras\?$/);
  });
});

test("a doubtful change is checked, and not also said back", async () => {
  expect(await last(trip(), ["city=Oslo", "city=Rome@0.7"])).toBe("Did you say Rome?");
});

test.each([
  ["nights", "number", "3", "The number of nights is 3."],
  ["guests", "name", "Ann", "The guests are Ann."],
  ["address", "place", "Oslo", "The address is Oslo."],
  ["name_of_parents", "name", "Lee", "The name of parents is Lee."],
])("the sentence for an answer to %s agrees with its name", async (id, kind, value, sentence) => {
  const questions = `<question id="${id}" kind="${kind}"><ask>What shall I put down?</ask></question>${QUESTIONS}`;
  const { dialogue } = await chat(domainOf(`<domain><task id="trip">${questions}</task></domain>`), [value]);
  expect(best(dialogue, "sentence")).toBe(sentence);
});
