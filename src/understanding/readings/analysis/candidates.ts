// The spans of an utterance that may be about a question, and the moves that each could make.

import { isConcept, isPosition } from "../../text/word-classes.ts";
import type { Move } from "../reading.ts";
import { type Analysis, LIKELY, type Word } from "./analysis.ts";
import { isPreposition } from "./clauses.ts";
import type { PlacedMention } from "./mentions.ts";
import type { QuestionProfile } from "./profile.ts";

export const ROLES = ["answer", "refuse", "ask", "change"] as const;
export type Role = (typeof ROLES)[number];

export interface Candidate {
  /** A value, a word of indifference, the question's name, a position, or a value that only the system has said. */
  readonly type: "value" | "any" | "naming" | "position" | "shown";
  /** Word indices. `to` is exclusive. */
  readonly from: number;
  readonly to: number;
  /** A position belongs to no question. */
  readonly profile?: QuestionProfile;
  readonly value?: string;
  readonly mention?: PlacedMention;
  /** All mentions of the same question, in order. */
  readonly siblings?: readonly PlacedMention[];
  readonly moves: Readonly<Partial<Record<Role, Move>>>;
}

const POSITIONS: Readonly<Record<string, number>> = { FIRST: 1, SECOND: 2, THIRD: 3, FOURTH: 4, LAST: -1 };

const AGAINST = new Set(["NO", "NOT", "WRONG", "EXCEPT", "AVOID", "INSTEAD", "CHANGE", "CANCEL", "UNDO", "SKIP"]);

/** A refusal clears an answer and rules a value out, so it needs a negative cue word. */
export const mayRefuse = ({ cues }: Analysis): boolean => cues.some((cue) => AGAINST.has(cue));

export function isShown({ context }: Analysis, question: string, value: string | undefined): boolean {
  return context.shown.some((shown) => shown.question === question && shown.value === value);
}

const INDIVISIBLE = ["PEOPLE", "CHILDREN"];

function isInRange({ question, sort, words }: QuestionProfile, value: string): boolean {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = question;
  const isSplit = sort === "number" && Number(value) % 1 > 0 && INDIVISIBLE.some((concept) => words.has(concept));
  return !(Number(value) < min || Number(value) > max || isSplit);
}

function valueMoves(analysis: Analysis, profile: QuestionProfile, mention: PlacedMention): Candidate["moves"] {
  const { value, problem, from, to } = mention;
  const { id } = profile.question;
  // "The deposit is $20." "Twenty, okay." repeats what was said, and gives nothing.
  if (analysis.mode === "statement" && analysis.fragment === "RepAck" && !isShown(analysis, id, value)) return {};
  if (value === undefined) return { answer: { type: "unusable", question: id, problem: problem ?? "vague" } };
  if (!isInRange(profile, value)) return { answer: { type: "unusable", question: id, problem: "out-of-range" } };
  const isHeld = analysis.held.get(id)?.includes(value);
  const isEchoed = analysis.words[to - 1].clause.isQuestion && (isHeld || isShown(analysis, id, value));
  // A bare "Boston?" about an answer that stands can only query it.
  const isQuery = isEchoed && isHeld && to - from === analysis.words.length && !analysis.asked.includes(id);
  return {
    answer: isQuery ? undefined : { type: "answer", question: id, value },
    refuse: mayRefuse(analysis) ? { type: "refuse", question: id, value } : undefined,
    ask: isEchoed ? { type: "ask", question: id, value } : undefined,
  };
}

/** Calls `visit` for each longest run of words that pass the test, inside one clause. */
function eachRun(
  words: readonly Word[],
  test: (word: Word) => boolean,
  visit: (from: number, to: number) => void,
): void {
  for (let from = 0; from < words.length; from++) {
    if (!test(words[from])) continue;
    let to = from + 1;
    while (to < words[from].clause.to && test(words[to])) to++;
    visit(from, to);
    from = to - 1;
  }
}

/** Whether a bare "whatever" may answer this question. It does not overwrite the answer to one that was not asked. */
function takesBareAny({ mode, asked, held }: Analysis, { question: { id, premise } }: QuestionProfile): boolean {
  if (mode === "yes-no") return premise?.question === asked[0];
  return mode !== "question" || asked.includes(id) || !held.has(id);
}

/** Whether users call the question by this word, or by another of its class. */
export function namesQuestion(word: Word, { names }: QuestionProfile): boolean {
  return !isPreposition(word) && (names.has(word.stem) || (isConcept(word.tag) && names.has(word.tag)));
}

