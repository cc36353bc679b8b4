import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { numberValue, textValue } from "../../../src/base/value.ts";
import { Conversation } from "../../../src/node/chat/conversation.ts";
import { Saver } from "../../../src/node/chat/save.ts";
import { openTranscript } from "../../../src/node/transcript-file.ts";
import { always, domain, earns, marginal, on, parameter, sets, utilities } from "../../language/support.ts";
import { root, scratch } from "../../support.ts";
import { refusal } from "./support.ts";

const day = { pure: true, call: (_, { today }) => textValue(today) };
const calendar = () => loadDomain(domain(on("u_u", always(sets("u_m", "day()")))), { functions: { day } });
const asked = async (dialogue, more) => (await dialogue.send({ user: "what day?", ...more })).said[0];

test("a dialogue that was given no day follows the clock, also after a snapshot", async () => {
  let now = "2027-03-01";
  const [loaded, clock] = [await calendar(), () => now];
  const dialogue = await loaded.start({ clock });
  expect(await asked(dialogue)).toBe("2027-03-01");
  now = "2027-03-02";
  expect(await asked(dialogue)).toBe("2027-03-02");
  now = "2027-04-09";
  expect(await asked(await loaded.restore(dialogue.snapshot(), { clock }))).toBe("2027-04-09");
});

test("a day that was set stays, through restarts and snapshots, until it is set again or undone", async () => {
  const loaded = await calendar();
  const dialogue = await loaded.start({ today: "2020-01-01", history: 5 });
  expect(await asked(dialogue)).toBe("2020-01-01");
  await dialogue.send({ today: "2020-02-02" });
  await dialogue.send({ restart: true });
  expect(await asked(await loaded.restore(dialogue.snapshot()))).toBe("2020-02-02");
  expect(await asked(await loaded.restore(dialogue.snapshot(), { today: "2020-03-03" }))).toBe("2020-03-03");
  expect(await asked(dialogue, { today: "2020-04-04" })).toBe("2020-04-04");
  dialogue.undo();
  expect(dialogue.today).toBe("2020-02-02");
  expect((await refusal(dialogue.send({ today: "2027-02-30" }))).code).toBe("bad-turn");
  expect((await refusal(loaded.restore(dialogue.snapshot(), { today: "soon" }))).code).toBe("bad-option");
});

test.each([
  ["2027-05-05", "2027-05-05"],
  ["2027-01-01", "2027-03-01"],
])("on %s, a snapshot of version 1 from 2027-03-01 goes on with %s", async (now, expected) => {
  const saved = readFileSync(join(root, "test/fixtures/snapshot-v1.json"), "utf8");
  const dialogue = await (await calendar()).restore(saved, { clock: () => now });
  await dialogue.send({ restart: true });
  expect(await asked(dialogue)).toBe(expected);
});

test.each(["chat.jsonl", "chat.xml"])("a chat past midnight replays from %s", async (name) => {
  let now = "2027-03-01";
  const loaded = await calendar();
  const chat = await Conversation.start(loaded, { clock: () => now });
  for (now of ["2027-03-01", "2027-03-02", "2027-03-02"]) await chat.send({ user: "what day?" });
  now = "2027-03-03";
  const reloaded = await chat.replayedOn(loaded);
  await reloaded.send({ user: "what day?" });
  const path = join(scratch(), name);
  new Saver().save(reloaded, path);
  const { today, entries } = await openTranscript(path, { settings: loaded.settings });
  const replayed = await loaded.start({ today });
  const said = [];
  for (const { turn } of entries) said.push(...(await replayed.send(turn)).said);
  expect(said).toEqual(["2027-03-01", "2027-03-02", "2027-03-02", "2027-03-03"]);
});

test("a weight that has a parameter and reads the day follows the day", async () => {
  const date = { pure: true, call: (_, { today }) => numberValue(Number(today.slice(-2))) };
  const rules = [always(earns("date()*theta", "a_m", "Go")), always(sets("x", "yes", "date()*theta/10"))];
  const theta = parameter("theta", "gaussian", { mean: 1, variance: 0 });
  const dialogue = await (await loadDomain(domain([theta, on("u_u", ...rules)]), { functions: { date } })).start();
  for (const day of [2, 9]) {
    await dialogue.send({ user: "go", today: `2027-01-0${day}` });
    expect([utilities(dialogue).Go, marginal(dialogue, "x").yes]).toEqual([day, day / 10]);
  }
});
