import { describe, expect, test } from "vitest";
import { validate } from "../../../src/generated/step.js";
import { jsonLines, probdial, shared, sharedTest } from "../../support.ts";
import { CAFE, cafe, TILL } from "./support.ts";

test("shows each turn, what it changed and the answer", () => {
  const { stdout, status } = cafe({ "a.txt": "U: tea (0.5); cocoa (0.4)\nU: tea\nU: more tea" }).run(
    "replay a.txt -d cafe.xml",
  );
  expect(status).toBe(0);
  expect(stdout).toBe(` 0     start-up
    M  Hello! What would you like?

 1  U  tea (0.50)
       cocoa (0.40)
       a_m                   1.00  AskAgain
       a_u                   0.50  Order(tea)
                             0.40  Order(cocoa)
                             0.10  Other
    M  Sorry, was that coffee, tea or cocoa?

 2  U  tea
       a_m                   1.00  Serve(tea)
       a_u                   1.00  Order(tea)
    M  One tea, coming up.

 3  U  more tea
    M  One tea, coming up.
`);
});

sharedTest("spells out a fragment, and shows what the facts gained", () => {
  const { stdout } = probdial(["replay", shared("flights", "communicator-1693-04.txt")], { env: {} });
  expect(stdout).toMatch(/ 4 {2}U {2}Before 6 P\.M\.\n {7}= I want to leave Columbus before 6 p\.m\.\n/i);
  expect(stdout).toMatch(/facts +[\d.]{4} {2}\+ departTime\(T1\)/);
});

test("replays a bundled transcript from any folder", () => {
  expect(cafe().run("replay probdial:denver").stdout).toMatch(/^ 1 {2}M .*slot\(destination\) +[\d.]{4} {2}Denver/s);
});

test("--json gives a line for start-up and for each turn, as the schema says", () => {
  const turns = '{"user":{"tea":0.9}}\n{"restart":true}\n{"set":{"__proto__":"x"}}';
  const lines = jsonLines(
    cafe({ "a.jsonl": turns }).run("replay a.jsonl -d cafe.xml --json --show a_u,__proto__").stdout,
  );
  expect(lines.map(({ turn, said, state }) => [turn, said, JSON.stringify(state)])).toEqual([
    [0, ["Hello! What would you like?"], "{}"],
    [1, ["One tea, coming up."], '{"a_u":{"Order(tea)":0.9,"Other":0.1}}'],
    [2, ["Hello! What would you like?"], "{}"],
    [3, [], '{"__proto__":{"x":1}}'],
  ]);
  expect(lines.every((line) => validate(line))).toBe(true);
});

test("a system turn at the very end silences the planner from the start", () => {
  const lines = jsonLines(cafe().run("replay - -d cafe.xml --json", "U: tea\nM: Enjoy.").stdout);
  expect(lines.slice(1).map(({ said }) => said)).toEqual([[], ["Enjoy."]]);
});

test.each(["", " --json"])("what a user says cannot drive the terminal%s", (option) => {
  const folder = cafe({ "a.jsonl": JSON.stringify({ user: "\x1b[2J\x9b1m\x07" }) });
  const { stdout } = folder.run(`replay a.jsonl -d cafe.xml --show u_u${option}`);
  expect(stdout).toContain("\\u001b[2J\\u009b1m\\u0007");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test("colours only where it is asked to", () => {
  expect(cafe({ "a.txt": "U: tea" }).run("replay a.txt -d cafe.xml", "", { FORCE_COLOR: "1" }).stdout).toContain(
    "\x1b[36m",
  );
});

test.each([
  ["replay gone.txt -d cafe.xml", 1, "Cannot read gone.txt: there is no such file"],
  ["replay probdial:gone", 1, "probdial:denver"],
  ["replay", 2, "probdial replay probdial:denver"],
  ["replay a.txt -d gone.xml", 1, "Cannot read gone.xml"],
  ["replay a.txt -d broken.xml", 1, "broken.xml:1:"],
  ["replay bad.jsonl -d cafe.xml", 1, "bad.jsonl:2:1: error: This turn is not JSON"],
  ["replay long.txt -d cafe.xml", 1, "long.txt:1:1: error: "],
  ["replay a.txt -d cafe.xml --module broken.js", 1, "Cannot load broken.js"],
  ["replay a.txt -d cafe.xml --module empty.js", 1, "empty.js exports nothing that a domain can use"],
  ["replay a.txt -d cafe.xml --module till.ts", 1, 'a.txt:1:1: error: The module "till" failed: out of cocoa'],
  ["replay a.txt -d cafe.xml --model a.txt", 1, "This is not an NSU model"],
  ["replay a.txt --today 2027-02-30", 2, "Give a day as YYYY-MM-DD"],
  ["replay a.txt --seed x", 2, "Give a whole number"],
])("%s ends with %i and one message", (line, status, message) => {
  const files = { "a.txt": "U: cocoa", "bad.jsonl": '{"user":"a"}\n{', "long.txt": "U: ".padEnd(30_000, "a") };
  const code = {
    "broken.xml": "<domain>",
    "broken.js": "export {",
    "empty.js": "export const a = 1;",
    "till.ts": TILL,
  };
  const run = cafe({ ...files, ...code }).run(line);
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(message)]);
  expect(run.stderr).not.toMatch(/\n\s+at /);
});

