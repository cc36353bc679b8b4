// The nine features of Fernández, Ginzburg and Lappin (2007), section 4.2.

import { CONJUNCTIONS, type Tag } from "../../text/tags.ts";
import type { Analysis } from "../analysis.ts";
import { longestCommonRun } from "./alignment.ts";
import { type Feature, flag, nominal, numeric } from "./feature.ts";

export const tagsOf = ({ words }: Analysis): Tag[] => words.map(({ tag }) => tag);

function polarity({ tags }: Analysis) {
  if (tags.has("no") || tags.has("not")) return "no";
  if (tags.has("yes")) return "yes";
  return tags.has("ack") || tags.has("agree") ? "ack" : "e";
}

function opening({ core: [first] }: Analysis) {
  if (!first) return "e";
  if (CONJUNCTIONS.has(first.tag)) return "conj";
  if (first.tag === "modal") return "p_mod";
  if (first.tag === "factive") return "f_mod";
  return first.tag === "preposition" || first.tag === "adverb" || first.tag === "like" ? "mod" : "e";
}

export const MOOD = nominal("ant_mood", ["decl", "n_decl"], ({ ant }) => (ant.asks ? "n_decl" : "decl"));

export const NSU_FEATURES: readonly Feature[] = [
  nominal("nsu_cont", ["p", "q"], ({ nsu }) => (nsu.asks ? "q" : "p")),
  flag("wh_nsu", ({ nsu }) => nsu.tags.has("wh")),
  nominal("aff_neg", ["yes", "no", "ack", "e"], ({ nsu }) => polarity(nsu)),
  nominal("lex", ["p_mod", "f_mod", "mod", "conj", "e"], ({ nsu }) => opening(nsu)),
];

export const BASELINE_FEATURES: readonly Feature[] = [
  ...NSU_FEATURES,
  MOOD,
  flag("wh_ant", ({ ant }) => ant.tags.has("wh")),
  nominal("finished", ["fin", "unf"], ({ ant }) =>
    /[.?!]/.test(ant.ending) && (ant.asks || !ant.open) ? "fin" : "unf",
  ),
  numeric("repeat", ({ nsu, ant }) => Math.min(3, nsu.stems.filter((stem) => ant.stems.includes(stem)).length)),
  numeric("parallel", ({ nsu, ant }) => Math.min(3, longestCommonRun(tagsOf(nsu), tagsOf(ant)))),
];
