import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castOf } from "../../../src/authoring/transcripts/cast.ts";
import { writeInteraction } from "../../../src/authoring/transcripts/interaction.ts";
import { writeJsonLines } from "../../../src/authoring/transcripts/json-lines.ts";
import { readTranscript } from "../../../src/authoring/transcripts/read.ts";
import { splitLines } from "../../../src/authoring/transcripts/tidy.ts";
import { InputError } from "../../../src/base/diagnostic.ts";

const VARIABLES = { user: "u_u", system: "u_m" };

async function read(file, text, cast = castOf()) {
  const warnings = [];
  const options = { file, cast, warn: (warning) => warnings.push(warning.code) };
  const { entries, ...rest } = await readTranscript(splitLines(text), options, VARIABLES);
  return { ...rest, turns: [...entries].map(({ turn }) => turn), warnings };
}

const variable = (id, value) => `<variable id="${id}"><value>${value}</value></variable>`;
const scored = (text, probability) => ({ text, probability });

test.each([
  ["a.txt", "M: Where to?\nU: Oslo, please"],
  ["a.txt", "My trip\n\n1. SYSTEM: Where to?\n2. user: Oslo,\n   please\n"],
  ["a.jsonl", '{"system": "Where to?"}\n\n{"user": "Oslo, please"}\n'],
  ["misnamed.txt", '{"\\u0073ystem": "Where to?"}\r\n{"user": "Oslo, please"}'],
  ["a.csv", 'speaker,text\nM,Where to?\nU,"Oslo, please"'],
  ["a.csv", 'sep=;\nLog of May\n\nText ; Speaker;;\nWhere to?;system\n;;\n"Oslo,\nplease";User;;'],
  ["excel.txt", "speaker\ttext\tscore\nagent\tWhere to?\t\ncustomer\tOslo, please\tn/a"],
  [
    "a.xml",
    `<interaction><systemTurn>${variable("u_m", "Where to?")}</systemTurn><userTurn>${variable("u_u", "Oslo, please")}</userTurn></interaction>`,
  ],
])("%s gives the same recording: %j", async (file, text) => {
  const turns = [{ system: "Where to?" }, { user: "Oslo, please" }];
  expect(await read(file, text)).toMatchObject({ recording: true, turns, warnings: [] });
});

test.each(["a.txt", "a.jsonl", "a.csv"])("an empty %s has no turns", async (file) => {
  expect(await read(file, "\n")).toMatchObject({ recording: false, turns: [] });
});

test.each([
  ["a.txt", "U: a\nU: b\nM: c", true],
  ["a.txt", "U: a\n  M and c", false],
  ["a.jsonl", '{"user":"a"}\n{"system":""}', true],
  ["a.jsonl", '{"user":"system"}\n{"set":{"system":"x"}}', false],
])("whether %s is a recording depends on all of %j", async (file, text, recording) => {
  expect((await read(file, text)).recording).toBe(recording);
});

test.each([
  ["a.txt", "U: hi\nBob: hello", 'a.txt:2:1: error: "Bob" is not a known speaker'],
  ["a.txt", "Ann: hi\nBob: hello", "a.txt:1:1: error: No line of this transcript starts with a speaker"],
  ["a.jsonl", '{"user":"a"}\n{"user":', "a.jsonl:2:1: error: This turn is not JSON"],
  ["a.jsonl", '{"usr":"a"}', 'has the unknown key "usr"'],
  ["a.jsonl", "{“user”: “a”}", "straight double quotes"],
  ["a.json", '[\n{"user":"a"}\n]', "no list around them"],
  ["a.jsonl", '{"user":"a"}\n{"seed":1}', 'a.jsonl:2:1: error: "version" and "seed" belong on a first line'],
  ["a.jsonl", '{"version":2}', "A later version"],
  ["a.csv", "who,what\nU,hi", "No line names the columns speaker and text"],
  ["a.csv", "speaker,text,text\nU,a,b", "two text columns"],
  ["a.csv", "speaker,text\nU,Oslo, please", "a.csv:2:1: error: This row has 3 cells"],
  ["a.csv", 'speaker,text\nU,"Oslo\nU,Moss', "a.csv:2:1: error: A quote that opens in this row never closes"],
  ["a.csv", "speaker,text,score\nU,Oslo,85", 'The score "85" is not a probability'],
  ["a.xml", "<domain/>", "Name a domain with --domain"],
  ["a.xml", "<interaction>\n<usertrun/></interaction>", "a.xml:2:1: error: <usertrun> does not belong"],
  ["a.xml", "<interaction><wizard>Left</wizard></interaction>", "<wizard> needs a variable"],
])("%s with %j is refused", async (file, text, message) => {
  await expect(read(file, text)).rejects.toThrow(message);
});

