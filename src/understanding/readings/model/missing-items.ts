// Detects an item that the list lacks, like the bed in "a sofa and a bed". The answer is then checked with the user.
import { isNoun } from "../../text/word-classes.ts";
import type { Analysis, Word } from "../analysis/analysis.ts";
import { namesQuestion } from "../analysis/candidates.ts";
import type { Option } from "./lattice.ts";

const JOINTS = new Set(["AND", "OR", "ALSO"]);
const DETERMINERS = new Set(["ARTICLE", "MY", "NUMERAL", "@number"]);
/** After these, the words before were the subject of a new sentence: "and my wife will be home". */
const VERBS = new Set(["BE", "WAS", "DO", "HAVE", "CAN", "WILL", "WANT", "SEEM", "GOOD"]);

/** Whether the word could be a thing of the list, though the reading has no use for it. */
function isStray({ words, task }: Analysis, at: number, options: readonly Option[]): boolean {
  const word: Word | undefined = words[at];
  if (!word || word.tag === "NUMERAL" || !(word.isOffTopic || isNoun(word.tag))) return false;
  if (options.some(({ candidate: { from, to } }) => from <= at && at < to)) return false;
  return word.negator === "" && !task.questions.some((profile) => namesQuestion(word, profile));
}

/** The index of the nearest word of an item that is joined to the value, going from `edge` by `step`. */
function neighbourOf({ words, tokens }: Analysis, edge: number, step: 1 | -1, takesComma: boolean): number | undefined {
  let isJoined = false;
  for (let at = edge + step; words[at]; at += step) {
    const { tag } = words[at];
    isJoined ||= JOINTS.has(tag) || (takesComma && tokens[Math.min(at, at - step)].mark === ",");
    if (!JOINTS.has(tag) && !DETERMINERS.has(tag)) return isJoined ? at : undefined;
  }
  return undefined;
}

export function leavesOutItem(analysis: Analysis, options: readonly Option[]): boolean {
  return options.some(({ role, candidate: { profile, mention, from, to } }) => {
    if (role !== "answer" || !mention || profile?.sort !== "list") return false;
    // Where one value is wanted, a comma more often sets off a remark.
    const { many } = profile.question;
    const before = neighbourOf(analysis, from, -1, many);
    if (before !== undefined && isStray(analysis, before, options)) return true;
    const after = neighbourOf(analysis, to - 1, 1, many);
    if (after === undefined || !isStray(analysis, after, options)) return false;
    let end = after;
    while (isStray(analysis, end, options)) end++;
    // In "and a big table" the stray word only describes the next value.
    const next = end < analysis.words[after].clause.to ? analysis.words[end].tag : "";
    return !VERBS.has(next) && next !== "@list";
  });
}