function addNamings(analysis: Analysis, profile: QuestionProfile, candidates: Candidate[]): void {
  const { words, cues, asked, held } = analysis;
  const question = profile.question.id;
  const names = (word: Word): boolean => word.tag[0] !== "@" && namesQuestion(word, profile);
  const any: Move = { type: "answer", question, value: "any" };
  let isNamed = false;
  eachRun(words, names, (from, to) => {
    isNamed = true;
    const ask: Move | undefined =
      words[from].clause.isQuestion || cues.includes("REPEAT") || words[words[from].clause.from].tag === "SAY"
        ? { type: "ask", question }
        : undefined;
    const change: Move | undefined = held.has(question) ? { type: "change", question } : undefined;
    if (profile.sort === "yes-no") {
      const [answer, refuse] = ["yes", "no"].map((value): Move => ({ type: "answer", question, value }));
      candidates.push({ type: "value", from, to, profile, value: "yes", moves: { answer, refuse, ask, change } });
    } else if (ask || change || cues.includes("ANY")) {
      const answer = cues.includes("ANY") ? any : undefined;
      candidates.push({ type: "naming", from, to, profile, moves: { answer, ask, change } });
    }
  });
  if (profile.sort === "yes-no") return;
  if (analysis.isPolar && analysis.mode === "question" && asked.includes(question) && words[0].tag === "NO") {
    candidates.push({ type: "any", from: 0, to: 1, profile, value: "any", moves: { answer: any } });
  }
  if (!cues.includes("ANY") || (isNamed && !asked.includes(question)) || !takesBareAny(analysis, profile)) return;
  const isAny = ({ tag }: Word): boolean => tag === "ANY";
  eachRun(words, isAny, (from, to) =>
    candidates.push({ type: "any", from, to, profile, value: "any", moves: { answer: any } }),
  );
}

function positionOf(tag: string, values: readonly string[]): number | undefined {
  if (tag === "MIDDLE") return values.length === 3 ? 2 : undefined;
  if (tag !== "EARLIER" && tag !== "LATER") return POSITIONS[tag] > values.length ? undefined : POSITIONS[tag];
  // Dates and times sort as text. Other values are taken to be offered in order of time.
  const isTimed = values.every((value) => /^\d\d(?::|\d\d-)/.test(value));
  const place = values.indexOf((isTimed ? values.toSorted() : values).at(tag === "LATER" ? -1 : 0) as string);
  return place === values.length - 1 ? -1 : place + 1;
}

/** `listed` gives the values that the asked question itself named, as in "Small, medium or large?". */
function addPositions(analysis: Analysis, listed: () => readonly string[], candidates: Candidate[]): void {
  const { words, context, asked } = analysis;
  const isOffered = context.offered.length > 0 || context.offeredTasks.length > 0;
  words.forEach(({ plainTag: tag }, from) => {
    if (!isPosition(tag) || words[from - 1]?.plainTag === tag) return;
    const offered = context.offered.length > 0 ? context.offered.map(({ value }) => value) : context.offeredTasks;
    const values = isOffered ? offered : listed();
    const position = values.length > 1 ? positionOf(tag, values) : undefined;
    if (position === undefined) return;
    let to = from + 1;
    while (words[to]?.plainTag === tag) to++;
    const value = values.at(position > 0 ? position - 1 : position) as string;
    const answer: Move = isOffered ? { type: "pick", position } : { type: "answer", question: asked[0], value };
    candidates.push({ type: "position", from, to, moves: { answer } });
  });
}

/** "The return date" and "change the destination" are about those questions, though a yes-no one shares a word with them. */
function isBorrowedName(
  { cues, asked }: Analysis,
  { profile, from, to }: Candidate,
  all: readonly Candidate[],
): boolean {
  if (profile?.sort !== "yes-no" || asked.includes(profile.question.id)) return false;
  const corrects = cues.includes("CHANGE") || cues.includes("WRONG");
  return all.some(
    (other) =>
      other.type === "naming" &&
      other.from <= from &&
      other.to >= to &&
      (corrects || other.to - other.from > to - from),
  );
}

/** In order of their first words. */
export function candidatesOf(analysis: Analysis, listed: () => readonly string[]): Candidate[] {
  const candidates: Candidate[] = [];
  analysis.task.questions.forEach((profile, at) => {
    const { id } = profile.question;
    const siblings = analysis.mentions[at];
    for (const mention of siblings) {
      const { from, to, value } = mention;
      candidates.push({
        type: "value",
        from,
        to,
        profile,
        value,
        mention,
        siblings,
        moves: valueMoves(analysis, profile, mention),
      });
    }
    addNamings(analysis, profile, candidates);
    if (analysis.mode !== "proposal" || siblings.some(({ mass }) => mass >= LIKELY)) return;
    for (const { question, value } of analysis.context.shown) {
      if (question !== id || analysis.held.get(id)?.includes(value)) continue;
      candidates.push({
        type: "shown",
        from: 0,
        to: 0,
        profile,
        value,
        moves: { answer: { type: "answer", question, value } },
      });
    }
  });
  addPositions(analysis, listed, candidates);
  return candidates
    .filter((each) => !isBorrowedName(analysis, each, candidates))
    .sort((a, b) => a.from - b.from || a.to - b.to);
}
