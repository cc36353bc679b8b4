// Model-written examples of each construction.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../../../../src/understanding/languages/index.ts";
import { best, corpus, english, situation } from "../../../kinds/support.ts";

describe("numbers", () =>
  corpus(
    "number",
    {},
    `
  0 | zero | nought => 0
  21 | twenty-one | twenty one | 021 => 21
  a hundred and five | one hundred five | 105 | one oh five => 105
  one twenty two => 122
  1,200 | 1200 | 1 200 | twelve hundred | 1.2k | 1.2 thousand | one thousand, two hundred | a thousand two hundred | 1.2e3 => 1200
  two thousand three hundred and five => 2305
  nineteen eighty four => 1984
  100,000 | 100K | a hundred thousand | one lakh | 1,00,000 => 100000
  1.2M | 1,200,000 | 1 200 000 | 1.2 million | one point two million | one million two hundred thousand | .0012G => 1200000
  -.0012G | - 1.2 million => -1200000
  2 millions | 2'000'000 => 2000000
  point 77 => 0.77
  three billion | 3bn => 3000000000
  2.5 | two point five | two and a half | 2 1/2 | 2½ | 2 and a half | five halves | 2 point 5 => 2.5
  .75 | 0.75 | point seven five | three quarters | 3/4 | ¾ | zero point seventy five | three fourths | three over four => 0.75
  three point one four | 3.14 => 3.14
  one point oh five => 1.05
  a half | one half | half => 0.5
  one fifth | a fifth => 0.2
  0.00001 => 0.00001
  half a million | half of a million => 500000
  a quarter of a million => 250000
  two and a half thousand => 2500
  a million and a half | one and a half million => 1500000
  -5 | minus 5 | negative five | it is -5 | five below zero => -5
  -1,200,000 | minus 1.2 million | -1.2M => -1200000
  a dozen => 12
  half a dozen | a half dozen => 6
  two dozen | a couple of dozen => 24
  a couple | a couple of seats | a pair | for 2 nights | for two tonight | for 2 March 5th | for two at 7pm | for two ten thirty => 2
  a couple hundred => 200
  between one hundred and two hundred => 100, 200
  5-7 | five or seven => 5, 7
  ten dollars and fifty cents => 10.5
  two squared | one out of three | 2+2 | 2 tables of 4 | a few | several hundred | hundreds | twenty something | five five five oh one four two | 555-0142 | 12345678901234567890 => vague
  March 3rd | 7 pm | half past two | in 2 hours | the twenty first | the 5th | B12 | 7:30 | 1.2.3 | at this point | a second => none`,
  ));

describe("parties", () =>
  corpus(
    "number",
    {},
    `
  just me | me | only myself | on my own | a table for myself => 1
  me and my wife | my wife and I | just me and mom | both of us | me plus one | me and Sarah | the two of us | I'm going with my sister => 2
  two adults and a child | 2 adults, 1 child | me and my parents | myself and 2 others | two plus a baby | me and my 2 friends => 3
  me, my wife and our two kids | two couples | my wife, two kids and I | 2 and 2 kids | me and three of my friends | 4 people and I want a booth => 4
  four of us plus a baby | we are 4, plus my mum | 4 not including me => 5
  party of six | six of us => 6
  5 people, 2 adults and 3 children => 5, 5
  me and my friends | me and my family | me and a few others => vague
  let me check with my wife | book it for me => none`,
  ));

describe("amounts", () =>
  corpus(
    "money",
    {},
    `
  $120 | 120 dollars | a hundred and twenty bucks | one twenty bucks | USD 120 | 120$ | £120 | 120 euros | US$120 | 120 => 120
  ten dollars and fifty cents | ten dollars fifty | $10.50 | ten pounds 50p | 10 dollars, 50 cents | ten and a half dollars | ten fifty => 10.5
  fifty cents | 50p | half a dollar | 50¢ | $.50 => 0.5
  a dollar | one buck => 1
  a buck fifty | a dollar and a half => 1.5
  half a million dollars | $500k | $0.5m | 500 grand => 500000
  $2.5k | two and a half thousand => 2500
  $1 200 | $1,200.00 => 1200
  a fiver => 5
  minus 5 | -$5 | minus five dollars => -5
  for 2 $90 each => 2, 90
  1.200 € | €1.200 | three dollars five | a few dollars | a few hundred bucks => vague
  4 people | 7 pm | March 3 | for 2 nights => none`,
  ));

describe("durations", () =>
  corpus(
    "duration",
    {},
    `
  90 minutes | an hour and a half | 1.5 hours | one and a half hours | 1 hour 30 minutes | 1h30 | 1h 30m | an hour and thirty minutes => PT1H30M
  half an hour | a half hour | 30 mins => PT30M
  three quarters of an hour => PT45M
  three nights | 3 days | a 3-day stay => P3D
  a fortnight | two weeks | a couple of weeks => P14D
  a year and a half | 18 months => P1Y6M
  2 years, 3 months and 4 days => P2Y3M4D
  a few days | half a month | a day or two => vague
  in 3 days | two days ago | 6 years old | the twenty second => none`,
  ));

test("the adults and the children of a party stay on offer", () => {
  const mentions = english.kinds.get("number").find("two adults and 3 children", situation);
  expect(mentions.map(({ value, form }) => `${form} ${value}`)).toEqual(["party-listed 5", "part 2", "part 3"]);
});

test("an amount in another currency than the question's has no value", () => {
  const question = { attributes: { currency: "EUR" } };
  expect(["€5", "5", "$5"].map((text) => best(english.kinds.get("money"), text, { question }))).toEqual([
    "5",
    "5",
    "vague",
  ]);
  expect(english.kinds.get("money").say("5", { ...situation, question })).toBe("€5");
});

test("values are said in the manner of the region", async () => {
  const say = ({ kinds }, kind, value) => kinds.get(kind).say(value, situation);
  expect(["120", "19.5", "1200", "any"].map((value) => say(english, "money", value))).toEqual([
    "$120",
    "$19.50",
    "$1,200",
    "any",
  ]);
  expect(say(await loadLanguage("en-GB"), "money", "120")).toBe("£120");
  expect(say(english, "duration", "P1DT1H30M")).toBe("1 day, 1 hour and 30 minutes");
  expect(say(english, "number", "2027-03-05")).toBe("2027-03-05");
});

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = Object.entries({ billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 });

function spell(number, and) {
  if (number < 20) return SMALL[number];
  if (number < 100) return TENS[Math.floor(number / 10) - 2] + (number % 10 ? `-${SMALL[number % 10]}` : "");
  const [word, scale] = SCALES.find(([, each]) => number >= each);
  const rest = number % scale;
  return `${spell(Math.floor(number / scale), and)} ${word}${rest ? ` ${rest < 100 ? and : ""}${spell(rest, and)}` : ""}`;
}

test("any whole number in words is read whole", () => {
  const group = fc.oneof(fc.constant(0), fc.nat(20), fc.nat(999));
  const numbers = fc
    .array(group, { minLength: 1, maxLength: 4 })
    .map((groups) => groups.reduce((sum, each) => sum * 1000 + each));
  fc.assert(
    fc.property(numbers, fc.constantFrom("", "and "), (number, and) => {
      expect(english.kinds.get("number").find(spell(number, and), situation)).toMatchObject([
        { value: String(number) },
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
