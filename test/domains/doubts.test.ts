// Model-written. Words that resemble an answer or a yes, read by the shipped model in a domain that it has not seen.
import { describe, expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { best, chance, chat, replay } from "./support.ts";

const kennel = loadDomain(`<domain>
  <task id="stay">
    <example>book a stay for my dog</example>
    <question id="arrival" kind="date"><ask>Which day do you bring the dog?</ask></question>
    <question id="nights" kind="number"><ask>For how many nights?</ask></question>
    <question id="visitors" kind="number"><ask>How many people will come?</ask></question>
    <confirm>@nights nights from @arrival, with @visitors people?</confirm>
    <done>Booked.</done>
  </task>
  <task id="cancel">
    <example>cancel my booking</example>
    <question id="day" kind="date"><ask>Which day is it on?</ask></question>
    <confirm>Cancel the stay on @day?</confirm>
    <done>Cancelled.</done>
  </task>
</domain>`);
const START = "book a stay for my dog";
const READY = [START, "March 5th", "three", "two"];
/** A less likely value is checked. */
const UNCHECKED = 0.75;

const last = async (utterances) => (await chat(kennel, utterances)).said.at(-1);

test.each([
  [[START, "March 5th", "two weeks"], "nights", "2"],
  [[START, "until the 9th"], "arrival", "2019-03-09"],
  [[START, "March 5th", "three", "2.5"], "visitors", "2.5"],
  [[...READY, "one more night"], "nights", "1"],
])("%j does not make %s %s unchecked", async (utterances, question, value) => {
  const { dialogue } = await chat(kennel, utterances);
  expect(chance(dialogue, `slot(${question})`, value)).toBeLessThan(UNCHECKED);
});

describe("at a read-back", () => {
  test.each(["right", "yes, book it"])("%j books", async (reply) => {
    expect(await last([...READY, reply])).toContain("Booked.");
  });

  test.each(["right...", "yes…", "should I book it?", "ok, never mind", "the day is fine"])(
    "%j does not book",
    async (reply) => {
      expect(await last([...READY, reply])).not.toContain("Booked.");
    },
  );

  test.each([
    [["I see"]],
    [["oh right, understood"]],
    [["hang on", "okay"]],
    [["let me ask my wife", "right"]],
    [["is there parking?", "ok"]],
  ])("%j only takes note, and a yes then books", async (replies) => {
    expect(await last([...READY, ...replies])).toContain("3 nights from March 5th");
    expect(await last([...READY, ...replies, "yes"])).toContain("Booked.");
  });

  test("an okay books once the read-back was said by itself again", async () => {
    expect(await last([...READY, "hang on", "okay", "okay"])).toContain("Booked.");
  });

  test.each([
    ["one night less", "2"],
    ["two nights longer", "5"],
    ["another two nights", "5"],
  ])("%j counts from the answer", async (reply, nights) => {
    expect(best((await chat(kennel, [...READY, reply])).dialogue, "slot(nights)")).toBe(nights);
  });

  test("of a task that cancels, its own verb agrees", async () => {
    expect(await last(["cancel my booking", "March 5th", "yes, cancel it"])).toContain("Cancelled.");
  });

  test("of one answer, a no is about that answer", async () => {
    const { dialogue, said } = await chat(kennel, ["cancel my booking", "March 5th", "no"]);
    expect([best(dialogue, "slot(day)"), said.at(-1)]).toEqual([undefined, expect.stringContaining("Which day")]);
  });
});

test("a part of a phone number is no answer", async () => {
  const { dialogue } = await chat(kennel, [START, "March 5th", "415-353-2800"]);
  expect(dialogue.marginal("slot(nights)")).toEqual([]);
});

test.each([
  ["Your balance is $90.", "amount"],
  ["That is the best one.", "time"],
])("an okay to the recorded %j does not give the %s", async (statement, question) => {
  const bank = loadDomain(`<domain><task id="pay">
    <question id="amount" kind="money"><ask>How much do you want to send?</ask></question>
    <question id="time" kind="time"><ask>At what time?</ask></question>
  </task></domain>`);
  expect(best(await replay(bank, [`M: ${statement}`, "U: Okay."]), `slot(${question})`)).toBeUndefined();
});

describe("a hire", () => {
  const hire = loadDomain(`<domain>
    <settings><kind.tool>drill; ladder; sander</kind.tool><kind.clerk>Will; Maria</kind.clerk></settings>
    <task id="hire">
      <question id="tools" kind="tool" many="true"><ask>Which tools?</ask></question>
      <question id="length" kind="duration"><ask>How long do you need them?</ask><called>length</called></question>
      <question id="van" kind="yes-no"><ask>Do you need a van?</ask></question>
      <question id="clerk" kind="clerk" asked="false"><ask>Who served you?</ask></question>
      <done>Booked.</done>
    </task>
  </domain>`);
  const TOOLS = "a drill and a ladder";
  const ALL = [TOOLS, "three days", "no"];
  const slot = async (question, ...utterances) => best((await chat(hire, utterances)).dialogue, `slot(${question})`);

  test.each(["just a minute", "give me two minutes", "one second"])("%j asks for a pause", async (reply) => {
    expect((await chat(hire, [TOOLS, reply])).said.at(-1)).toBe("Take your time.");
  });

  test.each([
    ["just a week", "P7D"],
    ["ten minutes", "PT10M"],
  ])("%j is a length", async (reply, value) => expect(await slot("length", TOOLS, reply)).toBe(value));

  test.each(["one more day", "a day less", "another week", "the length is fine"])(
    "%j is no new length",
    async (reply) => {
      expect(await slot("length", ...ALL, reply)).toBe("P3D");
    },
  );

  test.each([
    ["just the drill", "[drill]"],
    ["no, just the drill", "[drill]"],
    ["a sander instead", "[sander]"],
    ["just add a sander", "[drill, ladder, sander]"],
  ])("%j leaves the tools %s", async (reply, tools) => expect(await slot("tools", ...ALL, reply)).toBe(tools));

  test("a listed name is not taken from the grammar of a sentence", async () => {
    expect(await slot("clerk", "a drill will be enough")).toBeUndefined();
  });

  test("what was booked is not said to be cancelled", async () => {
    expect((await chat(hire, [...ALL, "yes", "cancel it"])).said.at(-1)).toContain("it still stands");
  });
});

describe("one word of a listed value", () => {
  const travel = loadDomain(`<domain>
    <settings><kind.region>North America; Middle East; Far East; Dominican Republic</kind.region></settings>
    <task id="trip">
      <question id="region" kind="region"><ask>Which region?</ask></question>
      <question id="day" kind="date"><ask>On which day?</ask></question>
    </task>
  </domain>`);

  test.each([
    ["America", "North America"],
    ["the Dominican, please", "Dominican Republic"],
  ])("%j is checked as %s", async (reply, region) => {
    expect((await chat(travel, [reply])).said.at(-1)).toBe(`Did you say ${region}?`);
  });

  test.each(["Latin America", "the east", "Czech Republic"])("%j is none", async (reply) => {
    expect(best((await chat(travel, [reply])).dialogue, "slot(region)")).toBeUndefined();
  });
});

describe("a payment", () => {
  const bank = loadDomain(`<domain language="en-GB"><task id="pay">
    <question id="payee" kind="name"><ask>Who do you want to pay?</ask></question>
    <question id="amount" kind="money"><ask>How much?</ask></question>
    <question id="hour" kind="time"><ask>At what time?</ask></question>
    <confirm>@amount to @payee at @hour. Shall I send it?</confirm>
    <done>Sent.</done>
  </task></domain>`);
  const ALL = ["Ann Lee", "50 pounds", "10 o'clock"];
  const reply = async (...utterances) => (await chat(bank, utterances)).said.at(-1);
  const slot = async (question, ...utterances) => best((await chat(bank, utterances)).dialogue, `slot(${question})`);

  test.each([
    "yes in euros",
    "yes every month",
    "yes to the amount",
    "yes hello",
    "ok leave it",
    "you sure",
    "how are ya",
    "50 pounds is fine",
  ])("%j sends nothing", async (words) => expect(await reply(...ALL, words)).not.toContain("Sent."));

  test.each(["send it", "yes, to Ann Lee", "nothing wrong with that"])("%j sends it", async (words) => {
    expect(await reply(...ALL, words)).toContain("Sent.");
  });

  test.each([
    ["ten pounds more", "60"],
    ["5 pounds less", "45"],
    ["sixty pounds less", "50"],
  ])("%j makes the amount %s", async (words, amount) => expect(await slot("amount", ...ALL, words)).toBe(amount));

  test("an amount in another currency is checked", async () => {
    expect(await reply("Ann Lee", "50 euros")).toBe("Did you say £50?");
  });

  test("a refused hour does not become its twin in the other half of the day", async () => {
    expect(await slot("hour", ...ALL, "not at 10")).toBeUndefined();
  });

  test("two short words are no spelling", async () => expect(await slot("payee", "to mr patel")).toMatch(/Patel$/i));
});

test("a return before the departure is checked", async () => {
  const trip = loadDomain(`<domain><task id="trip">
    <question id="out" kind="date"><ask>When do you leave?</ask></question>
    <question id="back" kind="date"><ask>When do you come back?</ask></question>
    <question id="party" kind="number"><ask>For how many?</ask></question>
  </task></domain>`);
  expect((await chat(trip, ["March 10th", "March 5th"])).said.at(-1)).toBe("Did you say March 5th?");
});
