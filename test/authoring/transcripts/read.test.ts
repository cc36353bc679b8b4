import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castOf } from "../../../src/authoring/transcripts/cast.ts";
import { writeInteraction } from "../../../src/authoring/transcripts/interaction.ts";
import { writeJsonLines } from "../../../src/authoring/transcripts/json-lines.ts";
import { formatNBest } from "../../../src/authoring/transcripts/n-best.ts";
import { readTranscript } from "../../../src/authoring/transcripts/read.ts";
import { splitLines } from "../../../src/authoring/transcripts/tidy.ts";
import { InputError } from "../../../src/base/diagnostic.ts";
import { root } from "../../support.ts";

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
  ["a.txt", "Call ID: 17\nM: 00:01 Where to?\nU: 00:03 - Oslo, please"],
  ["a.txt", "M: [10:00:01] Where to?\nU: Oslo, [10:00:03] please (00:04)"],
  ["a.txt", "M: Where to? 00:01\nU: Oslo, please 00:03"],
  ["a.txt", "Agent (0:01): Where to?\nCaller [10:02 AM]: Oslo, please"],
  ["a.txt", "[2027-03-01T10:00:01Z] Agent: Where to?\n3/1/27, 10:02 PM - User: Oslo, please"],
  ["a.txt", "00:01.2 --> 00:03.0 **Agent:** Where to?\n[3.5s - 4.1s] [User] Oslo, please"],
  ["a.txt", "Agent  0:01\nWhere to?\n\n0:03 User\nOslo, please\n\n00:09"],
  [
    "a.vtt",
    "WEBVTT - a call\nKind: captions\n\nNOTE User: no\nspeech\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v.loud Agent>Where <i>to</i>?</v>\n\n00:02.000 --> 00:03.000\n<v User>Oslo,\n\n00:03.000 --> 00:04.000\n<v User>pl&#101;ase&nbsp;",
  ],
  [
    "misnamed.txt",
    "1\n00:00:01,000 --> 00:00:02,000\n- Agent: Where to?\n- [User] Oslo,\n2\n00:00:02,000 --> 00:00:03,000\n{\\an8}please\n",
  ],
  [
    "a.jsonl",
    '{"role":"system","content":"Be brief."}\n{"role":"assistant","content":"Where to?"}\n{"role":"assistant","content":null,"tool_calls":[]}\n{"role":"tool","content":"7"}\n{"role":"user","content":[{"type":"text","text":"Oslo, please"}]}',
  ],
  ["a.csv", 'id,turn,speaker,text,sentiment_score\n7,T10,U,"Oslo, please",0.1\n8,T9,M,Where to?,0.5'],
  ["a.csv", 'timestamp,sender,message\n2027-03-01 10:00:09,user,"Oslo, please"\n2027-03-01 10:00:01,bot,Where to?'],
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
  ["a.txt", "Ann: hi\nBob: hello\nU: bye", 'a.txt:1:1: error: "Ann", "Bob" are not known speakers'],
  ["a.txt", "U: a\nU: Oslo (60); Moss (30)", "a.txt:2:1: error: This looks like an n-best list"],
  ["a.txt", "U: Oslo (0.6); Moss", "looks like an n-best list"],
  ["a.txt", "U: Oslo (-1.2); Moss (0.3)", "looks like an n-best list"],
  ["a.txt", "U: 00:03 Oslo", "could be a time stamp"],
  ["a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nU: a\n>> b", "a.vtt:5:1: error: This caption does not name"],
  ["a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>a", '"Ann" is not a known speaker'],
  [
    "a.srt",
    "1\n00:00:01,000 --> 00:00:02,000\nU: a\n\n2\n00:00:02 -> 00:00:03\nU: b",
    "a.srt:5:1: error: This line is in no cue",
  ],
  ["a.jsonl", '{"role":"user","content":[{"type":"input_audio"}]}', "has no text"],
  ["a.jsonl", '{"role":"user","content":"a"}\n{"user":"b"}', "a.jsonl:2:1: error: This message lacks"],
  ["a.csv", "user_id,speaker,text\nann,U,a\nbob,U,b", 'The column "user_id" may tell dialogues apart'],
  ["a.csv", "id,speaker,text\n1,U,a\n1,U,b\n2,U,c", 'The column "id" may tell dialogues apart'],
  ["a.csv", "speaker,text,log_prob\nU,a,-2", 'The column "log_prob" may hold the probability'],
  ["a.csv", "turn,speaker,text\n1,U,a\n2,U,b\n1,U,c", "a.csv:4:1: error: Turn 1 is also on line 2"],
  ["a.csv", 'speaker,text\nU,"hello\nU,is it 12"', "takes in the next row"],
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

