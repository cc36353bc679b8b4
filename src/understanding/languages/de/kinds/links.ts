import type { Link } from "../../../kinds/grammar/phrase.ts";
import type { Edge } from "../../../kinds/grammar/site.ts";
import type { Speech } from "../../../text/speech.ts";

const BY_WORDS: ReadonlyMap<string, Link> = new Map([
  ...["bis", "bis zum", "bis zu", "bis um", "bis einschliesslich"].map((words) => [words, "range"] as const),
  // "Von sechs auf sieben" moves a booking.
  ...["oder", "oder um", "und", "&", "auf", "bzw"].map((words) => [words, "choice"] as const),
  ...["in", "im", "des", "der", "vor", "nach"].map((words) => [words, "part"] as const),
]);

const BY_JOINT: ReadonlyMap<string, Link> = new Map(
  Object.entries({ "-": "range", "/": "choice", "": "part" } as const),
);

export function linkBetween(speech: Speech, left: Edge, right: Edge): Link | undefined {
  const joint = speech.joint(left.end);
  if (right.start === left.end) return BY_JOINT.get(joint);
  if (right.start > left.end + 2) return undefined;
  const first = speech.word(left.end);
  if (first === "und" && speech.word(left.start - 1) === "zwischen") return "range";
  const link = BY_WORDS.get(right.start === left.end + 1 ? first : `${first} ${speech.word(left.end + 1)}`);
  return link === "part" && joint !== "" ? undefined : link;
}
