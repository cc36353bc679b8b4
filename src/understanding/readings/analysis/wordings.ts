// Recognises a task's own wordings in a recorded system turn.
import { memoised } from "../../../base/memoised.ts";
import { GAP, OPTIONAL_PART } from "../../../language/tasks/gaps.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Tokeniser } from "../../text/tokens.ts";
import type { Prompt } from "../reading.ts";

export type Declared = Pick<Prompt, "stage" | "asked">;

interface Pattern extends Declared {
  /** The words between its gaps, with a space at either end. Empty where it begins or ends with a gap. */
  readonly runs: readonly string[];
}

/** Finds the runs in order, with the last at the very end. */
function fits({ runs }: Pattern, spaced: string): boolean {
  let at = 0;
  for (const run of runs.slice(0, -1)) {
    const found = spaced.indexOf(run, at);
    if (found < 0) return false;
    at = found + Math.max(0, run.length - 1);
  }
  return spaced.slice(at).endsWith(runs.at(-1) as string);
}

/** Tells what a text does if it ends in one of the task's wordings. Those with most words come first. */
export function wordingMatcher(tokenise: Tokeniser): (text: string, task: Task) => Declared[] {
  const spaced = (text: string): string =>
    tokenise(text)
      .map(({ word }) => ` ${word}`)
      .join("")
      .replace(/.$/, "$& ");
  const patternsOf = memoised((task: Task): Pattern[] => {
    const declared: (readonly [string | undefined, Declared])[] = [
      ...task.questions.map(({ id, ask }) => [ask, { stage: "question", asked: [id] }] as const),
      ...task.questions.map(({ id, wordings }) => [wordings.get("check"), { stage: "check", asked: [id] }] as const),
      ...task.groups.map(({ parts, wordings }) => [wordings.get("ask"), { stage: "question", asked: parts }] as const),
      [task.wordings.get("confirm"), { stage: "read-back", asked: [] }],
    ];
    const runsOf = (wording: string): string[] =>
      wording.replace(new RegExp(OPTIONAL_PART, "g"), "\n").replace(GAP, "\n").split("\n").map(spaced);
    const patterns = declared.map(([wording = "", what]) => ({ ...what, runs: runsOf(wording) }));
    const size = ({ runs }: Pattern): number => runs.join("").length;
    return patterns.filter((pattern) => size(pattern) > 0).sort((a, b) => size(b) - size(a));
  });
  return (text, task) => {
    const patterns = patternsOf(task);
    const words = spaced(text);
    return patterns.filter((pattern) => fits(pattern, words));
  };
}