test.each([
  ["M: What time?\nU: 10:30 please\nM: When?\nU: at seven (19:00)", ["10:30 please", "at seven (19:00)"]],
  ["U: 10:30 please\nU: 11:00 then\nU:\n  11:30", ["10:30 please", "11:00 then", "11:30"]],
  ["M: 00:01 When?\nU: 00:03 10:30 please", ["10:30 please"]],
  ["M: 10:01 When?\nU: 10:01 soon\nM: 10:02 Where?\nU: 10:03 Oslo", ["soon", "Oslo"]],
  ["1\n00:00:01,000 --> 00:00:02,000\nU: Gate\n12\n\n2\n00:00:02,000 --> 00:00:03,000\nM: OK", ["Gate 12"]],
])("in %j, the user's numbers are speech and the stamps are not", async (text, words) => {
  expect((await read("a.txt", text)).turns.flatMap(({ user }) => user ?? [])).toEqual(words);
});

test.each([
  ["a.csv", "Call ID,speaker,text,ASR confidence (%)\nA,U,a,20\nB,U,b,"],
  [
    "a.jsonl",
    '{"conversationId":1,"role":"user","content":"a","confidence":0.2}\n{"conversationId":2,"role":"user","content":"b"}',
  ],
  [
    "a.jsonl",
    '{"messages":[{"role":"user","content":"a","confidence":0.2}]}\n{"messages":[{"role":"user","content":"b"}]}',
  ],
])("%s keeps its dialogues and scores: %j", async (file, text) => {
  expect((await read(file, text)).turns).toEqual([{ user: [scored("a", 0.2)] }, { restart: true }, { user: "b" }]);
});

test("a day is the header on the first line, and a turn below it", async () => {
  const { today, turns } = await read("a.jsonl", '{"today":"2027-03-01"}\n{"today":"2027-03-02"}');
  expect([today, turns]).toEqual(["2027-03-01", [{ today: "2027-03-02" }]]);
});

test("the parameters that OpenDial's recorder monitors are no input", async () => {
  const theta =
    '<variable id="theta"><distrib type="gaussian"><mean>0</mean><variance>1</variance></distrib></variable>';
  const { turns } = await read(
    "a.xml",
    `<interaction><userTurn>${variable("u_u", "hi")}${theta}</userTurn></interaction>`,
  );
  expect(turns).toEqual([{ user: "hi" }]);
});

