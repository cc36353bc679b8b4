// What tells two questions of one kind apart: the words near a stretch, set against each question's own.

import { isConcept } from "../../text/word-classes.ts";
import type { Candidate } from "../scene/candidates.ts";
import type { QuestionProfile } from "../scene/profile.ts";
import type { Scene, Word } from "../scene/scene.ts";
import { governorOf, REACH, tagAt, wordAt } from "./surroundings.ts";
import type { Emit } from "./templates.ts";

/** These say something only right before a value. */
const isPreposition = ({ tag, word }: Word): boolean => (tag === "TO" || tag === "FROM") && word.length <= 4;

function likeness({ words }: QuestionProfile, word: Word): string {
  if (word.tag[0] === "@") return "";
  return words.has(word.stem) ? "word" : isConcept(word.tag) && words.has(word.tag) ? "concept" : "";
}

function placeOf(distance: number, isParted: boolean): string {
  const side = distance < 0 ? "before" : "after";
  const steps = Math.abs(distance);
  return `${isParted ? "parted" : steps === 1 ? "just" : steps <= 3 ? "soon" : "far"}-${side}`;
}

export function likenessFeatures(
  scene: Scene,
  candidate: Candidate,
  profile: QuestionProfile,
  sort: string,
  emit: Emit,
): void {
  const { from, to, type } = candidate;
  const { words, task } = scene;
  const before = governorOf(scene, from);
  const keys = profile.side ? [profile.side, ...profile.keys] : profile.keys;
  const others = type === "value" ? profile.rivals : task.questions;

  function visit(at: number, distance: number, isParted: boolean): void {
    const word = words[at];
    if (word.continues || (isPreposition(word) && at !== before && type !== "naming")) return;
    const place = placeOf(distance, isParted);
    const own = likeness(profile, word);
    const isRivals = others.some((other) => other !== profile && likeness(other, word) >= (own || "concept"));
    if (own) emit("like", place, isRivals ? "shared" : own, sort);
    if (own && !isRivals) emit("like", place, type);
    if (isRivals && !own) emit("rival-like", place, sort);
    if (isRivals && !own) emit("rival-like", place, type, "all");
    if (isParted || (profile.rivals.length === 0 && type === "value")) return;
    const side = distance < 0 ? "left" : "right";
    if (isConcept(word.tag) || word.tag === "MY" || word.tag === "THEIR") for (const key of keys) emit("key-near", key, word.tag, side);
    if (isConcept(word.tag)) emit("key-near", profile.side, word.tag, place);
    if (isConcept(word.tag) || word.isStrange || word.tag === "OWN")
      for (const key of keys) emit("key-near", key, word.word);
  }

  let isParted = false;
  for (let at = from - 1; at >= Math.max(0, from - 2 * REACH); at--) {
    isParted ||= words[at].tag === `@${sort}`;
    visit(at, Math.min(-1, at - before - 1), isParted || at < words[from].clause.from - REACH);
  }
  isParted = false;
  for (let at = to; at < Math.min(words.length, to + REACH); at++) {
    isParted ||= words[at].tag === `@${sort}` || words[at].clause !== words[to - 1].clause;
    visit(at, at - to + 1, isParted);
  }
  // The words of a stretch can name its question too: "four guests" may be one mention.
  for (let at = from; at < to; at++) {
    const own = likeness(profile, words[at]);
    const isRivals = others.some((other) => other !== profile && likeness(other, words[at]) >= (own || "concept"));
    if (own) emit("like", "inside", isRivals ? "shared" : own, sort);
    else if (isRivals) emit("rival-like", "inside", sort);
    if (type !== "value") for (const key of keys) emit("key-near", key, words[at].word, type);
  }
  emit("key-before", profile.side, tagAt(scene, before));
  emit("key-status", profile.side, scene.asked.length > 0 ? "asking" : "open");
  for (const key of keys) {
 emit("key-status", key, sort, candidate.mention?.form ?? type);
    emit("key-before", key, tagAt(scene, before), sort);
    emit("key-before", key, wordAt(scene, before), sort);
    emit("key-after", key, tagAt(scene, to), sort);
    emit("key-after", key, wordAt(scene, to), sort);
  }
}
