import { lexisOf } from "../../../src/api/lexis.ts";
import { inspectDomain } from "../../../src/api/load.ts";
import { loadUnderstander } from "../../../src/understanding/readings/index.ts";
import { openingOf } from "../../../src/understanding/readings/training/logs.ts";
import { withTasks } from "../../../src/understanding/topics/with-tasks.ts";

export const CANCEL = `<task id="cancel"><example>cancel my appointment</example><example>I can't come any more</example></task>`;

export const clinic = (more = CANCEL) => `<domain language="en-GB">
  <settings>
    <kind.doctor>Patel; Jones</kind.doctor>
    <kind.medicine>metformin; ramipril</kind.medicine>
  </settings>
  <task id="appointment">
    <example>I need to see a doctor</example>
    <example>book an appointment</example>
    <question id="doctor" kind="doctor" optional="true"><ask>Which doctor?</ask></question>
    <question id="day" kind="date"><ask>Which day?</ask><called>day</called><called>date</called></question>
    <question id="time" kind="time"><ask>What time?</ask></question>
  </task>
  <task id="move">
    <example>I need to change my appointment</example>
    <example>can I move it to another day</example>
    <question id="day" kind="date"><ask>To which day?</ask></question>
  </task>
  <task id="prescription">
    <example>I have run out of my tablets</example>
    <question id="medicines" kind="medicine" many="true"><ask>Which medicines?</ask></question>
  </task>
  <task id="hours"><example>When are you open?</example><done>We are open from eight to six.</done></task>
  ${more}
</domain>`;

const written = (moves) => moves.map((move) => Object.values(move).join(" ")).join(", ");

/** A reading in short: "answer day 2027-01-04 | start hours". */
export const inShort = ({ before, moves }) => (before ? `${written(before)} | ` : "") + written(moves);

/** `read` gives the readings of a text. In its context, `task` is an id. */
export async function assistantOf(xml) {
  const { assistant, settings } = (await inspectDomain(xml)).definition;
  const lexis = lexisOf(settings);
  const inner = await loadUnderstander(lexis);
  const outer = await withTasks(inner, assistant, lexis.language, lexis.kinds);
  const by =
    (understander) =>
    async (text, given = {}) => {
      const task = assistant.tasks.find(({ id }) => id === given.task);
      const context = { ...openingOf(task, "2027-01-02"), ...given, task };
      return (await understander.understand([{ text, probability: 1 }], context))[0];
    };
  return { inner, outer, read: by(outer), readInTask: by(inner) };
}

export const AT_DAY = { task: "appointment", stage: "question", prompt: "Which day?", asked: ["day"] };

const answers = [
  { question: "doctor", value: "Patel" },
  { question: "day", value: "2027-01-05" },
  { question: "time", value: "10:00" },
];
export const AT_READ_BACK = {
  task: "appointment",
  stage: "read-back",
  prompt: "On Tuesday at 10 with Dr Patel. Is that right?",
  shown: answers,
  answers,
};

export const chanceOfStart = (readings, id) =>
  readings
    .filter(({ moves }) => moves.some(({ type, task }) => type === "start" && task === id))
    .reduce((sum, { probability }) => sum + probability, 0);
