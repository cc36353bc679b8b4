import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";

const NAMES = ["mentions", "terms", "asKind", "inWords", "shiftDate", "daysUntil", "trimWords"];

async function evaluate(value, user, settings = "") {
  const domain = await loadDomain(`<domain>
    <settings>${settings}</settings>
    ${NAMES.map((name) => `<function name="${name}">probdial:${name}</function>`).join("")}
    <model trigger="u_u"><rule><case><effect><set var="x" value="${value}"/></effect></case></rule></model>
  </domain>`);
  const dialogue = await domain.start({ today: "2019-12-30" });
  await dialogue.send({ user });
  return dialogue.marginal("x")[0]?.value;
}

test.each([
  ["mentions({u_u})", "To Oslo, tomorrow (early)", "to place(Oslo) date(2019-12-31) early"],
  ["mentions({u_u},2020-10-05)", "No, the 6th", "no date(2020-10-06)"],
  ["mentions({u_u})", "None", "none"],
  ["terms(mentions({u_u}))", "Two to Oslo", "[number(2), place(Oslo)]"],
  ["asKind(time,mentions({u_u}))", "6", "18:00"],
  ["asKind(time,mentions({u_u}))", "7.30", "07:30"],
  ["asKind(time,mentions({u_u}))", "7.5", undefined],
  ["asKind(date,mentions({u_u}))", "Oslo", undefined],
  ["inWords(date,shiftDate({u_u},3))", "2019-12-31", "January 3rd"],
  ["trimWords(mentions({u_u}),[oh, thank you])", "Oh, oh, Oslo, oh, Rome, thank you", "place(Oslo) oh place(Rome)"],
  ["trimWords(mentions({u_u}),[oh, thank you])", "Oh, thank you", undefined],
  ["daysUntil({u_u})", "2020-01-02", "3"],
])("%s of %j", async (value, user, expected) => expect(await evaluate(value, user)).toBe(expected));

test("settings declare lists and the start of the day", async () => {
  const settings = "<day-starts>11</day-starts><kind.area>terrace: outside\nbar</kind.area><kind.area>hall</kind.area>";
  expect(await evaluate("mentions({u_u})", "Outside, bar or hall at 8", settings)).toBe(
    "area(terrace) area(bar) or area(hall) at time(20:00)",
  );
});

test.each(["<day-starts>noon</day-starts>", "<kind.area>terrace, bar</kind.area>"])(
  "%s is refused at its place",
  (bad) => expect(evaluate("mentions({u_u})", "hello", bad)).rejects.toThrow(/:2:15: error/),
);
