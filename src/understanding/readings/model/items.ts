// "A sofa and a bed", where the list has no bed. What is taken is then checked, so that the user hears what is missing.
import { isNoun } from "../../text/word-classes.ts";
import { namesQuestion } from "../scene/candidates.ts";
import type { Scene, Word } from "../scene/scene.ts";
import type { Option } from "./lattice.ts";

const JOINTS = new Set(["AND", "OR", "ALSO"]);
const DETERMINERS = new Set(["ARTICLE", "MY", "NUMERAL", "@number"]);
/** After these, the words before were the subject of a new sentence: "and my wife will be home". */
const VERBS = new Set(["BE", "WAS", "DO", "HAVE", "CAN", "WILL", "WANT", "SEEM", "GOOD"]);

/** Whether the word could be a thing of the list, though the reading has no use for it. */
function isStray({ words, task }: Scene, at: number, options: readonly Option[]): boolean {
  const word: Word | undefined = words[at];
  if (!word || word.tag === "NUMERAL" || !(word.isStrange || isNoun(word.tag))) return false;
  if (options.some(({ candidate: { from, to } }) => from <= at && at < to)) return false;
  return word.negator === "" && !task.questions.some((profile) => namesQuestion(word, profile));
}

/** The place of the next item's nearest word, going by `step` from the value's word at `edge`. Undefined if none is joined to it. */
function neighbourOf({ words, tokens }: Scene, edge: number, step: 1 | -1, takesComma: boolean): number | undefined {
  let isJoined = false;
  for (let at = edge + step; words[at]; at += step) {
    const { tag } = words[at];
    isJoined ||= JOINTS.has(tag) || (takesComma && tokens[Math.min(at, at - step)].mark === ",");
    if (!JOINTS.has(tag) && !DETERMINERS.has(tag)) return isJoined ? at : undefined;
  }
  return undefined;
}

export function leavesOutItem(scene: Scene, options: readonly Option[]): boolean {
  return options.some(({ role, candidate: { profile, mention, from, to } }) => {
    if (role !== "answer" || !mention || profile?.sort !== "list") return false;
    // Where one value is wanted, a comma more often sets off a remark.
    const { many } = profile.question;
    const before = neighbourOf(scene, from, -1, many);
    if (before !== undefined && isStray(scene, before, options)) return true;
    const after = neighbourOf(scene, to - 1, 1, many);
    if (after === undefined || !isStray(scene, after, options)) return false;
    let end = after;
    while (isStray(scene, end, options)) end++;
    // In "and a big table" the stray word only describes the next value.
    const next = end < scene.words[after].clause.to ? scene.words[end].tag : "";
    return !VERBS.has(next) && next !== "@list";
  });
}
