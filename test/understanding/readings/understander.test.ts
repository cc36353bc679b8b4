import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_WORDS } from "../../../src/understanding/readings/parse.ts";
import { chanceOf, readerOf, written } from "./support.ts";

const { read, understander, contextAt } = await readerOf();

test.each([
  ["port", "Hull", "answer port Hull"],
  ["port", "I'm going to Amsterdam from Hull", "answer port Hull; answer harbour Amsterdam"],
  ["port", "to Amsterdam", "answer harbour Amsterdam"],
  ["harbour", "sorry, from Hull", "answer port Hull"],
  ["day", "Friday with two cars", "answer day 2027-01-08; answer cars 2"],
  ["cars", "three bicycles", "answer bikes 3"],
  ["cars", "make that Saturday", "answer day 2027-01-09"],
  ["cabin", "not 2 but 3", "answer bikes 3"],
  ["cabin", "anything but the suite", "refuse cabin suite"],
  ["cabin", "inside or suite", "either cabin inside,suite"],
  ["cabin", "I don't mind", "answer cabin any"],
  ["cabin", "the last one", "answer cabin suite"],
  ["cabin", "which day did I say?", "ask day"],
  ["cabin", "I need to change the day", "change day"],
  ["cars", "nine", "unusable cars out-of-range"],
  ["day", "June 31st", "unusable day impossible"],
  ["meals", "curry and pie", "answer meals curry; answer meals pie"],
  ["lounge", "yes please", "answer lounge yes"],
  ["lounge", "no thanks", "answer lounge no"],
  ["read-back", "yes, from Dover", "yes"],
  ["read-back", "that's wrong", "no"],
  ["read-back", "perhaps", "doubt"],
  ["day", "say that again", "request repeat"],
  ["day", "what are my options?", "request help"],
  ["day", "why do you ask?", "request why"],
  ["day", "one moment", "request pause"],
  ["day", "I don't know", "request skip"],
  ["day", "scratch that", "request undo"],
  ["day", "cancel", "request cancel"],
  ["day", "let's start over", "request restart"],
  ["day", "get me a human", "request handover"],
  ["day", "hello", "request greet"],
  ["done", "thank you", "request thanks"],
  ["done", "goodbye", "request bye"],
  ["day", "do you sell sandwiches?", "other"],
])("at %s, %j is %s", (at, text, moves) => {
  expect(written(read(at, text)[0])).toBe(moves);
});

test("a plain answer and a plain yes are nearly certain", () => {
  expect(chanceOf(read("day", "Friday"), /^answer day/)).toBeGreaterThan(0.98);
  expect(chanceOf(read("read-back", "yes"), /^yes$/)).toBeGreaterThan(0.98);
  expect(chanceOf(read("read-back", "yeahh thats corect"), /^yes$/)).toBeGreaterThan(0.9);
});

test.each([
  "yes but I have to ask my captain",
  "right, is the sea rough?",
  "ok if it is refundable",
  "yes, on Sunday",
  "definitely wrong",
])("%j is no yes", (text) => expect(chanceOf(read("read-back", text), /^yes$/)).toBeLessThan(0.3));

test.each(["my nephew is 3", "is dock 2 open?", "I was seasick last Tuesday"])("%j gives no value", (text) => {
  expect(chanceOf(read("cars", text), /answer/)).toBeLessThan(0.3);
});

test("a position picks from what is on offer", () => {
  const offered = ["2027-03-04", "2027-03-02"].map((value) => ({ question: "day", value }));
  expect(written(read("day", "The first.", { offered })[0])).toBe("pick 1");
  expect(written(read("day", "the later one", { offered })[0])).toBe("pick 1");
});

test("a backend's list takes the place of the declared one", () => {
  const lists = new Map([["cabin", ["hammock"]]]);
  expect(written(read("cabin", "a hammock", { lists })[0])).toBe("answer cabin hammock");
  expect(chanceOf(read("cabin", "suite", { lists }), /answer/)).toBe(0);
});

test("reasons are given only on request, and leave the probabilities as they are", () => {
  const [plain, explained] = [false, true].map((explain) => read("cabin", "not the suite", { explain })[0]);
  expect(plain.reasons).toBeUndefined();
  expect(explained.probability).toBe(plain.probability);
  expect(explained.reasons.map(({ reason }) => reason).join("\n")).toMatch(/negat|“not”/);
});

test("a text with no words, or too many, is not understood", () => {
  expect(read("day", "?!")).toEqual([]);
  expect(read("day", "Friday ".repeat(MOST_WORDS + 1))).toEqual([]);
});

test("any words give a few readings, whose probabilities sum to at most 1", () => {
  const words =
    "no not any yes Friday 2 or and to from Hull suite the last one day cars pie , ? constructor __proto__ é 中".split(
      " ",
    );
  const stages = fc.constantFrom("port", "day", "cars", "cabin", "meals", "lounge", "read-back", "done");
  const holds = (at, said, explain) => {
    const readings = read(at, said.join(" "), { explain });
    expect(readings.filter(({ moves }) => moves.length > 0).length).toBeLessThanOrEqual(8);
    expect(chanceOf(readings, /^/)).toBeLessThanOrEqual(1 + 1e-9);
  };
  fc.assert(fc.property(stages, fc.array(fc.constantFrom(...words), { maxLength: 30 }), fc.boolean(), holds), {
    seed: 1,
    numRuns: 300,
  });
});

describe("a recorded prompt", () => {
  const prompt = (text, asks) => understander.readPrompt(text, contextAt("cars"), asks);

  test("asks just the question whose wording it ends in", () => {
    expect(prompt("Fine. On which day do you leave Dover?")).toMatchObject({ stage: "question", asked: ["day"] });
    expect(prompt("From Dover to Calais on Friday. Is that right?")).toMatchObject({ stage: "read-back", asked: [] });
  });

  test("has its question guessed from other words, unless the recording names it", () => {
    expect(prompt("How many bicycles do you have?").asked).toEqual(["bikes"]);
    expect(prompt("How many bicycles do you have?", ["cars"]).asked).toEqual(["cars"]);
    expect(prompt("Have a good trip.")).toMatchObject({ stage: "statement", asked: [] });
  });

  test("offers the values that it lists", () => {
    expect(prompt("A suite, or on deck?", ["cabin"]).offered.map(({ value }) => value)).toEqual(["suite", "deck"]);
  });
});

test("a language that probdial does not have works from the author's words alone", async () => {
  const french = await readerOf(`<domain language="fr">
    <settings><kind.taille>petite; grande</kind.taille><kind.yes-no>yes: oui, d'accord; no: non, pas d'accord</kind.yes-no></settings>
    <task id="pizza"><question id="taille" kind="taille"><ask>Quelle taille ?</ask></question></task>
  </domain>`);
  expect(chanceOf(french.read("taille", "grande"), /^answer taille grande/)).toBeGreaterThan(0.9);
  expect(written(french.read("taille", "une grande")[0])).toBe("answer taille grande");
  expect(chanceOf(french.read("read-back", "d'accord"), /^yes$/)).toBeGreaterThan(0.9);
  expect(written(french.read("read-back", "pas d'accord")[0])).toBe("no");
  for (const text of ["sure", "oui mais attendez un peu"])
    expect(chanceOf(french.read("read-back", text), /^yes$/)).toBeLessThan(0.7);
});
