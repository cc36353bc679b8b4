// Model-written. Words that give only a part of an answer, or that only resemble one.
import { describe, expect, test } from "vitest";
import { chanceOf, readerOf, written } from "./support.ts";

const formIn = (language, lists, asks) =>
  readerOf(`<domain language="${language}"><settings>${lists}</settings><task id="removal">
    ${Object.entries({
      items: "item",
      account: "account",
      amount: "money",
      phone: "phone",
      name: "name",
      out: "date",
      back: "date",
      to: "place",
    })
      .map(
        ([id, kind], at) =>
          `<question id="${id}" kind="${kind}" many="${id === "items"}"><ask>${asks[at]}?</ask><called>${asks[at]}</called></question>`,
      )
      .join("")}
  </task></domain>`);

const forms = {
  en: await formIn("en-GB", "<kind.item>sofa; table</kind.item><kind.account>current; savings</kind.account>", [
    "things",
    "account",
    "amount",
    "phone number",
    "name",
    "departure",
    "return",
    "destination",
  ]),
  de: await formIn("de-DE", "<kind.item>Sofa; Tisch</kind.item><kind.account>privat; geschäftlich</kind.account>", [
    "Möbel",
    "Konto",
    "Betrag",
    "Telefonnummer",
    "Name",
    "Hinflug",
    "Rückflug",
    "Ziel",
  ]),
};

/** The last of the answers is the latest. */
function read(language, at, text, held = {}) {
  const answers = Object.entries(held).map(([question, value]) => ({ question, value }));
  return forms[language].read(at, text, { answers, latest: Object.keys(held).slice(-1) });
}

/** The policy goes on without a check from here. */
const SURE = 0.75;

describe("an item that the list lacks", () => {
  test.each([
    ["en", "a sofa and a bed"],
    ["en", "a lamp, a sofa and a table"],
    ["en", "sofa or hammock"],
    ["de", "ein Sofa und ein Bett"],
  ])("has the rest checked in %s: %j", (language, text) => {
    expect(chanceOf(read(language, "items", text), /answer/)).toBeLessThan(SURE);
  });

  test.each(["a sofa and a big table", "a sofa, not a bed", "a sofa and my wife will be home"])(
    "%j has none",
    (text) => {
      expect(chanceOf(read("en", "items", text), /answer items sofa/)).toBeGreaterThan(SURE);
    },
  );
});

describe("a number after a phone number", () => {
  const held = { amount: "50", phone: "+447700900123" };

  test.each([
    ["en", "no, 124 at the end"],
    ["en", "no, it starts with 078"],
    ["en", "no, 124 not 123"],
    ["de", "nein, 124 am Ende"],
  ])("has that asked for again in %s: %j", (language, text) => {
    expect(written(read(language, "name", text, held)[0])).toBe("change phone");
  });

  test("is checked if nothing says what it is", () => {
    expect(chanceOf(read("en", "name", "no, 124", held), /amount/)).toBeLessThan(SURE);
  });

  test.each(["no, 124 pounds", "no, 124 not 50"])("%j is the amount", (text) => {
    expect(chanceOf(read("en", "name", text, held), /answer amount 124/)).toBeGreaterThan(SURE);
  });
});

describe("a part of a name", () => {
  const held = { name: "John Smith" };

  test.each([
    ["en", "it's Jon not John", "Jon Smith", true],
    ["en", "it's Smyth not Smith", "John Smyth", true],
    ["en", "no, Jon", "Jon Smith", false],
    ["en", "not John, it's Mary", "Mary Smith", false],
    ["en", "no, Mary", "Mary", false],
    ["en", "no, Mary Jones", "Mary Jones", true],
    ["de", "nein, Smyth", "John Smyth", false],
  ])("in %s, %j gives %s", (language, text, name, isSure) => {
    const readings = read(language, "out", text, held);
    expect(written(readings.find(({ moves }) => moves.length > 0))).toBe(`answer name ${name}`);
    expect(chanceOf(readings, /answer name/) > SURE).toBe(isSure);
  });
});

describe("a return", () => {
  test("after ten days counts from the departure", () => {
    expect(written(read("en", "back", "after ten days", { out: "2027-03-05" })[0])).toBe("answer back 2027-03-15");
  });

  test("is not surely counted from the one that it replaces", () => {
    const readings = read("en", "to", "no, return after ten days", { out: "2027-03-05", back: "2027-03-20" });
    expect(readings[0].probability).toBeLessThan(SURE);
  });

  test("before the departure in the same utterance is checked", () => {
    const readings = read("en", "out", "departure on March 5th, return in ten days");
    expect(chanceOf(readings, /back 2027-01-14/)).toBeLessThan(SURE);
  });
});

describe("a word of a list that describes something else", () => {
  test.each([
    ["en", "my current address has changed"],
    ["en", "the current address is wrong"],
    ["de", "meine private Adresse hat sich geändert"],
  ])("is no answer in %s: %j", (language, text) => {
    expect(chanceOf(read(language, "items", text), /answer account/)).toBeLessThan(0.3);
  });

  test("is one beside the name of its question", () => {
    expect(chanceOf(read("en", "items", "from my current account"), /answer account/)).toBeGreaterThan(SURE);
  });
});

describe("a German place with an addition", () => {
  test.each(["Paris, Texas", "Halle (Westfalen)", "Freiburg an der Elbe"])(
    "%j is not surely the listed one",
    (text) => {
      expect(chanceOf(read("de", "to", text), /^answer to \S+$/)).toBeLessThan(0.5);
    },
  );

  test("may be listed itself", () => {
    expect(written(read("de", "to", "Frankfurt (Oder)")[0])).toBe("answer to Frankfurt an der Oder");
  });
});
