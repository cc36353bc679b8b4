// The form of a candidate antecedent, by itself and paired with that of the utterance.

import { SUBJECTS } from "../../text/tags.ts";
import { WINDOW } from "../item.ts";
import { type Emit, shown, size } from "./cue.ts";
import { floorCues } from "./floor.ts";
import { overlapCues, overlapOf } from "./overlap.ts";
import type { Scene, Turn } from "./scene.ts";

function formCues({ analysis, own, ending, act }: Turn, far: number, emit: Emit): void {
  const { tokens, core, words } = analysis;
  emit("distance", far);
  emit("distance+own", far, own);
  emit("distance+act", far, act, own);
  emit("own", own);
  emit("own+ending", own, ending);
  emit("a act", act);
  emit("a act+own", act, own);
  emit("a act+size", act, ending, size(core.length));
  emit("a ending", ending);
  emit("a capital", analysis.capital, ending);
  emit("a asks", analysis.asks);
  emit("a question", analysis.question);
  emit("a question+ending", analysis.question, ending);
  emit("a clause", analysis.clause);
  emit("a size", size(core.length));
  emit("a content", Math.min(analysis.stems.length, 5));
  emit("a open", analysis.open, ending);
  emit("a first", shown(core[0]));
  emit("a start", core[0]?.tag, core[1]?.tag);
  emit("a opening", shown(core[0]), shown(core[1]));
  emit("a last", shown(tokens.at(-1)));
  emit("a last tag", words.at(-1)?.tag);
  emit("a closing", tokens.at(-2)?.tag, tokens.at(-1)?.tag);
  emit("a polarity", analysis.polarity);
  if (analysis.wh) emit("a wh", analysis.wh);
  if (analysis.tags.has("modal")) emit("a modal");
  if (words.some(({ word }) => analysis.syntax.words.addressee.test(word))) emit("a you", analysis.asks);
  // Without a question mark, "so you need both" and "with rubber, right" are known by their person and particles.
  emit("a person", core.slice(0, 3).find(({ tag }) => SUBJECTS.has(tag))?.word, own);
  emit("a lead", analysis.lead.at(-1)?.word);
  if (core.length > 0) emit("a tail", analysis.tail.at(-1)?.word);
}

/** A "no" agrees with a negative statement, and joins in with another's "no". */
function polarityCues(scene: Scene, distance: number, emit: Emit): void {
  const { tags, core, polarity } = scene[0].analysis;
  const { analysis } = scene[distance];
  const isNegative = analysis.tags.has("not") || analysis.tags.has("none");
  if (isNegative) emit("a negative", polarity);
  if (!tags.has("no") && !tags.has("yes")) return;
  const says = tags.has("no") ? "no" : "yes";
  emit("agreement", says, isNegative || analysis.tags.has("no"), analysis.asks, core.length > 0);
  const nearer = scene.slice(1, distance).map((turn) => turn.analysis.tags);
  emit(
    "chorus",
    says,
    nearer.some((said) => said.has("no")),
    nearer.some((said) => said.has("yes")),
  );
}

function pairCues(scene: Scene, distance: number, emit: Emit): void {
  const { analysis, own, ending, act } = scene[distance];
  const fragment = scene[0].analysis;
  const { core, words, shape, polarity } = fragment;
  const overlap = overlapOf(scene, distance);
  emit("own+shape", own, shape, fragment.asks);
  emit("own+capital", own, fragment.capital, ending);
  emit("own+open", own, analysis.open, core.length > 0);
  emit("a act+shape", act, shape, fragment.asks);
  emit("a act+polarity", act, polarity, core.length > 0);
  emit("a act+overlap", act, overlap);
  emit("a question+first tag", analysis.question, own, words[0]?.tag);
  emit("overlap", overlap);
  emit("overlap+shape", overlap, shape, fragment.asks, own);
  emit("overlap+polarity", overlap, polarity);
  emit("overlap+clause", overlap, fragment.clause, own);
  emit("overlap+act+own", overlap, act, own, fragment.asks);
  if (analysis.wh) emit("a wh+answer", analysis.wh, core[0]?.tag);
  if (analysis.tags.has("or")) emit("a or", analysis.asks, overlap);
  if (core.length === 0) {
    emit("own+particle", own, words[0]?.word);
    emit("a act+particle", act, own, words[0]?.word);
    emit("a question+particle", analysis.asks || analysis.question !== "none", words[0]?.word);
  } else {
    emit("own+first tag", own, ending, core[0].tag);
    emit("a act+first tag", act, core[0].tag);
    emit("a act+clause", act, own, fragment.clause);
    overlapCues(scene, distance, emit);
  }
}

export function antecedentCues(scene: Scene, distance: number, emit: Emit): void {
  if (!scene[distance]) {
    emit("no context");
    return;
  }
  formCues(scene[distance], Math.min(distance, WINDOW), emit);
  pairCues(scene, distance, emit);
  polarityCues(scene, distance, emit);
  floorCues(scene, distance, emit);
}
