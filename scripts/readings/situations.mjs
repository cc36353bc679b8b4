// Contexts of a live dialogue, as the rule library would describe them.
import { openingOf } from "../../src/understanding/readings/training/logs.ts";

export const TODAY = "2027-01-04";

const MIXES = {
  anywhere: ["asked", "asked", "asked", "read-back", "check", "yes-no", "idle", "opening"],
  amid: ["asked", "asked", "asked", "asked", "asked", "after", "read-back"],
};

/** Given the place of the question that an example is about: how many are answered, and which one is asked. */
const PLACES = {
  asked: (at) => ({ answered: at, asked: at }),
  "yes-no": (at) => ({ answered: at, asked: at }),
  preference: (at) => ({ answered: at, asked: at }),
  offer: (at) => ({ answered: at, asked: at }),
  ahead: (at, _, rng) => at > 0 && ((asked) => ({ answered: asked, asked }))(rng.below(at)),
  after: (at, count) => at + 1 < count && { answered: at + 1, asked: at + 1 },
  behind: (at, count, rng) =>
    at + 2 < count && ((asked) => ({ answered: asked, asked }))(at + 2 + rng.below(count - at - 2)),
  check: (at) => ({ answered: at + 1, asked: at, stage: "check" }),
  "read-back": (_, count) => ({ answered: count, stage: "read-back" }),
  opening: () => ({ answered: 0, stage: "opening" }),
  proposal: (at) => ({ answered: at, stage: "proposal" }),
  statement: (at) => ({ answered: at, stage: "statement" }),
  told: (at) => ({ answered: at + 1, stage: "statement" }),
  done: (_, count) => ({ answered: count, stage: "done" }),
  idle: () => ({ answered: 0, stage: "opening" }),
};

export const pickSituation = (names, rng) => ((name) => (MIXES[name] ? rng.pick(MIXES[name]) : name))(rng.pick(names));

/** Undefined if the question cannot be in that situation. `drawValue` draws a value for a question. */
export function contextOf(situation, task, question, drawValue, rng) {
  const { questions } = task;
  const place = PLACES[situation](questions.indexOf(question), questions.length, rng);
  if (
    !place ||
    (situation === "yes-no") !==
      (question.kind === "yes-no" && place.asked === questions.indexOf(question) && !place.stage)
  )
    return undefined;
  if (situation === "idle") return openingOf(undefined, TODAY);
  const { answered, stage = "question" } = place;
  const answers = questions.slice(0, answered).map((each) => ({ question: each.id, value: drawValue(each) }));
  const asked = questions[place.asked];
  const offered =
    situation === "offer"
      ? [0, 1, 2].slice(rng.below(2)).map(() => ({ question: question.id, value: drawValue(question) }))
      : [];
  return {
    ...openingOf(task, TODAY),
    stage,
    prompt: stage === "question" ? asked.ask : "",
    asked: asked ? [asked.id] : [],
    shown: stage === "read-back" ? answers : stage === "check" ? answers.slice(-1) : [],
    offered,
    answers,
    latest: answers.slice(-1).map((answer) => answer.question),
  };
}
