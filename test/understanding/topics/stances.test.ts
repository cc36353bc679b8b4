import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { lexiconOf } from "../../../src/understanding/topics/lexicon.ts";
import { partsOf } from "../../../src/understanding/topics/stances.ts";
import { AT_DAY, assistantOf, CANCEL, chanceOfStart, clinic, inShort } from "./support.ts";

async function inParts(tag, text) {
  const language = await loadLanguage(tag);
  const parts = partsOf(text, language.tokenise(text), await lexiconOf(language));
  return parts.map((part) => `${part.stance}: ${part.text.replace(/[\s,]+/g, " ").trim()}`).join(" | ");
}

test.each([
  ["en", "cancel my table", "undoes: cancel my table"],
  ["en", "I don't want a table", "undoes: I don't want a table"],
  ["en", "please don't cancel it", "asks: please | keeps: don't cancel it"],
  ["en", "I don't want to cancel just change it", "asks: just change it | keeps: I don't want to cancel"],
  ["en", "change it, not cancel it", "asks: change it | keeps: not cancel it"],
  ["en", "I don't need it so cancel it", "undoes: so cancel it | undoes: I don't need it"],
  ["en", "don't book it, don't cancel it", "undoes: don't book it | keeps: don't cancel it"],
  ["en", "I can't cancel online", "undoes: I can't cancel online"],
  ["de", "Ich möchte nicht stornieren, nur umbuchen", "asks: nur umbuchen | keeps: Ich möchte nicht stornieren"],
  ["de", "Ich brauche den Tisch doch nicht", "undoes: Ich brauche den Tisch doch nicht"],
])("%s: %j has its parts", async (tag, text, parts) => expect(await inParts(tag, text)).toBe(parts));

test.each([
  "",
  "don't forget to wake me",
  "I don't want to miss my train",
  "I don't know when you open",
  "don't I need a visa",
  "what if I don't want the insurance",
])("%j refuses nothing", async (text) => expect(await inParts("en", text)).toBe(`asks: ${text}`));

describe("a negated request", async () => {
  const { read } = await assistantOf(clinic());

  test.each([
    ["I don't want to cancel my appointment, just change it", "cancel"],
    ["please don't cancel my appointment", "cancel"],
    ["I'm not calling to cancel my appointment", "cancel"],
    ["I'd rather not cancel", "cancel"],
    ["hello, sorry, I really don't want to book an appointment", "appointment"],
    ["no need to move my appointment", "move"],
  ])("%j does not start %s", async (text, task) => expect(chanceOfStart(await read(text), task)).toBe(0));

  test.each([
    ["I don't want to cancel my appointment, just change it", "move"],
    ["I don't need an appointment, I have run out of tablets", "prescription"],
    ["I don't want my appointment any more", "cancel"],
  ])("%j starts %s", async (text, task) => expect(inShort((await read(text))[0])).toBe(`start ${task}`));

  test.each([{}, AT_DAY])("does not cancel the task in hand (%#)", async (context) => {
    const readings = await read("I don't want to cancel my booking", context);
    expect(readings.map(inShort).join()).not.toContain("cancel");
  });

  test("starts a task whose examples are negated too", async () => {
    const keep = `<task id="keep"><example>don't cancel my appointment</example></task>`;
    const keeping = await assistantOf(clinic(CANCEL + keep));
    expect(inShort((await keeping.read("please do not cancel the appointment"))[0])).toBe("start keep");
  });
});

describe("a request that works against what a task does", async () => {
  const bank = (language, pay, other) =>
    assistantOf(`<domain language="${language}">
      <task id="pay"><example>${pay}</example></task><task id="card"><example>${other}</example></task>
    </domain>`);
  const banks = {
    en: await bank("en", "make a payment", "freeze my card"),
    de: await bank("de", "eine Zahlung machen", "meine Karte sperren"),
  };

  test.each([
    ["en", "stop a payment"],
    ["en", "I want to dispute a payment"],
    ["en", "can I get a refund of a payment"],
    ["de", "eine Zahlung stoppen"],
    ["de", "eine Zahlung rückgängig machen"],
  ])("does not start it unchecked in %s: %j", async (language, text) => {
    expect(chanceOfStart(await banks[language].read(text), "pay")).toBeLessThan(0.75);
  });

  test.each([
    ["block my card", "card"],
    ["make a payment at the end of the month", "pay"],
  ])("%j starts %s", async (text, task) =>
    expect(chanceOfStart(await banks.en.read(text), task)).toBeGreaterThan(0.75),
  );
});
