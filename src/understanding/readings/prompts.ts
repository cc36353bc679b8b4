// What a recorded system turn did, guessed from its words.

import { argmax } from "../../base/numeric.ts";
import { isConcept } from "../text/word-classes.ts";
import { type Analysis, LIKELY } from "./analysis/analysis.ts";
import type { PlacedMention } from "./analysis/mentions.ts";
import type { QuestionProfile } from "./analysis/profile.ts";
import type { Declared } from "./analysis/wordings.ts";
import type { Emit } from "./features/templates.ts";
import type { Rows, Weights } from "./model/weights.ts";
import type { Answer, Prompt } from "./reading.ts";

const MOST_WORDS = 40;
/** The log odds that a question needs to count as asked beside a likelier one. */
const FURTHER = 1;
/** The words that a check may have beside its value, unless its declared wording has more. */
const AROUND_CHECK = 3;

function askingFeatures(analysis: Analysis, at: number, emit: Emit): void {
  const profile = analysis.task.questions[at];
  const { sort, question, keys, rivals } = profile;
  const isAsking = analysis.words.some(({ clause }) => clause.isQuestion);
  // What comes before the last statement's end is seldom part of the question.
  const start = analysis.tokens.findLastIndex(
    ({ mark }, place) => mark === "." && place < analysis.tokens.length - 1 && !analysis.words[place].clause.isQuestion,
  );
  const words = analysis.words.filter(({ clause }, place) => clause.isQuestion || place > start).slice(-MOST_WORDS);
  const standing = analysis.held.has(question.id) ? "answered" : "unanswered";
  const isMentioned = analysis.mentions[at].some(({ mass }) => mass >= LIKELY);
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
      rivals.every((rival) => analysis.held.has(rival.question.id)) ? "last" : "rivalled",
    );
  for (const { word, tag, stem } of new Map(words.map((each) => [each.stem, each])).values()) {
    const has = ({ words: own }: QuestionProfile): boolean => own.has(stem) || (isConcept(tag) && own.has(tag));
    emit("prompt-word", sort, word);
    emit("prompt-word", standing, tag);
    if (has(profile))
      emit("prompt-like", rivals.some(has) ? "shared" : "own", profile.names.has(stem) ? "name" : "wording", tag);
    else if (analysis.task.questions.some(has)) emit("prompt-like", rivals.some(has) ? "rival" : "other", tag);
    for (const key of keys) emit("prompt-word", key, word, "key");
    emit("prompt-word", profile.side, tag, sort);
    for (const key of profile.concepts) emit("prompt-word", key, tag, sort);
  }
}

/** For each of the task's questions, the features for deciding whether the prompt asks it. */
export function askingRows(analysis: Analysis, weights: Weights): Rows[] {
  return analysis.task.questions.map((_, at) => weights.rowsOf("single", (emit) => askingFeatures(analysis, at, emit)));
}

function guessAsked(analysis: Analysis, weights: Weights): string[] {
  const scores = new Float64Array(analysis.task.questions.length);
  askingRows(analysis, weights).forEach((rows, at) => {
    weights.addTo(scores, at, rows, 1);
  });
  // "You are going to Tulsa" asks nothing, although "Please tell me where" does.
  if (!analysis.words.some(({ clause }) => clause.isQuestion)) {
    analysis.task.questions.forEach(({ sort }, at) => {
      if (sort === "yes-no" || statedIn(analysis, at).length > 0) scores[at] = Number.NEGATIVE_INFINITY;
    });
  }
  const best = argmax(scores);
  return analysis.task.questions
    .filter((_, at) => scores[at] > (at === best ? 0 : FURTHER))
    .map(({ question }) => question.id);
}

/** The values that a prompt plainly states for a question, in order. */
export function statedIn(analysis: Analysis, at: number): string[] {
  const isPlain = ({ probability, from, to }: PlacedMention): boolean =>
    probability >= LIKELY &&
    analysis.covers[from]?.from === from &&
    analysis.covers[from].to === to &&
    !analysis.words[from].negator;
  return [...new Set(analysis.mentions[at].filter(isPlain).flatMap(({ value }) => value ?? []))];
}

/** A check must be a question with one value and few other words, since its wording alone matches many turns. */
export function checkIn(analysis: Analysis, question: string): Prompt | undefined {
  const at = analysis.task.questions.findIndex((profile) => profile.question.id === question);
  const [value, other] = statedIn(analysis, at);
  const mention = analysis.mentions[at].find((each) => each.value === value);
  const clause = mention && analysis.words[mention.from].clause;
  if (value === undefined || other !== undefined || !mention || !clause?.isQuestion) return undefined;
  const own = analysis.task.questions[at].question.wordings.get("check")?.split(" ").length ?? 0;
  if (analysis.words.length - clause.from - (mention.to - mention.from) > Math.max(own, AROUND_CHECK)) return undefined;
  return { stage: "check", asked: [], shown: [{ question, value }], offered: [] };
}

/** "Your balance is $90" has an amount, and says nothing of the one to transfer. Nor does an address change the city. */
function isAbout(analysis: Analysis, at: number): boolean {
  const { question, sort, words: own } = analysis.task.questions[at];
  if (analysis.words.some(({ clause }) => clause.isQuestion)) return true;
  // A system says a time as one, so "the best one" and "#1200" are no times.
  if (analysis.mentions[at].every(({ form }) => form === "bare-hour")) return false;
  if (analysis.words.some(({ stem }) => own.has(stem))) return true;
  return sort !== "money" && !analysis.held.has(question.id);
}

/** `analysis` is of the system's turn. Whatever `known` does not give is guessed. */
export function promptOf(analysis: Analysis, weights: Weights, known: Partial<Declared>): Prompt {
  const { asked = guessAsked(analysis, weights) } = known;
  const shown: Answer[] = [];
  const offered: Answer[] = [];
  analysis.task.questions.forEach(({ question: { id: question }, sort, rivals }, at) => {
    const values = statedIn(analysis, at);
    const held = values.filter((value) => analysis.held.get(question)?.includes(value));
    if (asked.includes(question) && values.length > 1) offered.push(...values.map((value) => ({ question, value })));
    else if (held.length > 0) shown.push(...held.map((value) => ({ question, value })));
    // A number could count anything, and a value that two questions could take is not placed.
    else if (values.length === 1 && rivals.length === 0 && sort !== "number" && isAbout(analysis, at))
      shown.push({ question, value: values[0] });
  });
  const isAsking = analysis.words.some(({ clause }) => clause.isQuestion);
  const confirms = shown.length > 0 && (analysis.cues.includes("RIGHT") || analysis.cues.includes("PROCEED"));
  if (!known.asked && !confirms && shown.length === 1) {
    const check = checkIn(analysis, shown[0].question);
    if (check) return check;
  }
  const stage = asked.length > 0 ? "question" : confirms ? "read-back" : isAsking ? "proposal" : "statement";
  return { stage: known.stage ?? stage, asked, shown, offered };
}
