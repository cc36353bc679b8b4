import type { Kind, Mention } from "../../../../kinds/kind.ts";
import { mentionOf } from "../../../../kinds/mention.ts";
import type { Speech } from "../../../../text/speech.ts";
import { wordSet } from "../../../../text/words.ts";
import { speechOf } from "../../speech.ts";
import { gazetteer } from "./gazetteer.ts";
import { asWritten, lookAt } from "./looks.ts";

const CUES = wordSet("nach von aus in ab über bis bei richtung");
const ALSO_WORDS = wordSet("essen halle siegen giessen erlangen rügen hagen");
const PREFIXES = wordSet("bad sankt st neu gross klein new san los las");
const ENDING =
  /..(?:burg|berg|dorf|stadt|heim|hausen|ingen|furt|bach|feld|kirchen|hafen|haven|stedt|brück|münde|walde)$/;
const QUALIFIER = /^(?:am|im|an der|ob der) /;

/** "Bad Tölz", "Garmisch-Partenkirchen", "Rothenburg ob der Tauber". */
function endOf(speech: Speech, start: number): number {
  let end = start + (PREFIXES.has(speech.word(start)) && lookAt(speech, start + 1) !== "never" ? 2 : 1);
  while (end - start < 4 && speech.joint(end) === "-" && speech.joined(end) !== "") end++;
  const words = QUALIFIER.exec(`${speech.joined(end)} ${speech.joined(end + 1)} `)?.[0]
    .trim()
    .split(" ").length;
  if (!words) return end;
  const look = lookAt(speech, end + words);
  return look === "unknown" || (words > 1 && look === "other") ? end + words + 1 : end;
}

function placeAt(
  speech: Speech,
  at: number,
  isExpected: boolean,
): [end: number, value: string, probability: number, form: string] | undefined {
  const word = speech.word(at);
  const isCued = CUES.has(speech.word(at - 1)) && !speech.pausesBefore(at);
  const listed = gazetteer().read(speech, at);
  if (listed && (isCued || !ALSO_WORDS.has(word))) return [listed.end, listed.value, 1, "listed"];
  if (listed)
    return isExpected ? [listed.end, listed.value, speech.length === 1 ? 0.8 : 0.3, "listed-word"] : undefined;
  const look = lookAt(speech, at);
  if (look === "never" || word.length < 2) return undefined;
  const end = endOf(speech, at);
  const value = asWritten(speech, at, end);
  const hasSigns = ENDING.test(word) || (PREFIXES.has(word) && end > at + 1 && lookAt(speech, at + 1) !== "other");
  if (isCued && (hasSigns || look === "unknown")) return [end, value, 0.95, "cued-name"];
  if (hasSigns || look === "unknown") return [end, value, 0.9, "unknown-word"];
  return isExpected && look === "noun" && (isCued || end - at === speech.length)
    ? [end, value, 0.3, "plain-word"]
    : undefined;
}

export const PLACE: Kind = {
  say: (value) => value,
  find(text, { isExpected = false }) {
    const speech = speechOf(text);
    const mentions: Mention[] = [];
    for (let at = 0; at < speech.length; ) {
      const place = placeAt(speech, at, isExpected);
      if (place) mentions.push(mentionOf(speech, at, ...place));
      at = place?.[0] ?? at + 1;
    }
    return mentions;
  },
};
