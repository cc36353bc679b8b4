import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH_SYNTAX } from "../../../src/understanding/languages/en/syntax/index.ts";
import { analyse } from "../../../src/understanding/nsu/analysis.ts";
import { LABELS, loadNsuClassifier, nsuClassifierFrom, openNsuModel } from "../../../src/understanding/nsu/index.ts";
import { NsuClassifier } from "../../../src/understanding/nsu/model/classifier.ts";
import { writeModel } from "../../../src/understanding/nsu/model/format.ts";
import { markGuesserOf } from "../../../src/understanding/nsu/model/question-marks.ts";
import * as training from "../../../src/understanding/nsu/model/train.ts";
import { root } from "../../support.ts";
import { exchange, written } from "./support.ts";

const classifier = await loadNsuClassifier();
const stored = () => JSON.parse(readFileSync(join(root, "test", "fixtures", "nsu-model-v1.json"), "utf8"));
const trainModel = (items, options = {}) => training.trainModel(items, { syntax: ENGLISH_SYNTAX, ...options });
const reopened = (model) => nsuClassifierFrom(JSON.parse(writeModel(model)));

describe("the shipped model", () => {
  test.each([
    ["Ack", "A: The ferry leaves from the other pier.", "B: Mhm."],
    ["RepAck", "A: The ferry leaves from the other pier.", "B: The other pier, okay."],
    ["CE", "A: The ferry leaves from the other pier.", "B: The other pier?"],
    ["CheckQu", "A: The ferry leaves from the other pier.", "A: Okay?"],
    ["Sluice", "A: Somebody has moved the ferry.", "B: Who?"],
    ["Filler", "A: The ferry leaves from the, erm", "B: Other pier."],
    ["ShortAns", "A: Where does the ferry go?", "B: To Mull."],
    ["ShortAns", "A: where does the ferry go", "B: to mull"],
    ["AffAns", "A: Is the ferry running?", "B: Aye."],
    ["AffAns", "A: is the ferry running", "B: yes"],
    ["Reject", "A: Is the ferry running?", "B: Nope."],
    ["RepAffAns", "A: Is the ferry late?", "B: Very late, yes."],
    ["HelpReject", "A: Does the ferry go to Skye?", "B: No, to Mull."],
    ["PropMod", "A: Is the ferry running?", "B: Presumably."],
    ["FactMod", "A: The ferry is running again.", "B: Splendid."],
    ["BareModPh", "A: The ferry is running again.", "B: Despite the storm."],
    ["Conj", "A: We can take the ferry.", "B: And a taxi."],
    ["NoNsu", "A: Is the ferry running?", "B: I'll go and ask them."],
  ])("%s: %s %s", (label, ...lines) => {
    expect(classifier.classify(exchange(...lines)).label).toBe(label);
  });

  test("passes over a backchannel to the question", () => {
    expect(
      classifier.classify(exchange("A: Where does the ferry go?", "C: Um.", "C: Mm.", "B: To Mull.")).antecedent,
    ).toBe(3);
  });

  test.each([
    ["Direct", "A: Someone has moved it.", "B: Who?"],
    ["Reprise", "A: It is behind the bollard.", "B: Behind the what?"],
    ["Clarification", "A: It is behind the bollard.", "B: What?"],
    ["WhAnaphor", "A: I heard who moved it.", "B: Who?"],
  ])("reads a sluice as %s", (reading, ...lines) => {
    expect(classifier.classify(exchange(...lines)).reading).toBe(reading);
  });

  test("takes a rise in pitch for a question mark", () => {
    const level = exchange("A: it leaves from the other pier", "B: the other pier");
    const items = [
      { ...level, rising: false },
      { ...level, rising: true },
      { ...level, text: "the other pier ↗" },
    ];
    expect(items.map((item) => classifier.classify(item).label)).toEqual(["RepAck", "CE", "CE"]);
  });

  test("never says NoNsu when the antecedent is given, and refuses one outside the context", () => {
    const item = exchange("A: Is it running?", "B: I'll go and ask them.");
    expect(classifier.classifyGiven(item, 1).probabilities.NoNsu).toBe(0);
    expect(() => classifier.classifyGiven(item, 2)).toThrow("not in the context");
  });

  test("gives a distribution for any text", () => {
    const words = fc.array(
      fc.constantFrom(..."is not or what i think constructor __proto__ uh 's n't ? , do you".split(" ")),
    );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      words.map((list) => list.join(" ")),
    );
    const property = fc.property(fc.array(fc.record({ speaker: fc.string(), text }), { maxLength: 6 }), (dialogue) => {
      for (const [at, { probabilities, antecedent }] of classifier.classifyDialogue(dialogue).entries()) {
        expect(LABELS.reduce((total, label) => total + probabilities[label], 0)).toBeCloseTo(1);
        expect(antecedent).toBeLessThanOrEqual(at);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each(["nsu.json", "nsu-de.json"])("passes the checks that loading %s leaves out", async (file) => {
    await expect(openNsuModel(JSON.parse(readFileSync(join(root, "models", file), "utf8")))).resolves.toBeDefined();
  });

  test("gives a dialogue the same labels as a full classification", () => {
    const item = exchange("A: Somebody rang.", "B: Who?");
    expect(classifier.classify(item)).toMatchObject(classifier.labelOf(item));
  });

  test("is under 2 MB and credits its data", () => {
    expect(statSync(join(root, "models", "nsu.json")).size).toBeLessThan(2e6);
    expect(classifier.model.credit).toMatch(/AMI.*Schema-Guided/);
  });
});

describe("training", () => {
  const items = written().slice(0, 30);

  test("depends on the seed alone", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => writeModel(trainModel(items, { seed })));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("learns the words of a further sample, and less of its class shares", () => {
    const answers = (label, text, count) =>
      Array(count).fill({ ...exchange("A: You are off.", `B: ${text}`), label, antecedent: 1 });
    const main = [...answers("Ack", "Yeah.", 30), ...answers("AffAns", "Yeah.", 10)];
    const further = [...answers("AffAns", "Yeah.", 200), ...answers("FactMod", "Braw.", 20)];
    const [apart, pooled] = [trainModel(main, { also: [further] }), trainModel([...main, ...further])].map(reopened);
    const ack = (model) => model.classify(main[0]).probabilities.Ack;
    expect(ack(apart)).toBeGreaterThan(ack(pooled) + 0.05);
    expect(apart.classify(further.at(-1)).label).toBe("FactMod");
    expect(apart.model.givenShift).toEqual(trainModel(main).givenShift);
  });

  test("adapts a model to a new word, and keeps what it knew", () => {
    const questions = ["Is it open?", "Do you want one?", "Are they here?", "Will it fit?", "Can I go?"];
    const dialect = questions.map((text) => ({
      ...exchange(`A: ${text}`, "B: Yarp."),
      label: "AffAns",
      antecedent: 1,
    }));
    const adapted = reopened(trainModel(dialect, { base: classifier.model }));
    const unseen = exchange("A: Did it rain?", "B: Yarp.");
    expect(classifier.classify(unseen).label).not.toBe("AffAns");
    expect(adapted.classify(unseen).label).toBe("AffAns");
    expect(adapted.classify(exchange("A: Did it rain?", "B: No.")).label).toBe("Reject");
  });
});

describe("the classifier for plain text", () => {
  const general = reopened({ ...classifier.model, plain: undefined });
  const level = exchange("A: do you mean the other pier", "B: yeah");

  test.each([
    ["plain text", true, level],
    ["punctuated text", false, exchange("A: Do you mean the other pier?", "B: yeah")],
    ["a marked rise", false, exchange("A: you mean the other pier ↗", "B: yeah")],
    ["pitch that is known to be level", false, { ...level, rising: false }],
  ])("takes %s: %s", (_, taken, item) => {
    const differs = classifier.classify(item).probabilities.AffAns !== general.classify(item).probabilities.AffAns;
    expect(differs).toBe(taken);
  });

  test("learns from punctuated dialogue which words make a question", () => {
    const punctuated = Array.from({ length: 200 }, (_, at) => ({
      id: `talk${at % 5}:${at}`,
      ...exchange(at % 2 ? "A: It is late, ken?" : "A: It is late, like."),
    }));
    const { plain } = reopened(trainModel(written().slice(0, 30), { punctuated })).model;
    const guess = (text) => markGuesserOf(plain.marks)(analyse({ speaker: "A", text }, ENGLISH_SYNTAX));
    expect(guess("we are off ken")).toBeGreaterThan(0.7);
    expect(guess("we are off like")).toBeLessThan(0.3);
  });

  test("is adapted with the rest of a model", () => {
    const dialect = ["is it open", "do you want one", "are they here", "will it fit", "can i go"].map((text) => ({
      ...exchange(`A: ${text}`, "B: yarp"),
      label: "AffAns",
      antecedent: 1,
    }));
    const adapted = reopened(trainModel(dialect, { base: classifier.model }));
    const unseen = exchange("A: did it rain", "B: yarp");
    expect(adapted.model.plain.marks).toEqual(classifier.model.plain.marks);
    expect(classifier.classify(unseen).label).not.toBe("AffAns");
    expect(adapted.classify(unseen).label).toBe("AffAns");
  });
});

describe("a stored model", () => {
  test("of version 1 still opens and answers", () => {
    const old = nsuClassifierFrom(stored());
    expect(old.classify(exchange("A: Have you got any change?", "B: Aye.")).label).toBe("AffAns");
    expect(old.classify(exchange("A: White or brown?", "B: Brown, please.")).label).toBe("ShortAns");
  });

  test.each([
    [() => null, "not an NSU model"],
    [(model) => ({ ...model, version: 3 }), "later version"],
    [(model) => ({ ...model, givenShift: "none" }), "givenShift"],
    [(model) => ({ ...model, labels: { ...model.labels, rows: model.labels.rows.slice(4) } }), "do not match"],
    [(model) => ({ ...model, labels: { ...model.labels, rows: "no base64!" } }), "do not match"],
    [(model) => ({ ...model, plain: { labels: model.labels, marks: model.labels } }), "do not match"],
  ])("is refused when damaged (%#)", (damage, message) => {
    expect(() => nsuClassifierFrom(damage(stored()))).toThrow(message);
  });
});

describe("another language", () => {
  // Its words are those of English backwards, so only its own syntax can read them.
  const backwards = (text) => text.replace(/[a-z']+/gi, (word) => [...word].reverse().join(""));
  const syntax = { ...ENGLISH_SYNTAX, language: "qaa", tagged: (text) => ENGLISH_SYNTAX.tagged(backwards(text)) };
  const translated = (said) => ({ ...said, text: backwards(said.text) });
  const items = written().slice(0, 40);
  const model = trainModel(
    items.map((item) => ({ ...translated(item), context: item.context.map(translated) })),
    { syntax },
  );

  test("is trained and classified by the same code", () => {
    const labels = items.map(
      (item) =>
        new NsuClassifier(model, syntax).classify({ ...translated(item), context: item.context.map(translated) }).label,
    );
    expect(labels.filter((label, i) => label === items[i].label).length).toBeGreaterThan(35);
  });

  test("is stored with its model, which is never read as English", async () => {
    const file = JSON.parse(writeModel(model));
    expect(file).toMatchObject({ version: 2, language: "qaa" });
    expect(() => nsuClassifierFrom(file)).toThrow(/for the language "qaa"/);
    await expect(openNsuModel(file)).rejects.toThrow(/cannot classify NSUs in the language "qaa"/);
    await expect(loadNsuClassifier("qaa")).rejects.toThrow(/No NSU model ships/);
  });
});