test.each([
  ["f.ts", "export const functions = { twice: (n: number) => 2 * n };"],
  ["f.cjs", "module.exports = { functions: { twice: (n) => 2 * n } };"],
])("--module loads the functions of %s", (name, code) => {
  const xml =
    '<domain><model trigger="u_u"><rule><case><effect><set var="u_m" value="twice({u_u})"/></effect></case></rule></model></domain>';
  const { stdout } = cafe({ [name]: code, "d.xml": xml }).run(`replay - -d d.xml --json --module ${name}`, "U: 21");
  expect(jsonLines(stdout)[1].said).toEqual(["42"]);
});

test("100,000 turns run in a heap that could not hold their output", () => {
  const folder = cafe({ "a.txt": `U: a tea, ${"and then some, ".repeat(15)}\n`.repeat(100_000) });
  const { stdout, status } = folder.run("replay a.txt -d cafe.xml --json", "", {
    NODE_OPTIONS: "--max-old-space-size=32",
  });
  expect([status, stdout.split("\n").length]).toEqual([0, 100_002]);
});

test("a reader that leaves early is no failure", async () => {
  const { child, until, printed, status } = cafe({ "a.txt": "U: tea\n".repeat(100_000) }).start(
    "replay a.txt -d cafe.xml",
  );
  await until("start-up");
  child.stdout.destroy();
  expect(await status).toBe(0);
  expect(printed()).not.toContain("EPIPE");
});

describe("many files", () => {
  const logs = Object.fromEntries(
    Array.from({ length: 40 }, (_, i) => [`logs/${i}.txt`, `U: ${i % 4 ? "tea" : "Juice."}\n`.repeat(500)]),
  );

  test("threads give the same output, in the same order, past a bad file", () => {
    const folder = cafe({ ...logs, "logs/5.txt": "nonsense" });
    const [one, two] = [1, 2].map((jobs) => folder.run(`replay logs -d cafe.xml --json --show a_m --jobs ${jobs}`));
    expect([two.status, two.stderr, two.stdout === one.stdout]).toEqual([1, one.stderr, true]);
    const order = jsonLines(two.stdout).flatMap(({ turn, file }) => (turn === 0 ? Number(/\d+/.exec(file)) : []));
    expect(order).toEqual([...Array(40).keys()].filter((i) => i !== 5));
  });

  test("--summary counts what was not understood, and what a second version changes", () => {
    const files = {
      "logs/a.txt": "U: Juice.\nU: tea\nU: juice",
      "logs/b.csv": "dialogue,speaker,text\n1,U,hm\n2,U,tea",
      "logs/c.txt": "?",
    };
    const folder = cafe({ ...files, "new.xml": CAFE.replace("cocoa]", "cocoa, juice]") });
    const { stdout, stderr, status } = folder.run("replay logs -d cafe.xml --summary");
    expect([status, stderr]).toEqual([1, expect.stringContaining("c.txt:1:1: error")]);
    expect(stdout).toMatch(/^2 files, 3 dialogues, 5 user turns\. 1 bad file left out\./);
    expect(stdout).toMatch(/Not understood: 3 turns \(60\.0%\)\n +2 {2}Juice\. +logs.a\.txt:1\n +1 {2}hm /);
    const census = JSON.parse(folder.run("replay logs -d new.xml --against cafe.xml --json --show a_u").stdout);
    expect(census.changedDialogues).toBe(1);
    expect(census.changes.map(({ count, text }) => [count, text])).toEqual([
      [2, 'said: "Sorry, was that coffee, tea or cocoa?" → "One juice, coming up."'],
      [2, "a_u: Other → Order(juice)"],
    ]);
  });

  test("--summary names the fragments that were left unresolved", () => {
    const rules = `<rule><case><effect><set var="nsu_u" value="Ack"/></effect></case></rule></model></domain>`;
    const folder = cafe({ "d.xml": CAFE.replace("</domain>", `<model trigger="u_u">${rules}`) });
    const { classes, unresolved } = JSON.parse(
      folder.run("replay - -d d.xml --summary --json", "M: Well?\nU: Okay.\nU: tea").stdout,
    );
    expect(classes).toMatchObject([{ text: "Ack", count: 2 }]);
    expect(unresolved).toMatchObject([{ text: 'Ack: "Well?" / "Okay."', count: 1, first: { line: 2 } }]);
  });
});

test("--explain, --why and --why-not add explanations to each turn", () => {
  const folder = cafe({ "a.txt": "U: tea" });
  expect(folder.run("replay --explain a.txt -d cafe.xml").stdout).toMatch(/U {2}tea.*speak.*serve.*understand/s);
  const lines = jsonLines(folder.run("replay a.txt -d cafe.xml --json --why a_u --why-not serve").stdout);
  expect(lines.map(({ why, whyNot }) => [why.length, whyNot.length])).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(lines.every((line) => validate(line))).toBe(true);
});

test("--html writes a page with the transcript in it, and never over a transcript", () => {
  const folder = cafe({ "a.txt": "U: a rooibos", "b.txt": "U: tea" });
  expect(folder.run("replay a.txt -d cafe.xml --html a.html").status).toBe(0);
  expect(folder.read("a.html")).toContain("a rooibos");
  expect([folder.run("replay --html a.txt b.txt").status, folder.read("a.txt")]).toEqual([2, "U: a rooibos"]);
});
