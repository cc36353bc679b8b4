// Model-written fragments that no list has in full. The class is given, so that they test the rules and not the model.
import { describe, expect, test } from "vitest";
import { loadDomainFile } from "../../src/node/load.ts";
import { LABELS, loadNsuClassifier } from "../../src/understanding/nsu/index.ts";
import { best, FLIGHTS, replay, TABLES } from "./support.ts";

const classifier = await loadNsuClassifier();
const given = new Map();
const oracle = {
  classify(item) {
    const label = given.get(item.text);
    if (!label) return classifier.classify(item);
    return { label, probabilities: Object.fromEntries(LABELS.map((each) => [each, Number(each === label)])) };
  },
};
const [flights, tables] = [FLIGHTS, TABLES].map((path) => loadDomainFile(path, { classifier: oracle }));

function say(domain, label, before, fragment) {
  given.set(fragment, label);
  return replay(domain, [before, `U: ${fragment}`]);
}

describe.each([
  [
    "flights",
    flights,
    [
      ["Ack", "M: It is $240.", "Ah, so I gather, on you go.", "Accept()"],
      ["RepAck", "M: There is a cheaper flight.", "A cheaper one, okay.", "Accept()"],
      ["CheckQu", "U: I am flying to Tulsa.", "Are you with me so far?", "Ask(destination(C2))"],
      ["CE", "M: It is $240.", "That much?", "Ask(price(F0,240))"],
      ["CE", "M: You are going to Tulsa.", "Tulsa, right?", "Ask(city(C2,Tulsa))"],
      ["Sluice", "M: There is a cheaper flight.", "For what sort of money?", "Ask(price(F0,X1))"],
      ["Sluice", "M: There is a later flight.", "How much later?", "Ask(time(F0,X1))"],
      ["Sluice", "M: There is a later flight.", "Who with?", "Ask(carrier(F0,X1))"],
      ["Sluice", "M: There is a later flight.", "From which terminal?", "Ask(terminal(F0,X1))"],
      ["FactMod", "M: It is $240.", "Not too shabby.", "Accept(positive)"],
      ["FactMod", "M: It is $900.", "Absolutely awful.", "Accept(negative)"],
      ["FactMod", "M: There is nothing on Monday.", "Typical.", "Accept(negative)"],
      ["FactMod", "M: It is $240.", "Curious.", "Accept(neutral)"],
      ["FactMod", "M: It is $240.", "What joy!", "Accept(neutral)"],
      ["NoNsu", "M: To Boston?", "Austin, did you say?", "Ask(city(C2,Austin))"],
      ["AffAns", "M: To Boston?", "Yessiree.", "Assert(city(C2,Boston))"],
      ["ShortAns", "M: Which airline?", "Couldn't care less.", "Assert(airline(any))"],
    ],
  ],
  [
    "table-booking",
    tables,
    [
      ["Ack", "M: We will put you in the garden.", "Rightio.", "Accept()"],
      ["RepAck", "M: The deposit is $20.", "Twenty, okay.", "Accept()"],
      ["CheckQu", "U: We need a table for six.", "Is that doable?", "Ask(party(N1))"],
      ["CE", "M: Is it a special occasion?", "Special?", "Ask(celebrating(user))"],
      ["Sluice", "M: We have a table free.", "Which night?", "Ask(date(D1,X1))"],
      ["FactMod", "M: We will put you in the garden.", "Brill.", "Accept(positive)"],
      ["PropMod", "M: Is it a special occasion?", "In a way.", "Assert(PropRel_possibly(celebrating)(user))"],
      ["PropMod", "M: Is it a special occasion?", "Should be.", "Assert(PropRel_probably(celebrating)(user))"],
      ["PropMod", "M: Is it a special occasion?", "Likely not.", "Assert(PropRel_unlikely(celebrating)(user))"],
      [
        "Reject",
        "M: Is it a special occasion?",
        "Just an ordinary dinner with friends.",
        "Assert(Neg(celebrating)(user))",
      ],
    ],
  ],
])("%s", (_, domain, cases) => {
  test.each(cases)("%s: %s / %s", async (label, before, fragment, act) => {
    expect(best(await say(domain, label, before, fragment), "a_u")).toBe(act);
  });
});

test.each([
  ["Both of us.", "2"],
  ["Myself and two colleagues.", "3"],
  ["2 adults 2 kids", "4"],
])("%s is a party of %s", async (fragment, size) => {
  expect(best(await say(tables, "ShortAns", "M: For how many?", fragment), "slot(party)")).toBe(size);
});

test("the pronoun 'one' is no passenger", async () => {
  const dialogue = await say(flights, "Reject", "M: Do you have a preferred airline?", "Can't think of one.");
  expect(best(dialogue, "slot(passengers)")).toBeUndefined();
});

test("a class alone gives an act, and no answer", async () => {
  const dialogue = await say(tables, "AffAns", "M: Is it a special occasion?", "Yarp.");
  expect(best(dialogue, "a_u")).toBe("Assert(celebrating(user))");
  expect(best(dialogue, "slot(celebrating)")).toBeUndefined();
});

test("a default yes gives way to a negation", async () => {
  const dialogue = await say(tables, "RepAffAns", "M: Is it a special occasion?", "Nothing special.");
  expect(best(dialogue, "slot(celebrating)")).not.toBe("yes");
});

test("a word of praise can be a surname", async () => {
  expect(best(await say(tables, "ShortAns", "M: Under what name?", "Sweet."), "slot(guest)")).toBe("Sweet");
});

test("a sentence with a wh-word is no sluice", async () => {
  const dialogue = await say(flights, "NoNsu", "M: There is a later flight.", "What time is breakfast served?");
  expect(best(dialogue, "a_u")).toBeUndefined();
});

test("an unknown word is no yes just because its own class finds nothing", async () => {
  const dialogue = await say(flights, "ShortAns", "M: Do you have a preferred airline?", "Banana.");
  expect(best(dialogue, "slot(havePreferredAirline)")).toBeUndefined();
});
