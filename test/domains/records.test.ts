import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inspectDomain, loadDomain } from "../../src/api/load.ts";
import { root } from "../support.ts";
import { best, domainAt } from "./support.ts";

const QUESTIONS = `
  <question id="postcode" kind="postcode"><ask>What is your postcode?</ask></question>
  <question id="name" kind="name"><ask>What is your full name?</ask></question>
  <question id="birthday" kind="birthdate"><ask>What is your date of birth?</ask></question>`;
const xmlOf = (file = 'file="people.csv"', more = "") =>
  `<domain language="en-GB"><task id="find"><record id="caller" ${file}/>${QUESTIONS}<done>Found.</done></task>${more}</domain>`;
const HEAD = "id,postcode,name,birthday\n";
const NORA = "007,LS6 2QT,Nora Quill,1961-04-09\n";
const finding = (rows, more = "", options = {}) =>
  loadDomain(xmlOf(undefined, more), { resolve: (file) => ({ file, text: HEAD + rows }), ...options });

async function call(domain, turns) {
  const dialogue = await (await domain).start({ today: "2027-01-02", seed: 1 });
  const said = [];
  for (const user of turns) said.push((await dialogue.send({ user })).said.join(" "));
  return { dialogue, said };
}

describe("finding a record", () => {
  test("stops after two details if they settle it, and keeps the id as text", async () => {
    const { dialogue, said } = await call(finding(NORA), [
      ["l s 6 2 q t", "l s 6 2 q p"],
      ["Laura Quill", "Nora Quill"],
    ]);
    expect(said).toEqual(["What is your full name?", "Found."]);
    expect(dialogue.marginal("slot(caller)")).toEqual([{ value: "007", probability: 1 }]);
  });

  test("one detail is never enough, even if only one row has it", async () => {
    const { dialogue, said } = await call(finding(NORA), ["LS6 2QT"]);
    expect(said).toEqual(["What is your full name?"]);
    expect(dialogue.marginal("slot(caller)")).toEqual([]);
  });

  test("asks the same, and says the same, whichever single detail is on file", async () => {
    const turns = [
      ["l s 6 2 q t", "l s 6 2 q p"],
      ["Adam Frost", "Adam Foster"],
      ["2nd of May 1970", "2nd of May 1917"],
      ...Array(6).fill(["f r o s t", "f r o f t"]),
    ];
    const tables = [
      "1,N1 4AB,Wei Zhang,2001-07-15\n",
      NORA,
      "1,N1 4AB,Adam Frost,2001-07-15\n",
      "1,N1 4AB,Wei Zhang,1970-05-02\n",
    ];
    const [none, ...others] = await Promise.all(tables.map(async (rows) => (await call(finding(rows), turns)).said));
    expect(none.join(" ")).toMatch(/Please spell.*could not find a record/);
    for (const said of others) expect(said).toEqual(none);
  });

  test("never says a stored detail that the caller has not said", async () => {
    const turns = ["LS6 2QT", "who lives there?", "Harriet Quill", "what is my date of birth?", "help", "1 May 1990"];
    const { said } = await call(finding(NORA), turns);
    expect(said.join(" ")).not.toMatch(/Nora|1961|April|007/);
    expect(said.at(-1)).toMatch(/could not find a record/);
  });

  test("takes details that come unasked", async () => {
    const { dialogue } = await call(finding(NORA), ["It's LS6 2QT, and my name is Nora Quill"]);
    expect(best(dialogue, "slot(caller)")).toBe("007");
  });

  test("goes on from a snapshot with the attempts so far", async () => {
    const domain = await finding(NORA);
    const { dialogue } = await call(domain, [["s 6 2 q p", "s 6 2 q t"]]);
    const restored = await domain.restore(JSON.parse(JSON.stringify(dialogue.snapshot())));
    expect((await restored.send({ user: ["Nora Quill", "Dora Quill"] })).said).toEqual(["Found."]);
  });

  test("a spreadsheet's dates are read as the domain's language writes them", async () => {
    const { said } = await call(finding("1,N1 4AB,Wei Zhang,05/07/2001\n"), ["LS6 2QT", "Wei Zhang", "5 July 2001"]);
    expect(said.at(-1)).not.toBe("Found.");
    const { dialogue } = await call(finding("1,,Wei Zhang,05/07/2001\n"), ["LS6 2QT", "Wei Zhang", "5 July 2001"]);
    expect(best(dialogue, "slot(caller)")).toBe("1");
    for (const date of ["05/07/01", "06/14/1982"]) {
      await expect(finding(`1,,Wei Zhang,${date}\n`)).rejects.toThrow(/people.csv:2:1.*birthday/);
    }
  });

  test("a task that needs the record gets its id, and none of the details as they were heard", async () => {
    const asked = [];
    const balance = `<task id="balance" needs="find"><example>What is my balance?</example><done>It is @sum.</done></task>`;
    const lookUp = (answers) => asked.push(answers) && { result: { sum: "ten pounds" } };
    const domain = finding(NORA, balance, { backends: { balance: { lookUp } } });
    const { said } = await call(domain, ["What is my balance?", "LS6 2QT", ["Laura Quill", "Dora Quill"]]);
    expect(said.at(-1)).toMatch(/It is ten pounds/);
    expect(asked).toEqual([{ caller: "007" }]);
  });

  test("a backend's table is asked only for the likely values", async () => {
    const asked = [];
    const row = { id: 12, postcode: "LS6 2QT", name: "Nora Quill", birthday: null };
    const find = async (column, values) => (asked.push(values.length) && values.includes(row[column]) ? [row] : []);
    const domain = loadDomain(xmlOf(""), { backends: { find: { records: { size: 1e6, find } } } });
    const { dialogue } = await call(domain, ["LS6 2QT", "Nora Quill"]);
    expect(best(dialogue, "slot(caller)")).toBe("12");
    expect(Math.max(...asked)).toBeLessThanOrEqual(32);
  });

  test.each([
    ['<record id="r"/><question id="a" kind="name"><ask>A?</ask></question>', /two questions or more/],
    [`<record id="name"/>${QUESTIONS}`, /"name" is taken/],
    [`<record id="r"/>${QUESTIONS}<question id="a" kind="time"><ask>A?</ask></question>`, /by the question "a"/],
    [`<record id="r" file="gone.csv"/>${QUESTIONS}`, /Cannot find "gone.csv"/],
    ['<question id="a" kind="code"><ask>A?</ask></question>', /needs a shape/],
    ['<question id="a" kind="code" shape="A--9"><ask>A?</ask></question>', /is no shape/],
    ['<question id="a" kind="digits" length="6-4"><ask>A?</ask></question>', /is no length/],
  ])("refuses %s", (body, message) =>
    expect(loadDomain(`<domain><task id="t">${body}</task></domain>`)).rejects.toThrow(message),
  );
});

