// What the flight policy makes of n-best lists, and of replies that are not quite a yes.
import { describe, expect, test } from "vitest";
import { best, chance, chat, domainAt, FLIGHTS, TABLES } from "./support.ts";

const flights = (...utterances) => chat(domainAt(FLIGHTS), utterances);
const ALL_BUT_AIRLINE = ["From Denver to Boston on March 5th, one way, for two people, any time.", "Yes."];
const TO_READ_BACK = [...ALL_BUT_AIRLINE, "No."];
const TO_OFFER = [...TO_READ_BACK, "Yes."];
const DOUBTFUL_AIRLINE = { "Delta.": 0.4, "United.": 0.35, "Alaska.": 0.25 };

describe("n-best lists", () => {
  test.each([
    [0.65, "To Boston?"],
    [0.85, "Where are you leaving from?"],
  ])("a value of probability %d gets: %s", async (probability, reply) => {
    const { said } = await flights({ "To Boston.": probability, "To Austin.": 1 - probability - 0.1 });
    expect(said.at(-1)).toBe(reply);
  });

  test("nothing is checked just before the read-back", async () => {
    const { said } = await flights(...ALL_BUT_AIRLINE, DOUBTFUL_AIRLINE);
    expect(said.at(-1)).toMatch(/Is that correct\?$/);
  });

  test("a correction counts though its no was heard as yes", async () => {
    const heard = { "Yes, from Dover.": 0.75, "No, from Hanover.": 0.25 };
    const { dialogue } = await flights("From Denver to Boston on March 5th.", heard);
    expect(best(dialogue, "slot(origin)")).toBe("Dover");
  });

  test("an objection that names the old value leaves it in doubt", async () => {
    const heard = { "No, from Denver.": 0.55, "No, from Dover.": 0.45 };
    const { said } = await flights("From Denver to Boston on March 5th.", heard);
    expect(said.at(-1)).toMatch(/From (Denver|Dover)\?$/);
  });

  test("a doubtful verdict does not bring the whole read-back again", async () => {
    const { said } = await flights(...TO_READ_BACK, { "No.": 0.78, "Yes.": 0.22 });
    expect(said.at(-1)).toBe("What should I change?");
  });

  test("the slots hold what was booked", async () => {
    const { dialogue } = await flights(...ALL_BUT_AIRLINE, DOUBTFUL_AIRLINE, "Yes.", "Yes.");
    expect(best(dialogue, "booking")).toBe("done");
    expect(chance(dialogue, "slot(airline)", "Delta Airlines")).toBeCloseTo(1);
  });
});

test("corrections do not use up the tries of an optional question", async () => {
  const { said } = await flights("From Denver to Boston on March 5th.", "No, from Dover.", "No, from Reno.");
  expect(said.at(-1)).toBe("Reno, then. What time do you want to leave Reno?");
});

test("a number is no time for a question that was dropped long ago", async () => {
  const { dialogue } = await flights("From Denver to Boston on March 5th, back on the 9th.", "[noise]", "[noise]", "3");
  expect([best(dialogue, "slot(passengers)"), dialogue.marginal("slot(departTime)")]).toEqual(["3", []]);
});

test.each([
  ["Yes, thanks, that's all.", "done"],
  ["Go for it.", "done"],
  ["Sure, but is it refundable?", undefined],
  ["Okay, wait.", undefined],
  ["Not too expensive.", undefined],
  ["is it good", undefined],
])("after an offer, %s leaves booking = %s", async (reply, booking) => {
  expect(best((await flights(...TO_OFFER, reply)).dialogue, "booking")).toBe(booking);
});

test.each([
  [0.85, undefined],
  [0.95, "done"],
])("a yes of probability %d to an offer leaves booking = %s", async (probability, booking) => {
  const { dialogue } = await flights(...TO_OFFER, { "Yes.": probability, "No.": 1 - probability });
  expect(best(dialogue, "booking")).toBe(booking);
});

test.each([[["How much?", "Yes."]], [["What else?", "Yes."]], [["Yes, a cheaper one."]]])(
  "%j books nothing, since it is no yes to the offer itself",
  async (replies) => {
    expect(best((await flights(...TO_OFFER, ...replies)).dialogue, "booking")).toBeUndefined();
  },
);

describe("only a clear yes books", () => {
  const TO_TABLE = ["Table for 4 tomorrow at 7pm.", "No.", "Smith."];
  const booked = ({ said }) => said.some((text) => text.includes("is booked"));

  test.each([
    ["I won't book it.", false],
    ["Should I book it?", false],
    ["Take it back.", false],
    ["Sure, if it's refundable.", false],
    ["Ok, one moment.", false],
    ["Go ahead and book it.", true],
    ["Book it, I can't wait!", true],
  ])("a flight: %s", async (reply, books) => {
    expect(booked(await flights(...TO_OFFER, reply))).toBe(books);
  });

  test.each([
    [["Ok, wait."], false],
    [["Ok, wait.", "How much is it?"], false],
    [["Ok, wait.", "Yes."], true],
  ])("a table: %j", async (replies, books) => {
    expect(booked(await chat(domainAt(TABLES), [...TO_TABLE, ...replies]))).toBe(books);
  });
});

test.each([
  ["Me and my wife and son.", "3"],
  ["Me, my wife and our two kids.", "4"],
  ["Me and my wife and kids.", undefined],
  ["Not just me.", undefined],
])("the size of the party in %s is %s", async (reply, size) => {
  const { dialogue } = await chat(domainAt(TABLES), ["A table tomorrow at 7pm.", reply]);
  expect(best(dialogue, "slot(party)")).toBe(size);
});

test("an occasion that is denied is not taken for one", async () => {
  const { dialogue } = await chat(domainAt(TABLES), ["Table for 4 tomorrow at 7pm.", "No, not a birthday."]);
  expect(best(dialogue, "slot(celebrating)")).toBe("no");
});
