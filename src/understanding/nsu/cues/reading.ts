// The cues for the reading of a sluice.

import { CONJUNCTIONS, CONTENT, type Word } from "../../text/tags.ts";
import type { Analysis } from "../analysis.ts";
import { type Emit, shown } from "./cue.ts";
import type { Scene } from "./scene.ts";

/** Where the wh-word at `at` stands in its phrase. */
function formOf({ core, syntax }: Analysis, at: number): string {
  const { onward, what, beforeWhat } = syntax.words;
  if (at < 0) return "none";
  const before = core.slice(0, at).filter(({ tag }) => !CONJUNCTIONS.has(tag));
  if (core.some(({ word }) => onward.test(word)) && before.at(-1)?.tag !== "determiner") return "onward";
  if (before.length === 1 && what.test(core[at].word) && beforeWhat.test(before[0].word)) return "what";
  // "The what?" and "saw who?" leave the wh-word where the unheard part stood.
  if (before.some(({ tag }) => tag !== "preposition" && tag !== "to")) return "in place";
  if (core.slice(at + 1).some(({ tag }) => CONTENT.has(tag))) return "with noun";
  if (before.length > 0) return "with preposition";
  return what.test(core[at].word) ? "what" : "bare";
}

function leavesOpen({ words, syntax }: Analysis): boolean {
  return words.some(
    ({ word, tag }) => (tag === "indefinite" || tag === "determiner") && syntax.words.unnamed.test(word),
  );
}

export function readingCues(scene: Scene, distance: number, emit: Emit): void {
  const { core, words, tags, syntax } = scene[0].analysis;
  const at = core.findLastIndex(({ tag }) => tag === "wh");
  const wh = core[at]?.word ?? "";
  const form = formOf(scene[0].analysis, at);
  emit("bias");
  emit("wh", wh);
  emit("form", form);
  emit("core", ...core.slice(0, 4).map(shown));
  emit("before wh", core[at - 1]?.tag);
  emit("after wh", core[at + 1]?.tag);
  if (tags.has("pardon")) emit("pardon");
  if (CONJUNCTIONS.has(core[0]?.tag) || syntax.words.concluding.test(words[0]?.word ?? "")) emit("goes on");
  const turn = scene[distance];
  if (!turn) return;
  const { analysis } = turn;
  const said = (token?: Word) => analysis.words.some(({ word }) => word === token?.word);
  emit("own", turn.own);
  emit("form+echo", form, turn.shared > 0 || said(core[at - 1]));
  if (leavesOpen(analysis)) emit("a leaves open");
  const embedded = analysis.core.some(({ word }, place) => place > 0 && word === wh);
  if (embedded && (form === "what" || form === "bare" || form === "onward")) {
    emit("a embeds wh");
    emit("a embeds wh+question", analysis.question);
  }
  if (form !== "bare") return;
  for (const tag of ["subject", "object", "demonstrative", "time", "number"] as const) {
    if (analysis.tags.has(tag)) emit("wh+a tag", wh, tag);
  }
}
