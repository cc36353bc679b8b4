import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { validate } from "../../../src/generated/step.js";
import { jsonLines } from "../../support.ts";
import { CAFE, cafe, TILL } from "./support.ts";

const CHAT = "chat -d cafe.xml";
const inputs = (text) => jsonLines(text).slice(1);

test("answers on a pipe, goes on after a mistake, and ends with its input", () => {
  const { stdout, stderr, status } = cafe().run(CHAT, "\uFEFFtea\r\n\n:stat\n:silence soon\n:-)");
  expect(stdout).toBe(
    "M: Hello! What would you like?\nM: One tea, coming up.\nM: Sorry, was that coffee, tea or cocoa?\n",
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Did you mean "state"\?\n.*:silence \[SECONDS\]/)]);
});

test("takes its domain as an argument too, as check and workbench do", () => {
  const folder = cafe();
  expect(folder.run("chat cafe.xml", "tea").stdout).toContain("One tea");
  expect(folder.run(`${CHAT} other.xml`).status).toBe(2);
});

test(":undo and :reset go back, and :help lists them", () => {
  const { stdout, stderr } = cafe().run(CHAT, "tea\ncoffee\n:undo\n:state a_u\n:reset\n:state a_u\n:help");
  expect(stdout.match(/a_u +1\.00 +\S+/g)).toEqual([expect.stringContaining("Order(tea)")]);
  expect(stderr).toContain("a_u is None.");
  expect(stdout).toMatch(/:undo .*:reset /s);
});

test.each([
  [
    "a.jsonl",
    "tea\n:reset\n:partial a\n:append cof (0.5); coffee (0.4)\n:silence 2\n:undo\n:set mood = calm (0.7)\n:interrupt So",
  ],
  ["a.xml", "tea\ncocoa\n:undo\n:set mood = calm (0.7)\ncoffee (0.5); <tea> (0.4)"],
])(":save %s replays to the same state", (name, typed) => {
  const folder = cafe();
  const state = folder.run(`${CHAT} --seed 9`, `${typed}\n:save ${name}\n:state a_u, mood`).stdout;
  const replayed = jsonLines(folder.run(`replay ${name} -d cafe.xml --json --show a_u,mood`).stdout).at(-1).state;
  expect(replayed).toEqual({ a_u: { Other: expect.any(Number), ...replayed.a_u }, mood: { calm: 0.7 } });
  const rows = Object.values(replayed).flatMap(Object.entries);
  expect(state.match(/\d\.\d\d {2}\S+/g)).toEqual(rows.map(([value, p]) => `${p.toFixed(2)}  ${value}`));
  expect(folder.read(name)).toMatch(/seed\W+9/);
});

test(":save writes a test that passes, and never writes over somebody's file", () => {
  const folder = cafe();
  const { stderr } = folder.run(CHAT, "tea (0.5)\n:say tea (0.5)\n:silence\n:save a.test.txt\n:save cafe.xml");
  expect([stderr, folder.read("cafe.xml")]).toEqual([expect.stringContaining("cafe.xml is already there"), CAFE]);
  expect(folder.read("a.test.txt")).toContain(":say tea (0.5)\nM: One tea, coming up.\n:silence 5\nM:\n");
  expect(folder.run("test").status).toBe(0);
});

test("a turn that fails is not kept, and one that acted on the world is not undone", () => {
  const folder = cafe({ "till.ts": TILL });
  const { stderr } = folder.run(`${CHAT} --module till.ts --record a.jsonl`, "cocoa\ntea\n:undo");
  expect(stderr).toMatch(/out of cocoa.*cannot be undone/s);
  expect(inputs(folder.read("a.jsonl"))).toEqual([{ user: "tea" }]);
});

test("--wizard records the actions that a person picks, up to the end of the input", () => {
  const folder = cafe({ "wizard.jsonl": "earlier work" });
  const { stdout, stderr } = folder.run(
    `${CHAT} --wizard`,
    "tea\nwhat\na_m=Serve(te\nu_m=Hi\n9\n2\ntea\n\nhm\na_m=Serve(cocoa)\ncoffee",
  );
  expect(stdout).toMatch(/\*1 +2\.00 {2}a_m=Serve\(tea\)\n +2 +0\.80 {2}a_m=AskAgain\n.*\nM: Sorry/);
  expect(stderr).toContain("Recorded 3 turns in wizard-2.jsonl");
  expect(inputs(folder.read("wizard-2.jsonl")).map(({ wizard }) => wizard.a_m)).toEqual([
    "AskAgain",
    "Serve(tea)",
    "Serve(cocoa)",
  ]);
  expect(folder.read("wizard.jsonl")).toBe("earlier work");
});

