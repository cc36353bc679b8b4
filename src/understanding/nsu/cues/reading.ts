// The cues for the reading of a sluice.
import type { Analysis } from "../text/analysis.ts";
import { CONJUNCTIONS, CONTENT } from "../text/lexicon.ts";
import type { Token } from "../text/tokens.ts";
import { type Emit, shown } from "./cue.ts";
import type { Scene } from "./scene.ts";

/** Words that ask for more than was said, so that nothing can have been misheard. */
const ONWARD = /^(?:why|how_come|else|more|other|next|like|for_example|such_as)$/;

/** Where the wh-word at `at` stands in its phrase. */
function formOf(core: readonly Token[], at: number): string {
  if (at < 0) return "none";
  const before = core.slice(0, at).filter(({ tag }) => !CONJUNCTIONS.has(tag));
  if (core.some(({ word }) => ONWARD.test(word)) && before.at(-1)?.tag !== "determiner") return "onward";
  if (before.length === 1 && core[at].word === "what" && /^(?:you|ye|do|say)$/.test(before[0].word)) return "what";
  // "The what?" and "saw who?" leave the wh-word where the unheard part stood.
  if (before.some(({ tag }) => tag !== "preposition" && tag !== "to")) return "in place";
  if (core.slice(at + 1).some(({ tag }) => CONTENT.has(tag))) return "with noun";
  if (before.length > 0) return "with preposition";
  return core[at].word === "what" ? "what" : "bare";
}

function leavesOpen({ words }: Analysis): boolean {
  return words.some(({ word, tag }) => (tag === "indefinite" || tag === "determiner") && word.startsWith("some"));
}

export function readingCues(scene: Scene, distance: number, emit: Emit): void {
  const { core, words, tags } = scene[0].analysis;
  const at = core.findLastIndex(({ tag }) => tag === "wh");
  const wh = core[at]?.word ?? "";
  const form = formOf(core, at);
  emit("bias");
  emit("wh", wh);
  emit("form", form);
  emit("core", ...core.slice(0, 4).map(shown));
  emit("before wh", core[at - 1]?.tag);
  emit("after wh", core[at + 1]?.tag);
  if (tags.has("pardon")) emit("pardon");
  if (CONJUNCTIONS.has(core[0]?.tag) || words[0]?.word === "so") emit("goes on");
  const turn = scene[distance];
  if (!turn) return;
  const { analysis } = turn;
  const said = (token?: Token) => analysis.words.some(({ word }) => word === token?.word);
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