describe("tables", () => {
  test.each([
    ["a.csv", "text,speaker\n# a comment\n# of seats,U", ["# of seats"]],
    ["a.tsv", 'speaker\ttext\nU\t"a\nU\tb\nU\t12"\nU\t"c', ['"a', "b", '12"', '"c']],
    ["a.tsv", 'speaker\ttext\nU\t"a\nb"\nU\tc', ["a b", "c"]],
  ])("no row of %s is lost: %j", async (file, text, words) => {
    expect((await read(file, text)).turns.map(({ user }) => user)).toEqual(words);
  });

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

// Release 0.1.0 wrote these with :save. Never write them again.
test.each(["chat-v1.jsonl", "chat-v1.xml"])("%s opens whole", async (name) => {
  const { seed, today, turns } = await read(name, readFileSync(join(root, "test/fixtures", name), "utf8"));
  expect([seed, today, turns[0], turns[2]]).toEqual([
    7,
    "2027-03-01",
    { user: "I am Zoë" },
    { set: { mood: "happy" } },
  ]);
  expect([formatNBest(turns[1].user), turns.length]).toEqual(["tea (0.6); beer (0.3)", 3]);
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
  ["a.vtt", ["00:01.000 --> 00:02.000\n", "<v U>", "M:", "1", "NOTE", ">>", "&#", "<"]],
  ["a.jsonl", ['{"role":"user","content":', '{"messages":[', '"a"', "}", "[", "]", "null", "1"]],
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

describe("times as spreadsheets write them", () => {
  const timed = (...times) =>
    read("a.csv", ["speaker;text;timestamp", ...times.map((time, at) => `user;row ${at};${time}`)].join("\n"));

  test.each([
    ["14/03/2027 13:00:09", "14/03/2027 9:59:05"],
    ["3/4/27 1:00 PM", "3/4/27 11:59 AM"],
    ["3/4/27 1:00 am", "3/4/27 12:30 am"],
    ["14.03.2027 10:00:05,5", "14.03.2027 10:00:05,25"],
    ["14 Mar 2027 10:01", "14 Mar 2027 10:00"],
    ["2027-03-14 10:00:00", "2027-03-13 23:00:00"],
    ["46460,54", "46460,41"],
  ])("%s is sorted after %s", async (later, earlier) => {
    expect(await timed(later, earlier)).toMatchObject({ turns: [{ user: "row 1" }, { user: "row 0" }], warnings: [] });
  });

  test.each([
    ["02/01/2027 10:00", "01/02/2027 09:00", ["table-order"]],
    ["23:59:58", "00:00:03", ["table-order"]],
    ["59:58", "1:00:03", []],
    ["2027-03-14", "2027-03-14", []],
  ])("%s stays before %s, with the warnings %j", async (first, second, warnings) => {
    expect(await timed(first, second)).toMatchObject({ turns: [{ user: "row 0" }, { user: "row 1" }], warnings });
  });

  test("each dialogue may have a day of its own", async () => {
    const rows = ["a,user,two,1/2/27 10:05", "b,user,three,2/2/27 9:00", "a,user,one,1/2/27 10:00"];
    expect(await read("a.csv", ["call,speaker,text,start", ...rows].join("\n"))).toMatchObject({
      turns: [{ user: "one" }, { user: "two" }, { restart: true }, { user: "three" }],
      warnings: [],
    });
  });
});

test("a coloured cue keeps its speaker", async () => {
  const cues = "00:01.000 --> 00:02.000\nAgent: Where to?\n\n00:02.000 --> 00:03.000\n\x1b[32mUser: Oslo\x1b[0m";
  expect((await read("a.vtt", cues)).turns).toEqual([{ system: "Where to?" }, { user: "Oslo" }]);
});

test("full-width digits name the same dialogue, and order its turns", async () => {
  const { turns } = await read("a.csv", "dialogue,turn,speaker,text\n１７,２,user,Oslo\n17,1,system,Where to?");
  expect(turns).toEqual([{ system: "Where to?" }, { user: "Oslo" }]);
});

test("a row without a score is not certain where others have one", async () => {
  const table = "turn,speaker,text,score\n1,U,Oslo,0.6\n1,U,Moss,0.1\n2,U,Monday,n/a\n3,U,yes,0.8\n4,U,,\n";
  const { turns, warnings } = await read("a.csv", table);
  expect([turns[1], turns[3]]).toEqual([{ user: [scored("Monday", 0.7)] }, { user: "" }]);
  expect(warnings).toEqual(["table-score"]);
});
