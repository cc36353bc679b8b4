import type { Link } from "../../../kinds/grammar/phrase.ts";
import type { Edge } from "../../../kinds/grammar/site.ts";
import type { Speech } from "../../../text/speech.ts";
import { wordSet } from "../../../text/words.ts";

const RANGE_WORDS = wordSet("to until till til through thru");
const JOINTS = new Map<string, Link>([
  ["-", "range"],
  ["", "part"],
]);
const CHANGING = /^(?:chang|mov|switch|reschedul|push|shift|amend|postpon|alter|modif|updat)/;

/** "Move it from six to seven" has no range. */
function isChange(speech: Speech, start: number): boolean {
  for (let at = start - 1; at >= start - 10; at--) if (CHANGING.test(speech.word(at))) return true;
  return false;
}

export function linkBetween(speech: Speech, left: Edge, right: Edge): Link | undefined {
  if (right.start === left.end) return JOINTS.get(speech.joint(left.end));
  if (right.start !== left.end + 1) return undefined;
  const word = speech.word(left.end);
  if (word === "and" && speech.word(left.start - 1) === "between") return "range";
  if (/^(?:of|in|on)$/.test(word) && speech.joint(left.end) === "") return "part";
  if (RANGE_WORDS.has(word)) return isChange(speech, left.start) ? "choice" : "range";
  return word === "or" || word === "and" || word === "&" ? "choice" : undefined;
}
