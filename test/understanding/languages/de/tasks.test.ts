// Model-written. What a user may do among several tasks, which the table booking with its one task cannot show.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadDomain } from "../../../../src/api/load.ts";
import { loadNsuClassifier } from "../../../../src/understanding/nsu/index.ts";
import { chat, TABLES } from "../../../domains/support.ts";

const [english, german] = [TABLES, TABLES.replace(".xml", "-de.xml")].map((path) => readFileSync(path, "utf8"));

test("the German table booking differs from the English in its words alone", () => {
  const shape = (xml) =>
    xml.replace(/<!--.*?-->| language="de"|(?<=<if [^>]*) value="[^"]*"/g, "").match(/<[^>]+>|@\w+/g);
  expect(shape(german)).toEqual(shape(english));
});

const restaurant = loadDomain(
  german.replace(
    '<task id="table">',
    `<task id="hours">
      <example>Wann haben Sie geöffnet?</example><example>Wie sind die Öffnungszeiten?</example>
      <done>Wir haben von 11 bis 23 Uhr geöffnet.</done>
    </task>
    <task id="takeaway">
      <example>Ich möchte Essen bestellen</example><example>Haben Sie Essen zum Mitnehmen?</example>
      <called>Essen bestellen</called>
      <question id="pickup" kind="time"><ask>Wann holen Sie es ab?</ask></question>
    </task>
    <handover>Ich verbinde Sie.</handover>
    $&
    <example>Ich möchte einen Tisch reservieren</example><example>Ich möchte einen Tisch bestellen</example>
    <called>einen Tisch reservieren</called>`,
  ),
);

const lastSaid = async (...turns) => (await chat(restaurant, turns)).said.at(-1);

test.each([
  ["starts a task with its answers", ["Ich würde gern für morgen einen Tisch reservieren"], "Um wie viel Uhr?"],
  [
    "comes back from another task",
    ["Tisch reservieren", "Montag", "Wie sind denn Ihre Öffnungszeiten?"],
    "Wir haben von 11 bis 23 Uhr geöffnet. Um wie viel Uhr?",
  ],
  [
    "takes two tasks at once",
    ["Wann haben Sie geöffnet? Und ich möchte einen Tisch reservieren"],
    "Wir haben von 11 bis 23 Uhr geöffnet. An welchem Tag möchten Sie kommen?",
  ],
  ["asks which task is meant", ["Ich möchte bestellen"], /^Möchten Sie .*Essen bestellen.*\?$/],
  ["hands over", ["Kann ich mit einem Mitarbeiter sprechen?"], "Ich verbinde Sie."],
])("%s", async (_, turns, said) => expect(await lastSaid(...turns)).toMatch(said));

test.each([
  ["Wohin soll es gehen?", "Nach Dresden.", "ShortAns"],
  ["Bleiben Sie zum Essen?", "Nein.", "Reject"],
  ["Der Flug geht ab Bremen.", "Ab Bremen?", "CE"],
  ["Der Flug fällt aus.", "Wieso?", "Sluice"],
  ["Wohin soll es gehen?", "Ich fliege nach Dresden.", "NoNsu"],
])("the German classifier: %s %s", async (before, text, label) => {
  const classifier = await loadNsuClassifier("de");
  expect(classifier.classify({ context: [{ speaker: "A", text: before }], speaker: "B", text }).label).toBe(label);
});
