import { expect, test } from "vitest";
import { loadDomainFile } from "../../src/node/load.ts";
import { always, earns, effect, given, initially, is, marginal, on, run, set, sets } from "../language/support.ts";
import { scratch } from "../support.ts";

const TEXTS = [
  "{secret}",
  "{random}",
  "*",
  "(a|b)",
  "(a)?",
  "1+1",
  "[a,b]",
  "[1,2]",
  "[a b>c]",
  "None",
  "true",
  "__proto__",
  "constructor",
  "twice(2)",
  "$&",
  "\\",
  "\u001b[31m]",
];

const RULES = [
  initially({ secret: "hidden", other: "a" }),
  on(
    "u_u",
    given(is("u_u", "=", "say {X}"), effect(set("plain", "{X}"), set("term", "Say({X})"), set("list", "[{X}]"))),
    given(is("u_u", "=", "say {X}") + is("other", "=", "{X}"), sets("matched", "yes")),
  ),
  on(
    "term",
    given(is("term", "=", "Say({Y})"), sets("again", "{Y}")),
    given(is("list", "length", "1"), sets("single", "yes")),
  ),
  on("again", given(is("again", "=", "{Z}"), earns(1, "u_m", "{Z}")), always(earns(0.5, "u_m", "a"))),
];

test.each(TEXTS)("%j stays the same text through slots, terms, sets and actions", async (text) => {
  const dialogue = await run(RULES, [`say ${text}`], { functions: { twice: (n) => 2 * n } });
  const seen = ["plain", "again", "single", "matched"].map((name) => dialogue.best(name));
  expect(seen).toEqual([text, text, "yes", undefined]);
  expect(dialogue.last.said).toEqual([text]);
  expect(dialogue.last.decisions[0].candidates.map(({ utility }) => utility)).toEqual([1, 0.5, 0]);
});

test("__proto__ is a hypothesis and a name like any other", async () => {
  const dialogue = await run("", [JSON.parse('{"user": {"__proto__": 0.5}, "set": {"__proto__": {"a": 1}}}')]);
  expect(dialogue.marginal("u_u")).toEqual([{ value: "__proto__", probability: 0.5 }]);
  expect(marginal(dialogue, "__proto__")).toEqual({ a: 1 });
});

test.each(["", " \n "])("the empty utterance %j triggers models and binds no slot", async (user) => {
  const rules = on("u_u", always(sets("heard", "yes")), given(is("u_u", "=", "{X}"), sets("bound", "yes")));
  expect((await run(rules, [user])).names()).toEqual(["u_u", "heard"]);
});

test("an external entity is never read", async () => {
  const xml = '<!DOCTYPE domain [<!ENTITY e SYSTEM "other.txt">]><domain><settings><x>&e;</x></settings></domain>';
  const folder = scratch({ "domain.xml": xml, "other.txt": "private" });
  await expect(loadDomainFile(`${folder}/domain.xml`)).rejects.toThrow(/external entities/i);
});
