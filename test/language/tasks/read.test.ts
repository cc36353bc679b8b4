import { expect, test } from "vitest";
import { inspectDomain } from "../../../src/api/load.ts";

const day = (attributes = "", more = "") =>
  `<question id="day" kind="date" ${attributes}><ask>When?</ask>${more}</question>`;
const problems = async (body) =>
  (await inspectDomain(`<domain>\n${body}</domain>`)).diagnostics.map(({ span, message, hint }) =>
    `${span.line}: ${message} ${hint ?? ""}`.trim(),
  );

test.each([
  [`<task id="a">${day()}\n${day()}</task>`, '3: The id "day" is taken already.'],
  [`<task id="a" needs="bb"/><task id="b"/>`, '2: There is no task "bb". Did you mean "b"?'],
  [`<task id="a" needs="a"/>`, '2: The task "a" needs itself, so it cannot begin.'],
  [`<task id="a">${day('only-if="day=1"')}</task>`, '2: This task has no earlier question "day".'],
  [`<task id="a">${day('min="3" max="2"')}</task>`, "2: No answer fits: min is above max."],
  [
    '<task id="a"><question id="q" kind="duration" min="2"><ask>How long?</ask></question></task>',
    "2: Only a number can have a min or a max, and this is a duration. Refuse other values in a backend's check.",
  ],
  [`<task id="a">${day("", "\n<ask>Again?</ask>")}</task>`, "3: There is a <ask> here already."],
  [
    `<task id="a">${day('optinal="true"')}</task>`,
    '2: <question> has no attribute "optinal", so it is ignored. Did you mean "optional"?',
  ],
  [
    `<task id="a">${day()}<done>On @dai.</done></task>`,
    '2: <done> has the gap @dai, but the task has no such question. Did you mean "day"?',
  ],
  [
    `<task id="a">${day()}</task><wording id="mised-0">Eh?</wording>`,
    '2: The library has no wording "mised-0". Did you mean "missed-0"?',
  ],
  [`<handover after="0">Bye.</handover>`, '2: "after" must be a whole number of turns, from 1 up.'],
])("%s", async (body, problem) => expect(await problems(body)).toEqual([problem]));

test("an e-mail address and a backend's result are no unknown gaps", async () => {
  expect(
    await problems(`<task id="a">${day("", "<why>Ask me@example.org</why>")}<done>@reference</done></task>`),
  ).toEqual([]);
});
