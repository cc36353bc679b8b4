import { range } from "../../../base/numeric.ts";
import type { Syntax } from "../../text/syntax.ts";
import { type Analysis, analyse } from "../analysis.ts";
import { type Item, WINDOW } from "../item.ts";

export interface Turn {
  readonly analysis: Analysis;
  /** Whether the speaker of the item said it. */
  readonly own: boolean;
  readonly speaker: string;
  /** Its ending, or why it has none. */
  readonly ending: string;
  /** A coarse dialogue act. */
  readonly act: string;
  /** How many content words of the item it has too. */
  readonly shared: number;
}

/** An item, analysed: the utterance at 0, and each earlier one at its distance. */
export type Scene = readonly Turn[];

function actOf({ core, words, question, clause, open, asks, tags }: Analysis, ending: string): string {
  if (words.length === 0) return "hesitation";
  if (core.length === 0) return asks ? "check" : tags.has("no") ? "no" : "backchannel";
  const whLike = question !== "none" && question !== "polar" && question !== "tag";
  if (asks) return whLike ? "wh?" : clause === "none" ? "phrase?" : "polar?";
  if (question !== "none" && question !== "embedded" && ending !== ".") return whLike ? "wh" : "polar";
  if (ending !== "." && (open || ending === "-")) return core.length < 3 ? "stub" : "unfinished";
  return clause === "none" ? "phrase" : "statement";
}

export function sceneOf(item: Item, syntax: Syntax, depth = WINDOW): Scene {
  const utterances = [item, ...item.context.slice(-depth).reverse()];
  const analyses = utterances.map((said) => analyse(said, syntax));
  // A missing full stop says something only where the speaker's words are written with them.
  const styled = new Set(utterances.filter((_, at) => analyses[at].punctuated).map(({ speaker }) => speaker));
  return utterances.map(({ speaker }, at) => {
    const analysis = analyses[at];
    const ending = analysis.ending || (styled.has(speaker) ? "none" : styled.size > 0 ? "unstyled" : "bare");
    const shared = analyses[0].stems.filter((stem) => analysis.stems.includes(stem)).length;
    return { analysis, shared, own: speaker === item.speaker, speaker, ending, act: actOf(analysis, ending) };
  });
}

/** The distances of the candidate antecedents. Without context there is one, which stands for none. */
export function distancesOf(scene: Scene): number[] {
  return range(Math.max(1, scene.length - 1)).map((at) => at + 1);
}
