import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { TODAY } from "./support.ts";

async function kindOf(name, language, attributes) {
  const kind = (await loadLanguage(language)).kinds.get(name);
  await kind.prepare({ attributes }, language);
  const situation = { today: TODAY, language, isExpected: true, question: { attributes } };
  const read = (text) => kind.find(text, situation).map(({ value, problem }) => value ?? problem);
  return { read, say: (value) => kind.say(value, situation) };
}

describe.each([
  [
    "postcode",
    "en-GB",
    {},
    "S W 1 A, 1 A A",
    {
      sw1a1aa: ["SW1A 1AA"],
      "it's N1 4AB thanks": ["N1 4AB"],
      "why or 42 3 a b": ["YO42 3AB"],
      "t for Tommy Q as in Queen 6 4 F for Freddy L": ["TQ6 4FL"],
      "whiskey two zero alpha bravo": ["W2 0AB"],
      "LS double 1 5 double A": ["LS11 5AA"],
      "double you one oh 3 a b": ["W10 3AB"],
      "my postcode is e1 5th I think": ["E1 5TH"],
      "not N1 4AB, N1 4AD": ["N1 4AB", "N1 4AD"],
      "SW1A 1A": ["impossible"],
      "why do you need that?": [],
    },
  ],
  [
    "postcode",
    "en-US",
    {},
    "0 2 1 3 9",
    {
      "oh two one three nine": ["02139"],
      "94103-1234": ["94103-1234"],
      "123456": ["impossible"],
    },
  ],
  [
    "phone",
    "en-GB",
    {},
    "0 7 7 0 0, 9 0 0, 1 2 3",
    {
      "07700 900123": ["+447700900123"],
      "oh double seven double oh nine double oh one two three": ["+447700900123"],
      "call me on (020) 7946 0958 please": ["+442079460958"],
      "oh eight hundred one two three four five six seven": ["+448001234567"],
      "plus 1 415 555 2671": ["+14155552671"],
      "900123": ["impossible"],
      "07700 9001234": ["impossible"],
    },
  ],
  [
    "digits",
    "en-GB",
    {},
    "0 0 4 2",
    {
      "0042": ["0042"],
      "double 4 oh 7": ["4407"],
      "send it to 4417": ["4417"],
      "twenty three forty": ["2340"],
      to: [],
    },
  ],
  ["digits", "en-GB", { length: "4" }, "4 4 1 7", { "it ends in 4 4 1 7": ["4417"], "12345": ["impossible"] }],
  [
    "code",
    "en-GB",
    { shape: "AA-9999|\\A99" },
    "B K, 0 0 4 2",
    {
      "bravo kilo double oh forty two": ["BK-0042"],
      "a 17": ["A17"],
      "b 17": ["impossible"],
    },
  ],
  [
    "birthdate",
    "en-GB",
    {},
    "3 May 1963",
    {
      "3 May 1960 3": ["1963-05-03"],
      "the third of May nineteen sixty three": ["1963-05-03"],
      "May 3rd, 1963": ["1963-05-03"],
      "3rd of the 5th 63": ["1963-05-03"],
      "03051963": ["1963-05-03"],
      "1963-05-03": ["1963-05-03"],
      "twenty first of june two thousand and four": ["2004-06-21"],
      "3/5/20": ["1920-05-03", "2020-05-03"],
      "30 February 1980": ["impossible"],
      "5 June 2030": ["impossible"],
      "5 June": ["vague"],
    },
  ],
  ["birthdate", "en-US", {}, "March 5, 1963", { "03/05/1963": ["1963-03-05"], "25/12/1980": ["1980-12-25"] }],
])("%s in %s %j", (name, language, attributes, spoken, cases) => {
  test.each(Object.entries(cases))("reads %j", async (text, values) => {
    expect((await kindOf(name, language, attributes)).read(text)).toEqual(values);
  });

  test("says a value so that it can be checked, and reads that back", async () => {
    const { read, say } = await kindOf(name, language, attributes);
    const [value] = read(spoken);
    expect(say(value)).toBe(spoken);
  });
});
