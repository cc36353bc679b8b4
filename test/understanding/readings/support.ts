import { lexisOf } from "../../../src/api/lexis.ts";
import { loadDomain } from "../../../src/api/load.ts";
import { loadUnderstander } from "../../../src/understanding/readings/index.ts";
import { openingOf } from "../../../src/understanding/readings/training/logs.ts";

/** A domain that no model was trained on. */
export const FERRY = `<domain>
  <settings>
    <kind.cabin>deck; inside; suite</kind.cabin>
    <kind.meal>soup; curry; pie; noodles</kind.meal>
  </settings>
  <task id="ferry">
    <question id="port" kind="place"><ask>Where do you sail from?</ask><called>origin</called></question>
    <question id="harbour" kind="place"><ask>Where to?</ask><called>destination</called></question>
    <question id="day" kind="date"><ask>On which day do you leave @port?</ask><called>day</called></question>
    <question id="cars" kind="number" max="4"><ask>How many cars?</ask><called>cars</called></question>
    <question id="bikes" kind="number"><ask>How many bicycles?</ask><called>bicycles</called></question>
    <question id="cabin" kind="cabin"><ask>Deck, inside or suite?</ask><called>cabin</called></question>
    <question id="meals" kind="meal" many="true"><ask>Which meals?</ask></question>
    <question id="lounge" kind="yes-no"><ask>Do you want the lounge?</ask><called>lounge</called></question>
    <confirm>From @port to @harbour on @day. Is that right?</confirm>
  </task>
</domain>`;

const ANSWERS = {
  port: "Dover",
  harbour: "Calais",
  day: "2027-01-08",
  cars: "1",
  bikes: "2",
  cabin: "deck",
  meals: "soup",
  lounge: "no",
};

/** Reads utterances in the domain's first task. `at` is the question that is asked, or a stage after the last one. */
export async function readerOf(xml = FERRY) {
  const lexis = lexisOf((await loadDomain(xml)).settings);
  const understander = await loadUnderstander(lexis);
  const [task] = lexis.assistant.tasks;
  function contextAt(at, more = {}) {
    const place = task.questions.findIndex(({ id }) => id === at);
    const answered = task.questions.slice(0, place < 0 ? undefined : place).filter(({ id }) => id in ANSWERS);
    const answers = answered.map(({ id }) => ({ question: id, value: ANSWERS[id] }));
    const prompt =
      place < 0 ? { stage: at, shown: answers } : { stage: "question", asked: [at], prompt: task.questions[place].ask };
    return {
      ...openingOf(task, "2027-01-04"),
      answers,
      latest: answered.slice(-1).map(({ id }) => id),
      ...prompt,
      ...more,
    };
  }
  const read = (at, text, more) => understander.understand([{ text, probability: 1 }], contextAt(at, more))[0];
  return { understander, contextAt, read };
}

export const written = ({ moves }) => moves.map((move) => Object.values(move).join(" ")).join("; ");

export const chanceOf = (readings, pattern) =>
  readings.reduce((sum, reading) => sum + (pattern.test(written(reading)) ? reading.probability : 0), 0);
