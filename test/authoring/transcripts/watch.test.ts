import { expect, test } from "vitest";
import { probdial, scratch } from "../../support.ts";

const TASK = '<domain><task id="trip"><question id="city" kind="place"><ask>Where to?</ask></question></task></domain>';

function replay(name: string, text: string, domain = TASK) {
  return probdial(["replay", name, "-d", "trip.xml"], { cwd: scratch({ "trip.xml": domain, [name]: text }) });
}

const asking = (asks: string) => JSON.stringify({ system: "Where to?", asks });

test.each([
  ["a.txt", ""],
  ["a.csv", "speaker,text\n"],
  ["a.vtt", "WEBVTT\n"],
])("%s, as a failed export leaves it, is reported", (name, text) => {
  const stderr = expect.stringContaining(`${name}:1:1: warning: This transcript has no turns.`);
  expect(replay(name, text)).toMatchObject({ status: 0, stderr });
});

test("a misspelt question in asks is reported at its line", () => {
  const { stderr } = replay("a.jsonl", `${asking("city")}\n${asking("City")}`);
  expect(stderr.trim()).toBe('a.jsonl:2:1: warning: No task has the question "City". Did you mean "city"?');
});

test("a domain of rules may be asked anything", () => {
  expect(replay("a.jsonl", asking("mood"), "<domain/>")).toMatchObject({ status: 0, stderr: "" });
});
