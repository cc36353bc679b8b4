// The features of a candidate: a span of words, taken as a move about one question.
import { isContentClass, isGrammar, isPosition } from "../../text/word-classes.ts";
import { type Analysis, LIKELY } from "../analysis/analysis.ts";
import { type Candidate, isShown } from "../analysis/candidates.ts";
import type { QuestionProfile } from "../analysis/profile.ts";
import { similarityFeatures } from "./similarity.ts";
import { REACH, surroundingFeatures, tagAt, tagsBetween } from "./surroundings.ts";
import { amount, type Emit } from "./templates.ts";

export function statusOf({ asked, mode }: Analysis, { question, rivals }: QuestionProfile): string {
  if (asked.includes(question.id))
    return mode === "check" ? "is-checked" : asked.length > 1 ? "is-among-those-asked" : "is-asked";
  if (asked.length === 0) return `is-open-at-${mode}`;
  return rivals.some((rival) => asked.includes(rival.question.id)) ? "has-a-rival-asked" : "is-not-asked";
}

export function noveltyOf({ held }: Analysis, { profile, value }: Candidate): string {
  const answers = profile && held.get(profile.question.id);
  if (!answers) return "is-new";
  return answers.includes(value as string) ? "is-held" : profile.question.many ? "adds" : "differs";
}

const tenths = (probability: number): string => String(Math.min(10, Math.round(probability * 10)));

function offTopicWords({ words }: Analysis, { from, to }: Candidate, start: number, end: number): string {
  let count = 0;
  for (let at = Math.max(start, from - 4 * REACH); at < Math.min(end, to + 4 * REACH); at++) {
    if ((at < from || at >= to) && words[at].isOffTopic) count++;
  }
  return amount(count);
}

/** What the kind says of the mention, and how it stands to other mentions. */
function mentionFeatures(analysis: Analysis, candidate: Candidate, status: string, emit: Emit): void {
  const { mention, siblings = [], from, to, moves } = candidate;
  if (!mention) return;
  const { sort, form, mass, probability } = mention;
  const { words, tokens, covers } = analysis;
  const expected = analysis.asked.includes(candidate.profile?.question.id as string) ? "expected" : "unexpected";
  emit("form", sort, form);
  emit("form-status", sort, form, status);
  emit("mass", sort, tenths(mass), expected);
  if (probability < mass) emit("share", sort, tenths(probability / mass));
  if (moves.answer?.type === "unusable") emit("usable", sort, moves.answer.problem, expected);
  const inside = words.slice(from, Math.min(to, from + 4));
  const isOpen = sort === "name" || sort === "place" || sort === "list";
  for (const { plainTag, stem } of inside) {
    emit("said", sort, plainTag, inside.length > 1 ? "in-part" : "alone");
    if (analysis.hasWords && (isOpen || (inside.length === 1 && plainTag !== "NUMERAL"))) emit("said", sort, stem);
  }
  if (sort === "list")
    emit("said", sort, amount(inside.filter(({ plainTag }) => isContentClass(plainTag)).length), expected);
  if (isOpen && !inside.some(({ plainTag }) => isContentClass(plainTag)))
    emit("said", sort, "everyday-words", expected);
  if (isOpen) {
    const isLower = tokens[from].text[0] === tokens[from].word[0];
    const isDeclaredLower = sort === "list" && mention.value?.[0] === mention.value?.[0].toLowerCase();
    emit(
      "cased",
      sort,
      isDeclaredLower ? "plain" : isLower ? "in-lower-case" : "capitalised",
      to - from > 1 ? "phrase" : "word",
    );
  }
  // The name Will and the film "It" are mostly just words of their sentence.
  if (sort === "list" && inside.every(({ plainTag }) => isGrammar(plainTag) || plainTag === "TO")) {
    const isCapitalised = from > words[from].clause.from && tokens[from].text[0] !== tokens[from].word[0];
    emit("said", "grammar-words", isCapitalised ? "capitalised" : "plain", expected);
    emit("said", "grammar-words", "before", tagAt(analysis, to));
    emit("said", "grammar-words", "after", tagAt(analysis, from - 1));
  }
  const cover = covers[from];
  if (cover && cover.to - cover.from > to - from) emit("inside", sort, cover.sort, expected);
  else if (cover && cover.sort !== sort) emit("inside", sort, cover.sort, `equal-${expected}`);
  const likely = siblings.filter((other) => other.mass >= LIKELY && other.value !== mention.value);
  const earlier = likely.findLast((other) => other.to <= from);
  const later = likely.find((other) => other.from >= to);
  const rivalled = candidate.profile?.rivals.length ? "rivals" : "sole";
  if (earlier) for (const tag of tagsBetween(analysis, earlier.to, from)) emit("sibling", "earlier", tag, rivalled);
  if (later) for (const tag of tagsBetween(analysis, to, later.from)) emit("sibling", "later", tag, rivalled);
}