describe("taking details down", () => {
  const enrol = () => domainAt(join(root, "bench", "real", "enrol.xml"));

  test("typed answers are certain, and an aside is no attempt", async () => {
    const turns = ["sw1a1aa", "why do you need that?", "Maria Okafor", "30 February 1980", "28 February 1980"];
    const { dialogue, said } = await call(enrol(), turns);
    expect(said[3]).toMatch(/can't be right/);
    expect(said[4]).toMatch(/S W 1 A, 1 A A.*Maria Okafor.*28 February 1980/);
    for (const id of ["postcode", "birthday"]) expect(dialogue.marginal(`slot(${id})`)[0].probability).toBeCloseTo(1);
  });

  test("after a no, the next likeliest value is checked", async () => {
    const { said } = await call(enrol(), [["m 1 4 9 d t", "m 1 4 9 d p"], "no"]);
    expect(said).toEqual(["Did you say M 1 4, 9 D T?", "Did you say M 1 4, 9 D P?"]);
  });

  test("only the doubtful part is asked for again", async () => {
    const turns = [
      "N1 4AB",
      ["Jane Holland", "Jayne Holland"],
      ["j a y n e", "j a y n a"],
      ["22nd of March", "22nd March"],
      ["1930 5", "1935"],
    ];
    const { said } = await call(enrol(), turns);
    expect(said[1]).toBe("Please spell the first name.");
    expect(said[3]).toBe("Please say the year of birth again.");
    expect(said[4]).toMatch(/Jayne Holland.*22 March 1935/);
  });

  test("a name that is wrong in the read-back is spelt, and does not come back", async () => {
    const turns = [
      "N1 4AB",
      ["Linda Pearson", "Pearson"],
      "9 May 1973",
      "no, the name is wrong",
      ["l y n d a", "l y n d e"],
    ];
    const { dialogue, said } = await call(enrol(), turns);
    expect(said[3]).toMatch(/Please spell/);
    expect(best(dialogue, "slot(name)")).toBe("Lynda Pearson");
  });

  test.each([
    [[["n 1 4 a b no sorry n 1 4 a d", "n 1 4 a b no sorry and 1 4 a d"]], "postcode", "N1 4AD"],
    [[["not n 1 4 a b", "not and 1 4 a b"]], "postcode", undefined],
    [["N1 4AB", ["hang on a second", "hang on the second"]], "name", undefined],
    [["N1 4AB", ["Søren Müller", "Søren Möller"], "s o r e n m u l l e r"], "name", "Søren Müller"],
    [["N1 4AB", ["Иван Петров", "Иван Петрова"]], "name", "Иван Петров"],
  ])("after %j the %s is %s", async (turns, id, value) => {
    expect(best((await call(enrol(), turns)).dialogue, `slot(${id})`)).toBe(value);
  });

  test("digits keep their noughts, and a phone number its plus", async () => {
    const domain = loadDomain(`<domain language="en-GB"><task id="t">
      <question id="pin" kind="digits" length="4"><ask>Which digits?</ask></question>
      <question id="phone" kind="phone"><ask>And your phone number?</ask></question></task></domain>`);
    const { dialogue } = await call(domain, ["double oh 4 2", "07700 900123"]);
    expect([best(dialogue, "slot(pin)"), best(dialogue, "slot(phone)")]).toEqual(["0042", "+447700900123"]);
  });

  test("a misheard entry of a list is checked", async () => {
    const domain = loadDomain(`<domain><settings><kind.drug>metformin; ramipril</kind.drug></settings><task id="t">
      <question id="drug" kind="drug"><ask>Which one?</ask></question>
      <question id="day" kind="date"><ask>When?</ask></question></task></domain>`);
    expect((await call(domain, [["met for men", "met foreman"]])).said).toEqual(["Did you say metformin?"]);
  });
});

test.each([
  [["04/09/1961", "12/01/1958"], 1],
  [["04/09/1961", "30/07/1990"], 0],
  [["04/04/1961", "1958-12-01"], 0],
])("the birthdays %j give %i warnings about the order of day and month", async (days, count) => {
  const text = HEAD + days.map((day, id) => `${id},N1 4AB,Nora Quill,${day}\n`).join("");
  const { diagnostics } = await inspectDomain(xmlOf(), { resolve: (file) => ({ file, text }) });
  expect(diagnostics.filter(({ message }) => message.includes("day first"))).toHaveLength(count);
});
