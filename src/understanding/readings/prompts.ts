// What a recorded system turn did, guessed from its words.

import { argmax } from "../../base/numeric.ts";
import { isConcept } from "../text/word-classes.ts";
import type { Emit } from "./features/templates.ts";
import type { Rows, Weights } from "./model/weights.ts";
import type { Answer, Prompt } from "./reading.ts";
import type { Placed } from "./scene/mentions.ts";
import type { QuestionProfile } from "./scene/profile.ts";
import { LIKELY, type Scene } from "./scene/scene.ts";
import type { Declared } from "./scene/wordings.ts";

const MOST_WORDS = 40;
/** The log odds that a question needs to count as asked beside a likelier one. */
const FURTHER = 1;
/** The words that a check may have beside its value, unless its declared wording has more. */
const AROUND_CHECK = 3;

function askingFeatures(scene: Scene, at: number, emit: Emit): void {
  const profile = scene.task.questions[at];
  const { sort, question, keys, rivals } = profile;
  const isAsking = scene.words.some(({ clause }) => clause.isQuestion);
  // What comes before the last statement's end is seldom part of the question.
  const start = scene.tokens.findLastIndex(
    ({ mark }, place) => mark === "." && place < scene.tokens.length - 1 && !scene.words[place].clause.isQuestion,
  );
  const words = scene.words.filter(({ clause }, place) => clause.isQuestion || place > start).slice(-MOST_WORDS);
  const standing = scene.held.has(question.id) ? "answered" : "unanswered";
  const isMentioned = scene.mentions[at].some(({ mass }) => mass >= LIKELY);
  emit("prompt-sort", "any", standing);
  emit(
    "prompt-sort",
    "any",
    words.some(({ stem, tag }) => profile.words.has(stem) || profile.words.has(tag)) ? "like" : "unlike",
  );
  emit("prompt-sort", sort, standing, isAsking ? "asking" : "telling");
  emit("prompt-sort", sort, standing, isMentioned ? "mentioned" : "unmentioned");
  emit("prompt-sort", profile.side, standing);
  if (rivals.length > 0)
    emit(
      "prompt-sort",
      sort,
      standing,
      rivals.every((rival) => scene.held.has(rival.question.id)) ? "last" : "rivalled",
    );
  for (const { word, tag, stem } of new Map(words.map((each) => [each.stem, each])).values()) {
    const has = ({ words: own }: QuestionProfile): boolean => own.has(stem) || (isConcept(tag) && own.has(tag));
    emit("prompt-word", sort, word);
    emit("prompt-word", standing, tag);
    if (has(profile))
      emit("prompt-like", rivals.some(has) ? "shared" : "own", profile.names.has(stem) ? "name" : "wording", tag);
    else if (scene.task.questions.some(has)) emit("prompt-like", rivals.some(has) ? "rival" : "other", tag);
    for (const key of keys) emit("prompt-word", key, word, "key");
    emit("prompt-word", profile.side, tag, sort);
    for (const key of profile.concepts) emit("prompt-word", key, tag, sort);
  }
}

/** For each of the task's questions, the features of the prompt's asking it. */
export function askingRows(scene: Scene, weights: Weights): Rows[] {
  return scene.task.questions.map((_, at) => weights.rowsOf("single", (emit) => askingFeatures(scene, at, emit)));
}

function guessAsked(scene: Scene, weights: Weights): string[] {
  const scores = new Float64Array(scene.task.questions.length);
  askingRows(scene, weights).forEach((rows, at) => {
    weights.addTo(scores, at, rows, 1);
  });
  // "You are going to Tulsa" asks nothing, although "Please tell me where" does.
  if (!scene.words.some(({ clause }) => clause.isQuestion)) {
    scene.task.questions.forEach(({ sort }, at) => {
      if (sort === "yes-no" || statedIn(scene, at).length > 0) scores[at] = Number.NEGATIVE_INFINITY;
    });
  }
  const best = argmax(scores);
  return scene.task.questions
    .filter((_, at) => scores[at] > (at === best ? 0 : FURTHER))
    .map(({ question }) => question.id);
}

/** The values that a prompt plainly states for a question, in order. */
export function statedIn(scene: Scene, at: number): string[] {
  const isPlain = ({ probability, from, to }: Placed): boolean =>
    probability >= LIKELY &&
    scene.covers[from]?.from === from &&
    scene.covers[from].to === to &&
    !scene.words[from].negator;
  return [...new Set(scene.mentions[at].filter(isPlain).flatMap(({ value }) => value ?? []))];
}

/** A check is a question that ends in one value, and has only a few words before it. Many a turn merely has those words. */
export function checkIn(scene: Scene, question: string): Prompt | undefined {
  const at = scene.task.questions.findIndex((profile) => profile.question.id === question);
  const [value, other] = statedIn(scene, at);
  const mention = scene.mentions[at].find((each) => each.value === value);
  const clause = mention && scene.words[mention.from].clause;
  if (value === undefined || other !== undefined || !mention || !clause?.isQuestion) return undefined;
  const own = scene.task.questions[at].question.wordings.get("check")?.split(" ").length ?? 0;
  if (scene.words.length - clause.from - (mention.to - mention.from) > Math.max(own, AROUND_CHECK)) return undefined;
  return { stage: "check", asked: [], shown: [{ question, value }], offered: [] };
}

/** "Your balance is $90" has an amount, and says nothing of the one to transfer. Nor does an address change the city. */
function isAbout(scene: Scene, at: number): boolean {
  const { question, sort, words: own } = scene.task.questions[at];
  if (scene.words.some(({ clause }) => clause.isQuestion)) return true;
  // A system says a time as one, so "the best one" and "#1200" are no times.
  if (scene.mentions[at].every(({ form }) => form === "bare-hour")) return false;
  if (scene.words.some(({ stem }) => own.has(stem))) return true;
  return sort !== "money" && !scene.held.has(question.id);
}

/** `scene` is that of the system's words. What is not `known` of them is guessed. */
export function promptOf(scene: Scene, weights: Weights, known: Partial<Declared>): Prompt {
  const { asked = guessAsked(scene, weights) } = known;
  const shown: Answer[] = [];
  const offered: Answer[] = [];
  scene.task.questions.forEach(({ question: { id: question }, sort, rivals }, at) => {
    const values = statedIn(scene, at);
    const held = values.filter((value) => scene.held.get(question)?.includes(value));
    if (asked.includes(question) && values.length > 1) offered.push(...values.map((value) => ({ question, value })));
    else if (held.length > 0) shown.push(...held.map((value) => ({ question, value })));
    // A number could count anything, and a value that two questions could take is not placed.
    else if (values.length === 1 && rivals.length === 0 && sort !== "number" && isAbout(scene, at))
      shown.push({ question, value: values[0] });
  });
  const isAsking = scene.words.some(({ clause }) => clause.isQuestion);
  const confirms = shown.length > 0 && (scene.cues.includes("RIGHT") || scene.cues.includes("PROCEED"));
  if (!known.asked && !confirms && shown.length === 1) {
    const check = checkIn(scene, shown[0].question);
    if (check) return check;
  }
  const stage = asked.length > 0 ? "question" : confirms ? "read-back" : isAsking ? "proposal" : "statement";
  return { stage: known.stage ?? stage, asked, shown, offered };
}