/** How the dialogue so far bears on the question. */
function dialogueFeatures(
  analysis: Analysis,
  candidate: Candidate,
  profile: QuestionProfile,
  sort: string,
  emit: Emit,
): void {
  const { context, held } = analysis;
  const { value } = candidate;
  const { id } = profile.question;
  const novelty = noveltyOf(analysis, candidate);
  if (context.offered.length > 0 && candidate.type === "value") {
    const isOffered = context.offered.some((offered) => offered.value === value);
    const isOrdinal =
      isPosition(analysis.words[candidate.to - 1].plainTag) || isPosition(analysis.words[candidate.from].plainTag);
    emit("offered", isOffered ? "is-on-offer" : "is-not-on-offer", isOrdinal ? "ordinal" : "plain");
  }
  if (context.latest.includes(id)) {
    const corrects = analysis.cues.some(
      (cue) => cue === "INSTEAD" || cue === "NO" || cue === "SORRY" || cue === "CHANGE",
    );
    emit("latest", novelty, corrects ? "corrected" : "plain", profile.rivals.length > 0 ? "rivals" : "sole");
  }
  if (isShown(analysis, id, value)) emit("shown", "this-value", sort, analysis.mode);
  else if (context.shown.some(({ question }) => question === id)) emit("shown", "another-value", sort, analysis.mode);
  for (const rival of profile.rivals.slice(0, 3)) {
    const [other] = held.get(rival.question.id) ?? [];
    const standing = other === undefined ? "is-unanswered" : other === value ? "has-this-value" : "is-answered";
    emit("rival-held", standing, sort, novelty);
    emit("rival-held", standing, profile.side, novelty);
    if (other === undefined || value === undefined || (sort !== "date" && sort !== "time")) continue;
    const order = value < other ? "before" : "after";
    emit("key-order", profile.side, order);
  }
}

/** "Any" may be a mere article, as in "any other flights", while "I don't mind" seldom is anything else. */
function indifferenceFeatures({ words }: Analysis, { type, from }: Candidate, status: string, emit: Emit): void {
  let start = type === "any" ? from : -1;
  for (let step = 1; step <= 2 * REACH && start < 0; step++)
    start = [from - step, from + step].find((at) => words[at]?.tag === "ANY") ?? -1;
  if (start < 0) return;
  while (words[start].continues) start--;
  const { word, tag, clause, negator } = words[start];
  const said = tag !== "ANY" ? tag : words[start + 1]?.continues ? "a-phrase" : word || tag;
  emit("said", type, said, status);
  emit("said", type, said, clause !== words[from].clause ? "apart" : start < from ? "before" : "after");
  emit("said", type, said, negator ? "negated" : clause.isQuestion ? "asking" : "telling");
}

export function candidateFeatures(analysis: Analysis, candidate: Candidate, emit: Emit): void {
  const { type, profile, from, to } = candidate;
  const { words, cues } = analysis;
  const sort = type === "value" ? (profile?.sort as string) : type;
  const status = profile ? statusOf(analysis, profile) : "is-asked";
  const novelty = noveltyOf(analysis, candidate);
  emit("sort-status", sort, status, novelty);
  emit("fragment", analysis.fragment, type, novelty);
  for (const cue of cues) emit("cue", cue, type, type === "value" ? novelty : status);
  if (type === "shown") {
    for (const key of profile?.keys ?? []) emit("key-status", key, sort);
    emit("opener", tagAt(analysis, 0), tagAt(analysis, 1), sort);
    return;
  }
  const { clause } = words[from];
  const inClause = offTopicWords(analysis, candidate, clause.from, clause.to);
  if (type === "value") {
    emit("status", status, novelty);
    emit("strange-clause", inClause, status, novelty);
    emit("strange-rest", offTopicWords(analysis, candidate, 0, words.length), status, novelty);
    emit("status-before", sort, tagAt(analysis, from - 1), status);
    emit("status-after", sort, tagAt(analysis, to), status);
    if (clause.isQuestion) emit("questioned", status, novelty, tagAt(analysis, clause.from));
  }
  emit("sort-strange", sort, inClause);
  if (type === "any" || (type === "naming" && cues.includes("ANY")))
    indifferenceFeatures(analysis, candidate, status, emit);
  if (to - from === words.length) emit("alone", sort, status, clause.isQuestion ? "asking" : "telling");
  if (clause.isQuestion) emit("questioned", sort, novelty);
  mentionFeatures(analysis, candidate, status, emit);
  surroundingFeatures(analysis, candidate, sort, novelty, emit);
  if (!profile) return;
  dialogueFeatures(analysis, candidate, profile, sort, emit);
  similarityFeatures(analysis, candidate, profile, sort, emit);
}
