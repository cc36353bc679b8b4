// The words around a stretch, whatever question it is for.

import { isCue } from "../../text/word-classes.ts";
import type { Candidate } from "../scene/candidates.ts";
import type { Scene } from "../scene/scene.ts";
import type { Emit } from "./templates.ts";

/** How many words to either side are looked at. It keeps the cost of a candidate constant. */
export const REACH = 6;
const EDGE = "EDGE";

export const tagAt = ({ words }: Scene, at: number): string => (at >= 0 && at < words.length ? words[at].tag : EDGE);
export const wordAt = ({ words }: Scene, at: number): string => (at >= 0 && at < words.length ? words[at].word : "");

/** The place of the word that governs a stretch: the "from" of "from the station". */
export function governorOf(scene: Scene, from: number): number {
  return tagAt(scene, from - 1) === "ARTICLE" && from > 1 ? from - 2 : from - 1;
}

/** A short gap is named by its classes in a row, and any gap by its cues and conjunctions. */
export function tagsBetween({ words, tokens }: Scene, from: number, to: number): string[] {
  if (to - from > 2 * REACH) return ["FAR"];
  const tags = words.slice(from, to).flatMap(({ tag, continues }) => (continues || tag === "ARTICLE" ? [] : [tag]));
  if (tags.length === 0) return [from > 0 && tokens[from - 1].mark ? "COMMA" : "NOTHING"];
  const marked = new Set(tags.filter((tag) => isCue(tag) || tag === "OR" || tag === "SO" || tag === "BECAUSE"));
  return [tags.length <= 2 ? `only+${tags.join("+")}` : "SEVERAL", ...marked];
}

export function surroundingFeatures(
  scene: Scene,
  candidate: Candidate,
  sort: string,
  novelty: string,
  emit: Emit,
): void {
  const { from, to, type } = candidate;
  const { words } = scene;
  const { clause, negator } = words[from];
  const end = words[to - 1].clause.to;
  const before = governorOf(scene, from);
  const isJoined = before >= clause.from;
  const tagBefore = isJoined ? tagAt(scene, before) : EDGE;
  const tagAfter = to < end ? tagAt(scene, to) : EDGE;
  emit("between", sort, tagBefore, tagAfter);
  emit("sort-before", sort, tagBefore);
  emit("sort-after", sort, tagAfter);
  emit("before", tagBefore, type);
  emit("after", tagAfter, type);
  if (isJoined) {
    emit("before", wordAt(scene, before), type);
    emit("sort-before", sort, wordAt(scene, before));
    emit("two-before", tagAt(scene, before - 1), tagBefore, sort);
    emit("two-before", wordAt(scene, before - 1), wordAt(scene, before), type);
  }
  if (to < end) {
    emit("after", wordAt(scene, to), type);
    emit("sort-after", sort, wordAt(scene, to));
    emit("two-after", tagAfter, tagAt(scene, to + 1), type);
    emit("two-after", wordAt(scene, to), wordAt(scene, to + 1), type);
  }
  for (let at = Math.max(clause.from, from - REACH); at < from; at++) {
    if (!words[at].isStrange) emit("left", words[at].word, type);
    if (words[at].continues) continue;
    emit("left", words[at].tag, type, negator ? "negated" : "affirmed");
    emit("sort-left", sort, words[at].tag);
  }
  for (let at = to; at < Math.min(end, to + REACH); at++) {
    const { word, tag, continues, isStrange } = words[at];
    if (!isStrange) emit("right", word, type);
    if (continues) continue;
    emit("right", tag, type, words[at].negator ? "negated" : "affirmed");
    emit("sort-right", sort, tag);
    const denies = tag === "NOT" || tag === "AVOID" || tag === "WRONG";
    if (denies) emit("denied-after", tag, type, at + 1 < end ? tagAt(scene, at + 1) : EDGE);
  }
  emit("negated", negator, type);
  emit("negated", negator, sort, novelty);
  if (negator === "NO") emit("negated", negator, sort, scene.mode);
  if (clause.from < from) emit("opener", tagAt(scene, clause.from), tagAt(scene, clause.from + 1), type);
  if (clause.from > 0) emit("last-clause", tagAt(scene, clause.from - 1), type, isJoined ? "inside" : "first");
  if (end < words.length) {
    emit("next-clause", tagAt(scene, end), tagAt(scene, end + 1), type);
    emit("next-clause", tagAt(scene, end), "anything", type);
  }
}
