import { expect, test } from "vitest";
import { always, earns, given, is, marginal, on, run, sets } from "../../language/support.ts";
import { ECHO, refusal } from "./support.ts";

const hypotheses = (key, ...pairs) => pairs.map(([text, score]) => ({ text, [key]: score }));

test.each([
  ["one utterance", "yes", { yes: 1 }],
  ["probabilities, which leave the rest to None", { yes: 0.6, no: 0.3 }, { yes: 0.6, no: 0.3 }],
  ["scores that sum to more than 1", { yes: 3, no: 1 }, { yes: 0.75, no: 0.25 }],
  ["a list with probabilities", hypotheses("probability", ["yes", 0.5], ["no", 0]), { yes: 0.5 }],
  ["log scores", hypotheses("logScore", ["yes", -5000], ["no", -5000 - Math.log(3)]), { yes: 0.75, no: 0.25 }],
  ["an order", ["yes", "no", "maybe"], { yes: 0.7015, no: 0.2014, maybe: 0.0971 }],
  ["equal texts", hypotheses("probability", ["yes", 0.3], ["no", 0.4], [" Yes ", 0.3]), { yes: 0.6, no: 0.4 }],
  ["an empty list", [], {}],
])("an n-best list may be %s", async (_, user, expected) => {
  expect(marginal(await run([], [{ user }]), "u_u")).toEqual(expected);
});

test.each([
  [{ user: [{ text: "a", probability: 0.5 }, { text: "b" }] }, /every hypothesis a probability/],
  [{ user: [{ text: "a", logScore: -1 }, "b"] }, /every one a logScore/],
  [{ user: { a: -0.1 } }, /"user\/a" must be >= 0/],
  [{ user: { a: Number.NaN } }, /"user\/a" must be number/],
  [{ set: { x: Infinity } }, /"set\/x" must be/],
  [{ usr: "a" }, /unknown key "usr"/],
  [{}, /not a valid turn/],
  ["hello", /must be object/],
  [{ partial: "start" }, /needs a "user"/],
  [{ restart: true, user: "a", partial: "start" }, /restart cannot be partial/],
])("%j is refused, and changes nothing", async (turn, message) => {
  const dialogue = await run(ECHO, [{ user: "so", partial: "start" }]);
  const before = dialogue.snapshot();
  expect((await refusal(dialogue.send(turn))).message).toMatch(message);
  expect(dialogue.snapshot()).toEqual(before);
});

test("an outside NLU supplies a_u beside the words, in one round", async () => {
  const reply = on("a_u", given(is("a_u", "=", "Ask({X})"), sets("reply", "{X} for {u_u}")));
  const dialogue = await run(reply, [{ user: "a brew", set: { a_u: { "Ask(tea)": 0.8, "Ask(beer)": 0.2 } } }]);
  expect(marginal(dialogue, "reply")).toEqual({ "tea for a brew": 0.8, "beer for a brew": 0.2 });
});

test("each step of partial input is computed afresh from the state before the utterance", async () => {
  const dialogue = await run(ECHO, ["hi"]);
  const steps = [
    [{ user: "to", partial: "start" }, ["heard to"]],
    [{ user: "Moss", partial: "append" }, ["heard to Moss"]],
    [{ user: "two", partial: "replace" }, ["heard two"]],
    [{ user: "seats", partial: "append" }, ["heard two seats"]],
    [{ commit: true }, []],
  ];
  for (const [turn, expected] of steps) {
    const { said } = await dialogue.send(turn);
    expect([said, dialogue.turn, dialogue.best("count")]).toEqual([expected, 2, "2"]);
  }
  expect(dialogue.snapshot().moment).toEqual((await run(ECHO, ["hi", "two seats"])).snapshot().moment);
});

test("appending goes hypothesis by hypothesis", async () => {
  const steps = [
    { user: { to: 0.6, two: 0.4 }, partial: "start" },
    { user: { Oslo: 0.5 }, partial: "append" },
  ];
  expect(marginal(await run([], steps), "u_u")).toEqual({ "to Oslo": 0.3, "two Oslo": 0.2, to: 0.3, two: 0.2 });
});

