// Features of the words around a span, which are the same for every question.

import { isCue } from "../../text/word-classes.ts";
import type { Analysis } from "../analysis/analysis.ts";
import type { Candidate } from "../analysis/candidates.ts";
import type { Emit } from "./templates.ts";

/** How many words to either side are looked at. It keeps the cost of a candidate constant. */
export const REACH = 6;
const EDGE = "EDGE";

export const tagAt = ({ words }: Analysis, at: number): string => (at >= 0 && at < words.length ? words[at].tag : EDGE);
export const wordAt = ({ words }: Analysis, at: number): string => (at >= 0 && at < words.length ? words[at].word : "");

/** The index of the word that governs a span: the "from" of "from the station". */
export function governorOf(analysis: Analysis, from: number): number {
  return tagAt(analysis, from - 1) === "ARTICLE" && from > 1 ? from - 2 : from - 1;
}

/** Feature arguments for the words between two spans: their classes if they are few, and any cues and conjunctions. */
export function tagsBetween({ words, tokens }: Analysis, from: number, to: number): string[] {
  if (to - from > 2 * REACH) return ["FAR"];
  const tags = words.slice(from, to).flatMap(({ tag, continues }) => (continues || tag === "ARTICLE" ? [] : [tag]));
  if (tags.length === 0) return [from > 0 && tokens[from - 1].mark ? "COMMA" : "NOTHING"];
  const marked = new Set(tags.filter((tag) => isCue(tag) || tag === "OR" || tag === "SO" || tag === "BECAUSE"));
  return [tags.length <= 2 ? `only+${tags.join("+")}` : "SEVERAL", ...marked];
}

export function surroundingFeatures(
  analysis: Analysis,
  candidate: Candidate,
  sort: string,
  novelty: string,
  emit: Emit,
): void {
  const { from, to, type } = candidate;
  const { words } = analysis;
  const { clause, negator } = words[from];
  const end = words[to - 1].clause.to;
  const before = governorOf(analysis, from);
  const isJoined = before >= clause.from;
  const tagBefore = isJoined ? tagAt(analysis, before) : EDGE;
  const tagAfter = to < end ? tagAt(analysis, to) : EDGE;
  emit("between", sort, tagBefore, tagAfter);
  emit("sort-before", sort, tagBefore);
  emit("sort-after", sort, tagAfter);
  emit("before", tagBefore, type);
  emit("after", tagAfter, type);
  if (isJoined) {
    emit("before", wordAt(analysis, before), type);
    emit("sort-before", sort, wordAt(analysis, before));
    emit("two-before", tagAt(analysis, before - 1), tagBefore, sort);
    emit("two-before", wordAt(analysis, before - 1), wordAt(analysis, before), type);
  }
  if (to < end) {
    emit("after", wordAt(analysis, to), type);
    emit("sort-after", sort, wordAt(analysis, to));
    emit("two-after", tagAfter, tagAt(analysis, to + 1), type);
    emit("two-after", wordAt(analysis, to), wordAt(analysis, to + 1), type);
  }
  for (let at = Math.max(clause.from, from - REACH); at < from; at++) {
    if (!words[at].isOffTopic) emit("left", words[at].word, type);
    if (words[at].continues) continue;
    emit("left", words[at].tag, type, negator ? "negated" : "affirmed");
    emit("sort-left", sort, words[at].tag);
  }
  for (let at = to; at < Math.min(end, to + REACH); at++) {
    const { word, tag, continues, isOffTopic } = words[at];
    if (!isOffTopic) emit("right", word, type);
    if (continues) continue;
    emit("right", tag, type, words[at].negator ? "negated" : "affirmed");
    emit("sort-right", sort, tag);
    const denies = tag === "NOT" || tag === "AVOID" || tag === "WRONG";
    if (denies) emit("denied-after", tag, type, at + 1 < end ? tagAt(analysis, at + 1) : EDGE);
  }
  emit("negated", negator, type);
  emit("negated", negator, sort, novelty);
  if (negator === "NO") emit("negated", negator, sort, analysis.mode);
  if (clause.from < from) emit("opener", tagAt(analysis, clause.from), tagAt(analysis, clause.from + 1), type);
  if (clause.from > 0) emit("last-clause", tagAt(analysis, clause.from - 1), type, isJoined ? "inside" : "first");
  if (end < words.length) {
    emit("next-clause", tagAt(analysis, end), tagAt(analysis, end + 1), type);
    emit("next-clause", tagAt(analysis, end), "anything", type);
  }
}
