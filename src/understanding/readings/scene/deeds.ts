// Verbs that name what the task itself does. "Yes, cancel it" and "Send it" agree to a read-back.
import type { Stage } from "../reading.ts";
import type { TaskProfile } from "./profile.ts";
import type { PromptWords } from "./prompt-words.ts";

const ASKS_FOR_DEED = new Set(["YES", "OK", "RIGHT", "PLEASE", "PROCEED"]);
const FOLLOWS_DEED = new Set(["IT", "MY", "ARTICLE", "BOOK", "PLEASE", "THANKS", "VERY"]);

/** How many words from `at` on tell the system to go ahead: none, the verb, or the verb with its pronoun. */
function orderAt(at: number, tags: readonly string[], isDeed: boolean, isEchoed: boolean): number {
  const endsAfter = (length: number): boolean =>
    tags.slice(at + length).every((tag) => FOLLOWS_DEED.has(tag) || (isDeed && tag === "OWN"));
  // A bare "cancel it" may as well call the task off, so it takes a word of assent.
  if (isDeed && tags.some((tag) => ASKS_FOR_DEED.has(tag)) && endsAfter(1)) return 1;
  const opens = at === tags.findIndex((tag) => !ASKS_FOR_DEED.has(tag) && tag !== "FILLER");
  const isVerb = (tags[at] === "BOOK" || tags[at] === "OWN") && (tags[at + 1] === "IT" || tags[at + 1] === "YOU");
  return isEchoed && opens && isVerb && endsAfter(2) ? 2 : 0;
}

export function markDeeds(
  tags: string[],
  stems: readonly string[],
  { deeds }: TaskProfile,
  prompt: PromptWords,
  stage: Stage,
): void {
  stems.forEach((stem, at) => {
    const isDeed = deeds.has(stem);
    // In a task that cancels something, "cancel" does not call the task off.
    if (isDeed && tags[at] === "CANCEL") tags[at] = "OWN";
    if (stage === "read-back") tags.fill("PROCEED", at, at + orderAt(at, tags, isDeed, prompt.asked.has(stem)));
  });
}
