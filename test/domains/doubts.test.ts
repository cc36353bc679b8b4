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

  test.each(["right...", "yes…", "should I book it?", "ok, never mind"])("%j does not book", async (reply) => {
    expect(await last([...READY, reply])).not.toContain("Booked.");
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