test("other speakers can be named", async () => {
  const { turns } = await read("a.txt", "Bob: hi\nANN: a (0.6); b (0.3)", castOf("Ann", "Bob"));
  expect(turns).toEqual([{ system: "hi" }, { user: [scored("a", 0.6), scored("b", 0.3)] }]);
});

describe("tables", () => {
  test("restart between dialogues, even interleaved ones", async () => {
    const { turns } = await read("a.csv", "dialogue,speaker,text\n1,U,a\n2,U,b\n,U,c\n1,U,d");
    expect(turns).toEqual([{ user: "a" }, { user: "d" }, { restart: true }, { user: "b" }, { user: "c" }]);
  });

  test("rows with one turn number are an n-best list", async () => {
    const { turns } = await read("a.csv", "turn;speaker;text;score\n1;U;a;0,6\n1;U;b;30%\n2;U;c;1");
    expect(turns).toEqual([{ user: [scored("a", 0.6), scored("b", 0.3)] }, { user: [scored("c", 1)] }]);
  });

  test("rows that might be an n-best list get a warning", async () => {
    const { turns, warnings } = await read("a.csv", "speaker,text,score\nU,a,0.6\nU,b,0.3");
    expect([turns.length, warnings]).toEqual([2, ["table-n-best"]]);
  });

  test("a quote in a tab-separated file may be part of the words", async () => {
    expect((await read("a.tsv", 'speaker\ttext\nU\t"Oslo" I said')).turns).toEqual([{ user: '"Oslo" I said' }]);
  });
});

describe("writing", () => {
  const turns = [
    { user: { "<go> & left": 0.4, ["__proto__"]: 0.3 }, wizard: { a_m: "Move(Left)", b: "x=1" } },
    { system: "Done.", set: { mood: { happy: 0.5 } } },
    { set: { u_u: "[a, b]", gone: null } },
  ];
  const setup = { seed: 7, today: "2027-01-02" };

  test("both formats read back what was written", async () => {
    const expected = { ...setup, recording: true, turns, warnings: [] };
    expect(await read("a.xml", writeInteraction(turns, VARIABLES, setup))).toEqual(expected);
    expect(await read("a.jsonl", writeJsonLines(turns, setup))).toEqual(expected);
  });

  test.each([{ silence: 3 }, { user: "None" }, { user: ["a", "b"] }])("an interaction refuses %j", (turn) => {
    expect(() => writeInteraction([turn], VARIABLES)).toThrow("Use a .jsonl file");
  });
});

test.each([
  ["a.txt", ["U:", "M:", "Bob:", "(0.5)", ";", "  "]],
  ["a.jsonl", ['{"user":', '{"set":{"a":', '{"seed":1}', '"a"', "}", "[", "]", "null", "1"]],
  ["a.csv", ["dialogue,speaker,text,score,turn\n", "1,U,", "U", ",", '"', "\t", ";", "0.5", "%"]],
  [
    "a.xml",
    ["<interaction>", "</interaction>", "<userTurn>", "</userTurn>", "<wizard>a=b</wizard>", variable("u_u", "[")],
  ],
])("rubbish in %s gives turns or a diagnostic", async (file, words) => {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom("\n", ...words) },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 16 }), async (pieces) => {
    const outcome = await read(file, pieces.join("")).catch((cause) => cause);
    expect(outcome instanceof InputError ? outcome.diagnostics[0].span : outcome.turns).toBeDefined();
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});
