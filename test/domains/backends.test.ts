// A task's backend: what it refuses, lists and returns, and that nothing is called done unless it was.
import { describe, expect, test } from "vitest";
import { best, chat, domainOf, scripted } from "./support.ts";

const XML = `<domain>
  <task id="visit">
    <question id="room" kind="list"><ask>Which room?</ask></question>
    <question id="time" kind="time"><ask>What time?</ask></question>
    <confirm>@room at @time?</confirm>
    <done>Booked as @reference.</done>
    <failed>The diary is down.</failed>
  </task>
</domain>`;
const ROOMS = ["B 10-12", "Hall (east), upstairs", "None"];
const TO_READ_BACK = ["room=B 10-12", "time=09:00"];

const visit = (backend, understander = scripted) => domainOf(XML, { understander, backends: { visit: backend } });

describe("options", () => {
  test("are proposed, and are said as they are written", async () => {
    const { said } = await chat(visit({ options: { room: () => ROOMS } }), [
      "room=Hall (east), Upstairs",
      "time=09:00",
    ]);
    expect(said[0]).toBe("I have B 10-12, Hall (east), upstairs or None. Which room?");
    expect(said[2]).toBe("Hall (east), Upstairs at 9 a.m.?");
  });

  test("are what the shipped understander reads the answer by", async () => {
    const domain = domainOf(XML, { backends: { visit: { options: { room: () => ["Kestrel", "Osprey"] } } } });
    expect(best((await chat(domain, ["Osprey, please"])).dialogue, "slot(room)")).toBe("Osprey");
  });

  test("leave out what the user has ruled out, and refuse any other value", async () => {
    const options = { time: () => ["09:00", "11:00", "14:00", "16:00"] };
    const { said, dialogue } = await chat(visit({ options }), [
      "room=A",
      "time=after 10:00",
      "!time=14:00",
      "time=12:00",
    ]);
    expect(said.slice(1, 4)).toEqual([
      "What time?",
      "I have 11 a.m., 2 p.m. or 4 p.m. What time?",
      "I have 11 a.m. or 4 p.m. What time?",
    ]);
    expect(said[4]).toBe("That is not available. I have 9 a.m., 11 a.m. or 4 p.m. What time?");
    expect(dialogue.marginal("slot(time)")).toEqual([]);
  });
});

test("a refusal gives its reason, and a yes takes its one offer", async () => {
  const check = ({ time }) =>
    time === "09:00" ? { question: "time", reason: "Gone @room.", offer: ["10:00"] } : undefined;
  const { said } = await chat(visit({ check }), [...TO_READ_BACK, "yes"]);
  expect(said.slice(2)).toEqual(["Gone @room. I have 10 a.m. Would that do?", "B 10-12 at 10 a.m.?"]);
});

describe("perform", () => {
  test("runs once, on the yes, and its result is said", async () => {
    const calls = [];
    const perform = (answers) => calls.push(answers) && { result: { reference: "007" } };
    const { said } = await chat(visit({ perform }), [...TO_READ_BACK, "yes", "yes", "~repeat"]);
    expect(said[3]).toBe("Booked as 007.");
    expect(calls).toEqual([{ room: "B 10-12", time: "09:00" }]);
  });

  test("that throws is not reported as done, and is tried again under the same id", async () => {
    const ids = [];
    const perform = (_, id) => {
      if (ids.push(id) === 1) throw new Error("password=secret");
      return { result: { reference: "R1" } };
    };
    const { said } = await chat(visit({ perform }), [...TO_READ_BACK, "yes", "yes"]);
    expect(said.slice(3)).toEqual(["The diary is down. B 10-12 at 9 a.m.?", "Booked as R1."]);
    expect(ids[1]).toBe(ids[0]);
  });

  test("can say that the slot has just gone, and the next try needs its own yes", async () => {
    const calls = [];
    const refuse = { question: "time", reason: "That has just gone.", offer: ["10:00", "11:00"] };
    const perform = ({ time }) => calls.push(time) && (time === "09:00" ? { refuse } : { result: { reference: "R2" } });
    const { said } = await chat(visit({ perform }), [...TO_READ_BACK, "yes", "time=11:00", "yes"]);
    expect(said.slice(3)).toEqual([
      "That has just gone. I have 10 a.m. or 11 a.m. What time?",
      "B 10-12 at 11 a.m.?",
      "Booked as R2.",
    ]);
    expect(calls).toEqual(["09:00", "11:00"]);
  });

  test("can give the task up", async () => {
    const { said, dialogue } = await chat(visit({ perform: () => ({ fail: "You are barred." }) }), [
      ...TO_READ_BACK,
      "yes",
    ]);
    expect([said[3], dialogue.marginal("slot(time)")]).toEqual(["You are barred.", []]);
  });

  test("is refused at load for a task that asks for no yes", async () => {
    const xml = XML.replace('id="visit"', 'id="visit" confirm="false"');
    await expect(domainOf(xml, { backends: { visit: { perform() {} } } })).rejects.toThrow(/without the user's yes/);
  });
});

test("lookUp answers a question with no effect", async () => {
  const xml = `<domain><task id="next"><example>When is my visit?</example><done>On @date.</done></task></domain>`;
  const backends = { next: { lookUp: () => ({ result: { date: "2019-03-05" } }) } };
  const { said, dialogue } = await chat(domainOf(xml, { understander: scripted, backends }), ["+next"]);
  expect([said[1], dialogue.last.effects]).toEqual(["On March 5th. Is there anything else?", []]);
});

test("a task whose last words need a backend is not called done without one", async () => {
  const lacking = domainOf(XML, { understander: scripted });
  await expect(chat(lacking, [...TO_READ_BACK, "yes"])).rejects.toThrow("@reference, which only a backend can fill");
});

test("a check is told the dialogue's day", async () => {
  const days = new Set();
  await chat(visit({ check: (_, { today }) => void days.add(today) }), TO_READ_BACK, "2031-05-06");
  expect([...days]).toEqual(["2031-05-06"]);
});
