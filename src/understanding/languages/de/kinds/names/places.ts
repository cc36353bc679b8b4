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

/** Where the words end that tell a listed place from others of its name: "Halle (Westfalen)", "Paris, Texas", "Freiburg an der Elbe". */
function additionEnd(speech: Speech, start: number, end: number): number {
  const isBracketed = speech.joint(end) === "(";
  const isAppended =
    speech.joint(end) === "," && /^(?:unknown|noun)$/.test(lookAt(speech, end)) && speech.isCapitalised(end);
  if ((isBracketed || isAppended) && speech.pausesBefore(end + 1) && speech.word(end) >= "a")
    return gazetteer().read(speech, end) && !isBracketed ? end : end + 1;
  return Math.max(end, endOf(speech, start));
}

/** The addition may name another place or only describe the listed one, so unless the gazetteer knows, both are offered. */
function withAddition(speech: Speech, start: number, end: number, name: string): Mention[] {
  const written = asWritten(speech, start, end);
  const whole = speechOf(written);
  const known = gazetteer().read(whole, 0);
  const mention = (value: string, share: number): Mention => mentionOf(speech, start, end, value, share, "listed");
  return known?.end === whole.length ? [mention(known.value, 1)] : [mention(written, 0.6), mention(name, 0.4)];
}

export const PLACE: Kind = {
  say: (value) => value,
  find(text, { isExpected = false }) {
    const speech = speechOf(text);
    const mentions: Mention[] = [];
    for (let at = 0; at < speech.length; at++) {
      const place = placeAt(speech, at, isExpected);
      if (!place) continue;
      const [end, name, , form] = place;
      const further = form === "listed" ? additionEnd(speech, at, end) : end;
      if (further > end) mentions.push(...withAddition(speech, at, further, name));
      // What follows a comma may as well answer another question, which the name alone leaves room for.
      if (further === end || speech.joint(end) === ",") mentions.push(mentionOf(speech, at, ...place));
      at = further - 1;
    }
    return mentions;
  },
};