test.each([
  ["a whole utterance is its final form", { user: "b" }, [1, "1", "b"]],
  ["a new start ends it", { user: "b", partial: "start" }, [2, "2", "b"]],
  ["other input ends it", { silence: 1 }, [2, "1", "a"]],
  ["a restart gives it up", { restart: true }, [2, undefined, undefined]],
])("with an utterance in progress, %s", async (_, turn, expected) => {
  const dialogue = await run(ECHO, [{ user: "a", partial: "append" }, turn]);
  expect([dialogue.turn, dialogue.best("count"), dialogue.best("u_u")]).toEqual(expected);
});

test("rules read silence and interruption, which last for one round", async () => {
  const dialogue = await run([
    on("silence^t", given(is("silence^t", ">", "3"), sets("u_m", "Still there?"))),
    on("interruption^t", always(sets("cut", "{interruption^t}"))),
  ]);
  expect((await dialogue.send({ silence: 2 })).said).toEqual([]);
  expect((await dialogue.send({ silence: 5 })).said).toEqual(["Still there?"]);
  await dialogue.send({ interruption: "There is a", user: "no" });
  expect(dialogue.names().sort()).toEqual(["cut", "u_m", "u_u"]);
  expect(dialogue.best("cut")).toBe("There is a");
});

test("the planner waits while the user has the floor", async () => {
  const dialogue = await run(on("u_u", always(earns(1, "u_m", "Go to {u_u}"))));
  expect((await dialogue.send({ user: "Os", partial: "start", set: { floor: "user" } })).said).toEqual([]);
  expect((await dialogue.send({ user: "Oslo", set: { floor: "free" } })).said).toEqual(["Go to Oslo"]);
});

test.each([
  ["letters match, and keep their spelling", is("u_u", "=", "to {X}"), "{X}", "Ｔｏ　Ｏｓｌｏ", "Ｏｓｌｏ"],
  ["letters in a pattern match", is("u_u", "contains", "ＯＫ"), "ＯＫです", "okです", "ＯＫです"],
  ["digits in a slot are a number", is("u_u", "=", "{N}人"), "{N}+1", "１2人", "13"],
  ["signs belong to their number", is("u_u", "<", "-3"), "{u_u}", "－３．５", "-3.5"],
  ["digits in a domain are a number too", is("u_u", "in", "[１, ２, many]"), "yes", "２", "yes"],
  ["times and codes are respelt", "", "{u_u}", "７：３０，ＳＫ１２：はい", "7:30，SK12：はい"],
  ["marks in a pattern match the respelt ones", is("u_u", "=", "{H}：{M}に"), "{M}", "８：１５に", "15"],
  ["punctuation is no syntax", is("u_u", "=", "（ａ｜ｂ）＊"), "yes", "a", undefined],
  ["none is still a word", "", "{u_u}", "ｎｏｎｅ", "ｎｏｎｅ"],
])("full-width %s", async (_, condition, reply, user, said) => {
  const dialogue = await run(on("u_u", given(condition, sets("u_m", reply))), [user]);
  expect(dialogue.last.said[0]).toBe(said);
});

test("a full-width number inside a term is a number", async () => {
  const order = on("u_u", given("", sets("order", "Order(３)")));
  const dialogue = await run([order, on("order", given(is("order", "=", "Order({N})"), sets("u_m", "{N}+1")))], ["go"]);
  expect(dialogue.last.said).toEqual(["4"]);
});

test("a recorded system turn is marked, with the questions that it asks, for one round", async () => {
  const dialogue = await run(on("u_m", always(sets("seen", "{recorded^t} {asks^t}"))));
  await dialogue.send({ system: "When and where?", asks: ["day", "place"] });
  expect(dialogue.best("seen")).toBe("true [day, place]");
  await dialogue.send({ system: "Where?", asks: "place" });
  expect(dialogue.best("seen")).toBe("true [place]");
  expect(dialogue.names(true).sort()).toEqual(["seen", "u_m"]);
  expect(await refusal(dialogue.send({ user: "Oslo", asks: "place" }))).toMatchObject({ code: "bad-turn" });
});
