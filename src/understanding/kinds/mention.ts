import type { Speech } from "../text/speech.ts";
import type { Mention } from "./kind.ts";

/** Of the words from `start` up to `end`. */
export function mentionOf(
  speech: Speech,
  start: number,
  end: number,
  value: string | undefined,
  probability: number,
  form: string,
): Mention {
  return { start: speech.tokens[start].start, end: speech.tokens[end - 1].end, value, probability, form };
}
