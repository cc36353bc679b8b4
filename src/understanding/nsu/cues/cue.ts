// A cue is a feature of the shipped model: a name that is present or absent. A stored model lists the names it knows.
import { CONTENT, type Word } from "../../text/tags.ts";
import type { Scene } from "./scene.ts";

export type Part = string | number | boolean;
/** Takes a cue as a kind and up to four parts, which saves joining them when it is only looked up. */
export type Emit = (kind: string, a?: Part, b?: Part, c?: Part, d?: Part) => void;

/** What a classifier of labels reads. */
export interface LabelCues {
  /** The cues that hold whichever utterance is the antecedent. */
  utterance(scene: Scene, emit: Emit): void;
  /** The cues of the utterance at `distance` as the antecedent. */
  antecedent(scene: Scene, distance: number, emit: Emit): void;
}

/** Of a longer utterance, only so many words give cues of their own. */
export const WORDS_READ = 10;

const SIZES = [0, 1, 2, 3, 4, 5, 5, 7, 7, 7, 10, 10, 10, 10, 10];
export const size = (count: number): number => SIZES[count] ?? 15;
/** Content words hide behind their tag, so that a cue carries over to other topics. */
export const shown = (token: Word | undefined): string =>
  !token ? "" : CONTENT.has(token.tag) ? token.tag : token.word;
