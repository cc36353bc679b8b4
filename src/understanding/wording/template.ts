// Filling the gaps of a wording. What fills a gap is never read as a wording again.
import { GAP, OPTIONAL_PART } from "../../language/tasks/gaps.ts";

export interface Filler {
  /** As in `slot`, for tests such as `@helmet=yes`. */
  readonly value: string;
  readonly words: string;
}

export type Fillers = (gap: string) => Filler | undefined;

/** Undefined if a gap has no filler, or fails its test. */
function filled(part: string, fillers: Fillers): string | undefined {
  let isComplete = true;
  const text = part.replace(GAP, (_, name, wanted, noun = "", plural = "") => {
    const filler = fillers(name);
    isComplete &&=
      filler !== undefined && (wanted === undefined || wanted.toLowerCase() === filler.value.toLowerCase());
    return !filler || wanted ? "" : `${filler.words}${noun}${filler.value === "1" ? "" : plural}`;
  });
  return isComplete ? text : undefined;
}

/** A part in square brackets is left out if it cannot be filled. If any other part cannot, there is no result. */
export function fill(wording: string, fillers: Fillers): string | undefined {
  if (!wording.includes("@")) return wording;
  let whole = "";
  for (const [i, part] of wording.split(OPTIONAL_PART).entries()) {
    const text = filled(part, fillers);
    if (text === undefined && i % 2 === 0) return undefined;
    whole += text ?? "";
  }
  return whole;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
