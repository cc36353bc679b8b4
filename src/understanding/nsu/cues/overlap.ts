// What the utterance takes up from a candidate antecedent.
import { CONTENT, type Word } from "../../text/tags.ts";
import { type Emit, size, WORDS_READ } from "./cue.ts";
import type { Scene } from "./scene.ts";

const GRAM = 4;
const LETTERS_READ = 40;
/** How many words on each side of "or" count as its options. */
const OPTION_WORDS = 3;

/** How much of the utterance's content the candidate has too. */
export function overlapOf(scene: Scene, distance: number): string {
  const { stems, core } = scene[0].analysis;
  const { shared } = scene[distance];
  if (core.length === 0) return "empty";
  if (stems.length === 0) return "function";
  if (shared === 0) return "none";
  return shared === stems.length ? "all" : shared * 2 >= stems.length ? "most" : "some";
}

/** The longest run of words that both have, and how many words of `earlier` follow it. */
function longestRun(later: readonly Word[], earlier: readonly Word[]): { length: number; after: number } {
  let run = { length: 0, after: 0 };
  for (let from = 0; from < Math.min(later.length, WORDS_READ); from++) {
    for (let at = 0; at < earlier.length; at++) {
      let length = 0;
      while (from + length < later.length && later[from + length].word === earlier[at + length]?.word) length++;
      if (length > run.length) run = { length, after: earlier.length - at - length };
    }
  }
  return run;
}

/** In quarters. Letters find the echoes that words miss: "pine apple", "squarey". */
function sharedLetters(later: string, earlier: string): number {
  const grams = Math.min(later.length, LETTERS_READ) - GRAM + 1;
  let found = 0;
  for (let at = 0; at < grams; at++) if (earlier.includes(later.slice(at, at + GRAM))) found++;
  return grams > 0 ? Math.round((4 * found) / grams) : -1;
}

function echoCues(scene: Scene, distance: number, emit: Emit): void {
  const { core, letters } = scene[0].analysis;
  const { analysis: antecedent, shared, own } = scene[distance];
  const earlier = antecedent.core;
  const said = (token: Word) => earlier.some(({ word }) => word === token.word);
  const echoed = core.filter(said).length;
  emit("echo", Math.round((4 * echoed) / core.length));
  emit("echo+size", size(core.length), echoed === core.length, own);
  emit("echo ends", said(core[0]), said(core[core.length - 1]));
  emit("letters", sharedLetters(letters, antecedent.letters), shared > 0);
  const { length, after } = longestRun(core, earlier);
  emit("run", Math.min(length, 3), length === core.length, antecedent.question !== "none");
  if (length > 0) emit("after run", Math.min(after, 3));
  // A new word of a kind that the antecedent has is a likely replacement: "Four?" "Five."
  const fresh = core.find((token) => CONTENT.has(token.tag) && !said(token));
  if (fresh && antecedent.tags.has(fresh.tag)) emit("rival", fresh.tag);
}

/** How the utterance meets the candidate's end: it may repeat it, or go on from it. */
function jointCues(scene: Scene, distance: number, emit: Emit): void {
  const { core, lead } = scene[0].analysis;
  const { analysis, ending } = scene[distance];
  const last = analysis.core.at(-1);
  if (!last) return;
  const lastStem = analysis.syntax.stem(last.word);
  const at = core.findIndex(({ word }) => word === last.word || analysis.syntax.stem(word) === lastStem);
  emit("echoes last", at < 0 ? "no" : at === core.length - 1 ? "closing" : "inside");
  emit("joint", last.tag, core[0].tag, ending === ".");
  emit("parallel ends", last.tag === core.at(-1)?.tag, at === core.length - 1, lead[0]?.tag);
  const completes = core.some(({ word }) => word !== last.word && word.startsWith(last.word));
  emit("completes", last.tag === "broken", completes);
}

function sharedCues(scene: Scene, distance: number, emit: Emit): void {
  const { stems } = scene[0].analysis;
  const { analysis, shared } = scene[distance];
  emit("covers", Math.round((3 * shared) / Math.max(shared, analysis.stems.length)));
  const before = scene.filter((turn, at) => at > distance && turn.shared >= shared);
  const since = scene.some((turn, at) => at > 0 && at < distance && turn.shared >= shared);
  const [byOwn, byOther] = [before.some(({ own }) => own), before.some(({ own }) => !own)];
  emit("said elsewhere", byOwn, byOther, since);
  const or = analysis.words.findLastIndex(({ tag }) => tag === "or");
  if (or < 0) return;
  const options = analysis.words.slice(Math.max(0, or - OPTION_WORDS), or + OPTION_WORDS + 1);
  const picks = options.some(({ word }) => stems.includes(analysis.syntax.stem(word)));
  emit("picks option", picks, scene[0].analysis.tags.has("or"));
}

/** For an utterance that is more than particles. */
export function overlapCues(scene: Scene, distance: number, emit: Emit): void {
  const { stems, tags } = scene[0].analysis;
  const { analysis, shared, act } = scene[distance];
  emit("shared", Math.min(shared, 3));
  emit("new", Math.min(stems.length - shared, 4));
  if (tags.has("number")) emit("number", analysis.tags.has("number"), shared > 0, act);
  emit("negations", analysis.tags.has("not"), tags.has("not"), tags.has("no"), shared > 0);
  echoCues(scene, distance, emit);
  jointCues(scene, distance, emit);
  if (shared > 0) sharedCues(scene, distance, emit);
}
