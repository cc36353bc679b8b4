import { expect, test } from "vitest";
import { checkDomain } from "../../../src/authoring/check/index.ts";

async function problems(
  questions,
  agenda = "day",
  library = '<import href="probdial:nsu"/><import href="probdial:form"/>',
) {
  const variables = Object.entries({ agenda, ...questions }).map(
    ([id, value]) => `<variable id="${id}"><value>[${value}]</value></variable>`,
  );
  const settings = "<settings><kind.bicycle>tandem; racer</kind.bicycle></settings>";
  const { diagnostics } = await checkDomain(
    `<domain>${library}${settings}<initialstate>${variables.join("")}</initialstate></domain>`,
  );
  return diagnostics.filter(({ code }) => code === "bad-question").map(({ message, hint }) => `${message} ${hint}`);
}

const day = "kind(date), individual(D1), ask(When?)";

test.each([
  [{ "question(day)": "kind(dat), individual(D1)" }, /no kind "dat"\. Did you mean "date"/],
  [{ "question(day)": "kind(colour), individual(D1)" }, /<kind\.colour>/],
  [{ "question(day)": "kind(date)" }, /has no individual/],
  [{ "question(day)": `${day}, chek(On @day?)` }, /Did you mean "check"/],
  [{ "question(day)": day, "question(end)": day }, /question\(end\) has the individual of question\(day\)/],
  [{ "question(dya)": day }, /The agenda names "day"/],
])("a slip in %j is reported", async (questions, message) => {
  expect(await problems(questions)).toEqual([expect.stringMatching(message)]);
});

test("sound declarations pass, and so do such names in a domain without the library", async () => {
  expect(
    await problems({ "question(day)": day, "question(bike)": "kind(bicycle), individual(B1), colourful" }),
  ).toEqual([]);
  expect(await problems({ "question(day)": "kind(dat)" }, "x", "")).toEqual([]);
});
