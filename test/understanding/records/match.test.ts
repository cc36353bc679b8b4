import { describe, expect, test } from "vitest";
import { csvTable } from "../../../src/understanding/records/csv-table.ts";
import { match } from "../../../src/understanding/records/match.ts";
import { pool } from "../speech/support.ts";

const KINDS = { postcode: "postcode", name: "name", birthday: "birthdate" };
const readers = new Map(Object.keys(KINDS).map((column) => [column, (cell) => (cell === "?" ? undefined : cell)]));
const tableOf = (text) => csvTable({ file: "people.csv", text }, readers, undefined);

const people = tableOf(`id,postcode,name,birthday
p1,LS6 2QT,Nora Quill,1961-04-09
p2,LS6 2QT,Edmund Quill,1958-12-01
p3,bs14dj,Tariq Vance,1990-07-30
`);

async function matched(answers, table = people) {
  const details = Object.entries(answers).map(async ([column, heard]) => ({
    column,
    pooled: await pool(KINDS[column], [heard]),
  }));
  return match(table, await Promise.all(details));
}

test("misheard answers add up to one record", async () => {
  const [first] = await matched({
    postcode: ["l s 6 2 q p"],
    name: ["Laura Quill", "Dora quill"],
    birthday: ["9th of April 1961"],
  });
  expect(first.id).toBe("p1");
  expect(first.probability).toBeGreaterThan(0.95);
});

test("a cell need not be written as the value is", async () => {
  expect((await matched({ postcode: "BS1 4DJ", name: "tariq vance" }))[0]).toMatchObject({
    id: "p3",
    probability: expect.closeTo(1, 1),
  });
});

test("a relative who is not on file is taken for nobody", async () => {
  const found = await matched({ postcode: "LS6 2QT", name: "Harriet Quill", birthday: "17 October 1993" });
  expect(Math.max(0, ...found.map(({ probability }) => probability))).toBeLessThan(0.5);
});

test("a twin who is not on file is not surely taken for the other", async () => {
  const [first] = await matched({ postcode: "BS1 4DJ", name: "Yasmin Vance", birthday: "30 July 1990" });
  expect(first.probability).toBeLessThan(0.9);
});

test("one detail never makes a record sure", async () => {
  expect((await matched({ birthday: "30 July 1990", name: "" }))[0].probability).toBeLessThan(0.9);
});

describe("a table with a fault", () => {
  const HEAD = "id,postcode,name,birthday\n";
  test.each([
    ["id,postcode,nome,birthday\n", /people.csv:1:1.*no column "name"/],
    [`${HEAD}1,N1 1AA,Al,1990-01-01\n1,N1 1AB,Bo,1990-01-02`, /people.csv:3:1.*an earlier row/],
    [`${HEAD},N1 1AA,Al,1990-01-01`, /:2:1.*no id/],
    [`${HEAD}1,N1 1AA,Vance, Al,1990-01-01`, /:2:1.*more cells/],
    [`${HEAD}1,N1 1AA,Al,?`, /:2:1.*birthday that cannot be read/],
    [`${HEAD}9.43477E+09,N1 1AA,Al,1990-01-01`, /:2:1.*rounded number/],
    ["", /is empty/],
    [HEAD, /has only the row that names/],
  ])("%j", (text, message) => expect(() => tableOf(text)).toThrow(message));
});
