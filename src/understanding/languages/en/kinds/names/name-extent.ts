// Where a person's name ends.
import type { Speech } from "../../../../text/speech.ts";
import { wordSet } from "../../../../text/words.ts";
import { isSlip, lookAt } from "./name-words.ts";

export const PARTICLES: ReadonlySet<string> = wordSet(
  "van von der den de del della di da dos du la le al el bin ibn ben ter ten st mac mc",
);
const MOST_WORDS = 5;

/** A capital says nothing at the start of a sentence. */
export const isMarked = (speech: Speech, at: number): boolean => speech.isCapitalised(at) && !speech.startsSentence(at);
export const isJoined = (speech: Speech, at: number): boolean => !speech.pausesBefore(at) || speech.followsInitial(at);
export const isInitial = (speech: Speech, at: number): boolean => /^[a-z]$/.test(speech.word(at));

/** Whether the word goes on with a name that began at `start`. */
function continues(speech: Speech, start: number, at: number): boolean {
  const look = lookAt(speech, at);
  if (look === "never" || isInitial(speech, at)) return false;
  if (speech.isCapitalised(at) || speech.joint(at) === "-") return true;
  if (PARTICLES.has(speech.word(at))) return false;
  if (isMarked(speech, start)) return look === "unknown" && !isSlip(speech, at);
  return look === "known" || (look === "unknown" && (!isSlip(speech, at) || speech.pausesBefore(at + 1)));
}

/** The F of "John F Kennedy", but neither the words "a" and "I" nor letters that spell something out. */
function isMiddleInitial(speech: Speech, at: number): boolean {
  const isWord = speech.tokens[at].text === "a" || (speech.word(at) === "i" && speech.joint(at + 1) !== ".");
  return isInitial(speech, at) && !isWord && !isInitial(speech, at + 2);
}

/** Particles and initials belong to a name only if more of it follows. */
export function endOf(speech: Speech, start: number): number {
  let end = start + 1;
  for (let at = end; at - start < MOST_WORDS && isJoined(speech, at); at++) {
    if (continues(speech, start, at)) end = at + 1;
    else if (!PARTICLES.has(speech.word(at)) && !isMiddleInitial(speech, at)) break;
  }
  return end;
}
