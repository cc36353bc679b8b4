// Verbs that name what the task itself does. "Yes, cancel it" and "Send it" agree to a read-back.
import type { Stage } from "../reading.ts";
import type { TaskProfile } from "./profile.ts";
import type { PromptWords } from "./prompt-words.ts";

const GO_AHEAD_CLASSES = new Set(["YES", "OK", "RIGHT", "PLEASE", "PROCEED"]);
const MAY_FOLLOW_VERB = new Set(["IT", "MY", "ARTICLE", "BOOK", "PLEASE", "THANKS", "VERY"]);

/** How many words from `at` on tell the system to go ahead: none, the verb, or the verb with its pronoun. */
function goAheadLength(at: number, tags: readonly string[], isTaskVerb: boolean, isEchoed: boolean): number {
  const endsAfter = (length: number): boolean =>
    tags.slice(at + length).every((tag) => MAY_FOLLOW_VERB.has(tag) || (isTaskVerb && tag === "OWN"));
  // A bare "cancel it" may as well call the task off, so it takes a word of assent.
  if (isTaskVerb && tags.some((tag) => GO_AHEAD_CLASSES.has(tag)) && endsAfter(1)) return 1;
  const opens = at === tags.findIndex((tag) => !GO_AHEAD_CLASSES.has(tag) && tag !== "FILLER");
  const isVerb = (tags[at] === "BOOK" || tags[at] === "OWN") && (tags[at + 1] === "IT" || tags[at + 1] === "YOU");
  return isEchoed && opens && isVerb && endsAfter(2) ? 2 : 0;
}

/** Retags the task's own verbs in place: as PROCEED where they agree to a read-back, and never as CANCEL. */
export function markTaskVerbs(
  tags: string[],
  stems: readonly string[],
  { taskVerbs }: TaskProfile,
  prompt: PromptWords,
  stage: Stage,
): void {
  stems.forEach((stem, at) => {
    const isTaskVerb = taskVerbs.has(stem);
    // In a task that cancels something, "cancel" does not call the task off.
    if (isTaskVerb && tags[at] === "CANCEL") tags[at] = "OWN";
    if (stage === "read-back")
      tags.fill("PROCEED", at, at + goAheadLength(at, tags, isTaskVerb, prompt.asked.has(stem)));
  });
}
