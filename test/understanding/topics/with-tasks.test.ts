import { describe, expect, test } from "vitest";
import { AT_DAY, AT_READ_BACK, assistantOf, clinic, inShort } from "./support.ts";

const { read, readInTask, outer } = await assistantOf(clinic());
const top = async (text, context = {}) => inShort((await read(text, context))[0]);
const startsIn = (readings) =>
  readings.filter(({ moves }) => moves[0]?.type === "start").reduce((sum, { probability }) => sum + probability, 0);

describe("with no task in focus", () => {
  test.each([
    ["I'd like an appointment please", "start appointment"],
    ["I need an apointment", "start appointment"],
    ["I need a refill of my pills", "start prescription"],
    ["what are your opening times", "start hours"],
    ["I want to cancel", "start cancel"],
    ["book me in with Dr Patel on Monday", "start appointment, answer doctor Patel, answer day 2027-01-04"],
    ["I need an appointment and my tablets have run out", "start appointment, start prescription"],
    ["my tablets have run out and I need an appointment", "start prescription, start appointment"],
    ["I want a pizza", "other"],
    ["asdf", "other"],
    ["", "other"],
    ["hello", "request greet"],
    ["I want to speak to a person", "request handover"],
  ])("%j is %s", async (text, wanted) => expect(await top(text)).toBe(wanted));

  test("a list's value is evidence of its task", async () => {
    expect(await top("ramipril please")).toMatch(/^start prescription/);
  });

  test("a task that is declined does not start", async () => {
    expect(await top("I don't need an appointment")).not.toMatch(/start appointment/);
  });
});

describe("in a task", () => {
  test.each([
    ...["Monday", "can I come on Friday", "any day", "cancel", "I don't know"].map((text) => [text, AT_DAY]),
    ...["yes", "no", "yes please book it", "change the day", "no, change it to Friday"].map((text) => [
      text,
      AT_READ_BACK,
    ]),
  ])("%j keeps its readings", async (text, context) => {
    const [[alone], [among]] = [await readInTask(text, context), await read(text, context)];
    expect(among.moves).toEqual(alone.moves);
    expect(among.probability).toBeCloseTo(alone.probability, 2);
  });

  test("an answer that also names the task in hand is still an answer, and starts no other", async () => {
    const readings = await read("Dr Patel", AT_DAY);
    const answers = readings.filter((reading) => inShort(reading).endsWith("answer doctor Patel"));
    expect(answers.reduce((sum, { probability }) => sum + probability, 0)).toBeGreaterThan(0.75);
    expect(readings.map(inShort).join()).not.toMatch(/start (?!appointment)/);
  });

  test.each([
    ["when are you open?", "start hours"],
    ["are you open on Saturday?", "start hours"],
    ["cancel my appointment", "start cancel"],
    ["Monday, and when are you open?", "answer day 2027-01-04 | start hours"],
    ["what's the weather", "other"],
  ])("%j is %s", async (text, wanted) => expect(await top(text, AT_DAY)).toBe(wanted));

  test("a yes with a reservation is not carried out before another task", async () => {
    const readings = await read("yes, but I need to cancel my other appointment", AT_READ_BACK);
    expect(readings.filter(({ before }) => before)).toEqual([]);
  });

  test("without a task for it, cancelling is a request and never a booking", async () => {
    const without = await assistantOf(clinic(""));
    for (const context of [{}, AT_DAY]) {
      const readings = await without.read("cancel my appointment", context);
      expect(inShort(readings[0])).toBe("request cancel");
      expect(startsIn(readings)).toBe(0);
    }
  });
});

describe("with tasks on offer", () => {
  const offer = (...offeredTasks) => ({ stage: "proposal", prompt: "Which do you want?", offeredTasks });

  test.each([
    ["book", "start appointment"],
    ["cancel", "start cancel"],
    ["the second", "start cancel"],
    ["neither", "no"],
    ["when are you open", "start hours"],
  ])("%j is %s", async (text, wanted) => expect(await top(text, offer("appointment", "cancel"))).toBe(wanted));

  test("a yes takes a single offer, and neither of two", async () => {
    expect(await top("yes please", offer("move"))).toBe("start move");
    expect(startsIn(await read("yes please", offer("move", "cancel")))).toBeLessThan(0.2);
  });
});

test.each([{}, AT_DAY, AT_READ_BACK])("the readings are few, and a distribution (%#)", async (context) => {
  const texts = [
    "Monday or Friday, and ramipril and metformin, and when are you open",
    "and and, and",
    "constructor",
    "?",
  ];
  for (const text of [...texts, "move it and ".repeat(200)]) {
    const chances = (await read(text, context)).map(({ probability }) => probability);
    expect(chances.length).toBeLessThanOrEqual(10);
    expect(chances.every((chance) => chance > 0)).toBe(true);
    expect(chances.reduce((a, b) => a + b, 0)).toBeLessThanOrEqual(1 + 1e-6);
  }
});

test("reasons are given on request alone", async () => {
  expect((await read("when are you open"))[0].reasons).toBeUndefined();
  const [{ reasons }] = await read("when are you open", { explain: true });
  expect(reasons.find(({ reason }) => reason.includes("sets this task apart")).weight).toBeGreaterThan(0);
});

test("a sole task without examples needs no chooser", async () => {
  const sole = await assistantOf(`<domain><task id="a"><done>Done.</done></task></domain>`);
  expect(sole.outer).toBe(sole.inner);
  expect(outer).not.toBe(sole.inner);
});

test.each([
  [
    "fi",
    ["haluan varata ajan lääkärille", "uusi reseptini"],
    ["ajanvaraus lääkäriin", "reseptin uusiminen", "sataako huomenna"],
  ],
  ["zh", ["我要预约医生", "我的药吃完了"], ["想预约医生", "药吃完了", "今天天气怎么样"]],
])("a language without vectors (%s) chooses by letters", async (tag, examples, texts) => {
  const tasks = examples.map((text, at) => `<task id="t${at}"><example>${text}</example></task>`);
  const foreign = await assistantOf(`<domain language="${tag}">${tasks.join("")}</domain>`);
  const chosen = await Promise.all(texts.map(async (text) => inShort((await foreign.read(text))[0])));
  expect(chosen).toEqual(["start t0", "start t1", "other"]);
});
