// Features that tell two questions of one kind apart, by comparing the words near a span with each question's words.

import { isConcept } from "../../text/word-classes.ts";
import type { Analysis, Word } from "../analysis/analysis.ts";
import type { Candidate } from "../analysis/candidates.ts";
import { isPreposition } from "../analysis/clauses.ts";
import type { QuestionProfile } from "../analysis/profile.ts";
import { governorOf, REACH, tagAt, wordAt } from "./surroundings.ts";
import type { Emit } from "./templates.ts";

/** An index into `DEGREES`. A word of the question's name counts for more than one in its wording. */
function similarity({ words, names }: QuestionProfile, { stem, tag }: Word): number {
  if (tag[0] === "@") return 0;
  if (names.has(stem)) return 3;
  if (isConcept(tag) && words.has(tag)) return 2;
  return words.has(stem) ? 1 : 0;
}

const DEGREES = ["", "wording", "concept", "name"];

function placeOf(distance: number, isSeparated: boolean): string {
  const side = distance < 0 ? "before" : "after";
  const steps = Math.abs(distance);
  return `${isSeparated ? "parted" : steps === 1 ? "just" : steps <= 3 ? "soon" : "far"}-${side}`;
}

export function similarityFeatures(
  analysis: Analysis,
  candidate: Candidate,
  profile: QuestionProfile,
  sort: string,
  emit: Emit,
): void {
  const { from, to, type } = candidate;
  const { words, task } = analysis;
  const before = governorOf(analysis, from);
  const keys = profile.side ? [profile.side, ...profile.keys] : profile.keys;
  const others = type === "value" ? profile.rivals : task.questions;

  function compare(word: Word, place: string): void {
    if (word.tag !== "OWN" && !isConcept(word.tag)) return;
    const own = similarity(profile, word);
    const best = others.reduce(
      (most, other) => (other === profile ? most : Math.max(most, similarity(other, word))),
      0,
    );
    const template = own >= best ? "like" : "rival-like";
    const degree = own > 0 && own === best ? "shared" : DEGREES[Math.max(own, best)];
    emit(template, place, degree, sort);
    emit(template, place, degree && (degree === "shared" || degree === "wording" ? "weak" : "strong"), type);
  }

  function visit(at: number, distance: number, isSeparated: boolean): void {
    const word = words[at];
    if (word.continues || (isPreposition(word) && at !== before && type !== "naming")) return;
    const place = placeOf(distance, isSeparated);
    compare(word, place);
    if (isSeparated || (profile.rivals.length === 0 && type === "value")) return;
    const side = distance < 0 ? "left" : "right";
    if (isConcept(word.tag) || word.tag === "MY" || word.tag === "THEIR")
      for (const key of keys) emit("key-near", key, word.tag, side);
    if (isConcept(word.tag)) emit("key-near", profile.side, word.tag, place);
    if (isConcept(word.tag) || word.isOffTopic || word.tag === "OWN")
      for (const key of keys) emit("key-near", key, word.word);
  }

  let isSeparated = false;
  for (let at = from - 1; at >= Math.max(0, from - 2 * REACH); at--) {
    isSeparated ||= words[at].tag === `@${sort}`;
    visit(at, Math.min(-1, at - before - 1), isSeparated || at < words[from].clause.from - REACH);
  }
  isSeparated = false;
  for (let at = to; at < Math.min(words.length, to + REACH); at++) {
    isSeparated ||= words[at].tag === `@${sort}` || words[at].clause !== words[to - 1].clause;
    visit(at, at - to + 1, isSeparated);
  }
  // The words inside a span can name its question too: "four guests" may be one mention.
  for (let at = from; at < to; at++) {
    compare(words[at], "inside");
    if (type !== "value") for (const key of keys) emit("key-near", key, words[at].word, type);
  }
  emit("key-before", profile.side, tagAt(analysis, before));
  emit("key-status", profile.side, analysis.asked.length > 0 ? "asking" : "open");
  for (const key of keys) {
    emit("key-status", key, sort, candidate.mention?.form ?? type);
    emit("key-before", key, tagAt(analysis, before), sort);
    emit("key-before", key, wordAt(analysis, before), sort);
    emit("key-after", key, tagAt(analysis, to), sort);
    emit("key-after", key, wordAt(analysis, to), sort);
  }
}
