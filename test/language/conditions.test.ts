import { expect, test } from "vitest";
import { and, bound, holds, is, not, or } from "./support.ts";

test.each([
  [" Go   LEFT ", "go left", true],
  ["go", "go left", false],
  ["go * left", "go left", true],
  ["go * left", "go a bit left", true],
  ["go * left", "goleft", false],
  ["* left *", "left", true],
  ["Move(*)", "Move()", true],
  ["ref_*", "ref_a b", true],
  ["(a|(b|c) d)", "c d", true],
  ["( a | b ) c", "b c", true],
  ["(please)? go (now|soon)?", "go", true],
  ["go (to)? (the)? door", "go the door", true],
  ["lamp(s)?", "lamps", true],
  ["lamp(s)?", "lamp s", false],
  ["f(a)", "f(a)", true],
  ["f(a)", "fa", false],
  ["a.c+", "abcc", false],
  [":-( *", ":-( oh", true],
  ["{X} and {X}", "tea and TEA", true],
  ["{X} and {X}", "tea and milk", false],
  ["go {X}", "go", false],
])("the pattern %j and the text %j: %s", async (pattern, x, expected) => {
  expect(await holds(is("x", "=", pattern), { x })).toBe(expected);
});

test.each([
  ["{X} to {Y}", "a to b to c", "a to b/c"],
  ["* {X} {Y}", "a b c d", "c/d"],
  ["f({X},{Y})", "f(a,g(b,c))", "a/g(b,c)"],
  ["{X}({Y})", "Neg(go)(ann,oslo)", "Neg(go)/ann,oslo"],
  ["{X}-{Y}", "04-TRUE", "4/true"],
  ["{X} {X} {Y}", "04 04 b", "4/b"],
  ["{X} {X} {Y}", "04 4 b", undefined],
  ["f({X},{Y})", "f(None,b)", undefined],
])("the slots of %j in %j take %s", async (pattern, x, expected) => {
  expect(await bound("({X}/{Y} )", is("x", "=", pattern), { x })).toBe(expected && `[(${expected} )]`);
});

test("a slot that names a state variable matches its value, literally", async () => {
  expect(await holds(is("x", "=", "go {y}"), { x: "go left", y: "LEFT" })).toBe(true);
  expect(await holds(is("x", "=", "go {y}"), { x: "go left", y: "*" })).toBe(false);
});

test("a slot goes on matching the characters that it was read from", async () => {
  expect(await holds(is("x", "=", "day {D}") + is("y", "=", "on {D}"), { x: "day 04", y: "on 04" })).toBe(true);
  expect(await bound("{X}", is("p({O})", "=", "{X}"), { "p(04)": "a", "p(1.50)": "b" })).toBe("[a, b]");
});

test.each([
  ["left", "Go LEFT, please", true],
  ["left", "leftover", false],
  ["left", "left-hand", false],
  ["a", "f(a)", true],
  ["go * right", "ago we go to the right", true],
  ["?", "what?now", true],
  ["left ", "go left", true],
  ["oui", "«oui»", true],
  ["oui", "ah\u00a0oui", true],
  ["北京", "我去北京了", true],
  ["caf", "café", false],
])("a search for %j in %j: %s", async (pattern, x, expected) => {
  expect(await holds(is("x", "contains", pattern), { x })).toBe(expected);
});

test("a search finds each place without overlap, and a last slot runs to the end", async () => {
  expect(await bound("{X}", is("x", "contains", "f({X})"), { x: "f(a) and f(f(b))" })).toBe("[a, f(b)]");
  expect(await bound("{X}", is("x", "contains", "to {X}"), { x: "go to Oslo, to Moss" })).toBe("[Oslo, to Moss]");
});

test.each([
  ["3", "equal", "3.0", true],
  ["a", "unequal", "b", true],
  ["None", "!=", "a", true],
  ["[a, f(b)]", "contains", "f(*)", true],
  ["[go left]", "contains", "left", false],
  ["[1,2]", "contains", "2.0", true],
  ["12", "contains", "12", true],
  ["None", "contains", "*", false],
  ["None", "!contains", "a", true],
  ["B", "in", "[a,b]", true],
  ["2", "in", "[1,2]", true],
  ["left", "in", "go left now", true],
  ["eft", "in", "go left now", false],
  ["c", "!in", "[a,b]", true],
  ["None", "!in", "[a,b]", true],
  ["10", ">", "9", true],
  ["9", "<", "9", false],
  ["apple", "<", "Pear", true],
  ["apple", ">", "9", false],
  ["None", "<", "9", false],
  ["[a,b]", ">", "[a]", false],
  ["[a,b]", "length", "2", true],
  ["[1,1,1]", "length", "3", true],
  ["hello", "length", "5", true],
  ["hello", "length", "world", false],
])("%s %s %s: %s", async (x, relation, value, expected) => {
  expect(await holds(is("x", relation, value), { x })).toBe(expected);
});

test("in ranges over the members if var is neither bound nor a state variable", async () => {
  expect(await bound("{X}", is("X", "in", "{s}"), { s: "[a,b]" })).toBe("[a, b]");
  expect(await bound("{X}", is("X", "in", "{s}"), { s: "[a,b]", X: "b" })).toBe("[b]");
  const cities = is("X", "in", "[Oslo,New York,Moss,Rome,Bern,12]") + is("x", "contains", "to {X}");
  expect(await bound("{X}", cities, { x: "from Moss to new york, to 12" })).toBe("[New York, 12]");
});

test("var may name a bound slot", async () => {
  expect(await bound("{Day}", is("s", "contains", "d({Day})") + is("Day", "<", "32"), { s: "[d(4),d(40)]" })).toBe(
    "[4]",
  );
});

test.each(["!=", "!contains", "!in", ">"])("%s with a slot that is unbound or None is false", async (relation) => {
  expect(await holds(is("x", relation, "f({Y})"), { x: "a" })).toBe(false);
  expect(await holds(is("x", relation, "{y}") + is("y", "=", "None"), { x: "z", y: { a: 0.5 } })).toBe(false);
});

test("negation covers the conjunction of its children, and groups nest", async () => {
  const [yes, no] = [is("x", "=", "a"), is("x", "=", "b")];
  expect(await holds(not(yes, no), { x: "a" })).toBe(true);
  expect(await holds(`<neg>${yes}${yes}</neg>`, { x: "a" })).toBe(false);
  expect(await holds(or(no, and(yes, not(no))), { x: "a" })).toBe(true);
});