test.each(["SIGINT", "SIGTERM", "a closed pipe"])("%s ends it cleanly, with the recording kept", async (how) => {
  const folder = cafe();
  const { child, until, status } = folder.start(`${CHAT} --record a.jsonl`);
  child.stdin.write("tea\n");
  await until("One tea");
  if (how.startsWith("SIG")) child.kill(how);
  else child.stdout.destroy().once("close", () => child.stdin.write("coffee\n"));
  expect(await status).toBe(0);
  expect(inputs(folder.read("a.jsonl"))[0]).toEqual({ user: "tea" });
});

test("--watch replays on the edited domain without acting twice, and outlives a broken edit", async () => {
  const folder = cafe({ "till.ts": TILL });
  const { child, until, printed, status } = folder.start(`${CHAT} --watch --module till.ts`);
  child.stdin.write("tea\n");
  await until("One tea");
  writeFileSync(folder.path("cafe.xml"), CAFE.replace("coming up", "at once"));
  await until("- M: One tea, coming up.\n+ M: One tea, at once.");
  writeFileSync(folder.path("cafe.xml"), CAFE.replace("</domain>", ""));
  await until("The old domain stays in use.");
  child.stdin.end("coffee\n");
  expect(await status).toBe(0);
  expect(printed()).toMatch(/cafe\.xml:\d+:\d+: error.*One coffee, at once\./s);
  expect(folder.read("till.log")).toBe("Serve(tea)\nServe(coffee)\n");
});

test("--watch sees a save that is made while the dialogue starts", async () => {
  const folder = cafe({
    "cafe.xml": CAFE.replace(
      "</domain>",
      '<initialstate><variable id="open"><value>true</value></variable></initialstate></domain>',
    ),
    "editor.mjs": `
      import { readFileSync, writeFileSync } from "node:fs";
      let saves = 0;
      const update = () => {
        if (saves++ === 0) writeFileSync("cafe.xml", readFileSync("cafe.xml", "utf8").replace("coming up", "at once"));
      };
      export default { name: "editor", triggers: ["open"], update };`,
  });
  const { child, until, status } = folder.start(`${CHAT} --watch --module editor.mjs`);
  await until("Reloaded");
  child.stdin.end("tea\n");
  await until("One tea, at once.");
  expect(await status).toBe(0);
});

test("--watch loads an import that was missing, once it is there", async () => {
  const folder = cafe();
  const { child, until, status } = folder.start(`${CHAT} --watch`);
  child.stdin.write("tea\n");
  await until("One tea");
  writeFileSync(folder.path("cafe.xml"), '<domain><import href="later.xml"/></domain>');
  await until('Cannot find "later.xml"');
  writeFileSync(folder.path("later.xml"), CAFE.replace("coming up", "at once"));
  await until("+ M: One tea, at once.");
  child.stdin.end();
  expect(await status).toBe(0);
});

test("--json answers each line at once, and keeps dialogues apart", async () => {
  const { child, until, status } = cafe().start(`${CHAT} --json`);
  child.stdin.write('{"dialogue":"a","user":"tea"}\n');
  await until('"said":["One tea, coming up."]');
  child.stdin.end();
  expect(await status).toBe(0);

  const requests = [
    '{"dialogue":"a","user":"tea"}',
    '{"dialogue":2}',
    "{",
    '{"dialogue":"a","usr":"x"}',
    '{"dialogue":"a","end":true}',
    '{"dialogue":"a"}',
  ];
  const answers = jsonLines(cafe().run(`${CHAT} --json --show a_u`, requests.join("\n")).stdout);
  expect(answers).toMatchObject([
    { dialogue: "a", turn: 1, opening: ["Hello! What would you like?"], said: ["One tea, coming up."] },
    { dialogue: 2, turn: 0, said: ["Hello! What would you like?"] },
    { error: { code: "invalid-json" } },
    { dialogue: "a", error: { message: expect.stringContaining('"usr"') } },
    { dialogue: "a", turn: 1, state: { a_u: { "Order(tea)": 1 } } },
    { dialogue: "a", turn: 0 },
  ]);
  expect(answers.every((answer) => validate(answer))).toBe(true);
});

test(":why and :why-not explain the turn that stands after an undo", () => {
  const { stdout, stderr } = cafe().run(CHAT, "hm\ncocoa\n:undo\n:why-not serve\n:why a_u\n:why\n:why-not srve");
  const explanations = stdout.split("M: ").at(-1);
  expect(explanations).toMatch(/serve.*cafe\.xml:\d+.*understand.*AskAgain/s);
  expect(explanations).not.toContain("Serve(cocoa)");
  expect(stderr).toContain('Did you mean "serve"?');
});

test("--json lets each dialogue have its own day", () => {
  const requests = ["2027-03-01", "2027-06-30"].map((today) =>
    JSON.stringify({ dialogue: today, today, user: "I leave tomorrow" }),
  );
  const answers = jsonLines(cafe().run("chat --json --show slot(departure_date)", requests.join("\n")).stdout);
  expect(answers.map(({ state }) => Object.keys(state["slot(departure_date)"])[0])).toEqual([
    "2027-03-02",
    "2027-07-01",
  ]);
});
