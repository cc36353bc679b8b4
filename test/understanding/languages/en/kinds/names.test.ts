// Model-written examples of each construction.
import { describe, expect, test } from "vitest";
import { corpus, english, situation } from "../../../kinds/support.ts";

describe("as an answer", () =>
  corpus(
    "name",
    { isExpected: true },
    `
  Maria Okafor | maria okafor | It's Maria Okafor, thanks | Mrs. Maria Okafor | under maria okafor please | Probably Maria Okafor => Maria Okafor
  my first name is Maria and my last name is Okafor | Maria Okafur, that's O-K-A-F-O-R | Maria, O K A F O R => Maria Okafor
  June Carter | june carter => June Carter
  Will Smith | my name is will smith => Will Smith
  Smith | smith | It's Smith, S M I T H | S M I T H | Smyth, spelled s-m-i-t-h | Mr Smith | the name's Smith => Smith
  Hall, H A double L => Hall
  Ludwig van Beethoven | ludwig van beethoven => Ludwig van Beethoven
  John F. Kennedy => John F Kennedy
  Mary-Jane O'Brien | mary-jane o'brien => Mary-Jane O'Brien
  José Núñez => José Núñez
  Xiaoxue => Xiaoxue
  my name is Table => Table
  yes | what do you mean | June 5th | on Friday | will you wait | 7 pm | give me 2 minutes | the name is wrong => none`,
  ));

describe("unasked", () =>
  corpus(
    "name",
    {},
    `
  a table for Signe Decos on January 1st | I'm Signe Decos, can I book? | Signe Decos's booking => Signe Decos
  send it to Maria tomorrow | Maria => Maria
  I would like a table | Book a table | under the window | hold on | I may be late => none`,
  ));

test("the form says what speaks for a name, and a plain word is unlikely", () => {
  const first = (text) => english.kinds.get("name").find(text, { ...situation, isExpected: true })[0];
  const texts = ["my name is Bob", "Dr Patel", "for Maria Okafor", "okafor", "P A T E L", "table"];
  expect(texts.map((text) => first(text).form)).toEqual([
    "introduced",
    "titled",
    "capitalised",
    "unknown-word",
    "spelt",
    "plain-word",
  ]);
  expect(first("table").probability).toBeLessThan(0.3);
});
