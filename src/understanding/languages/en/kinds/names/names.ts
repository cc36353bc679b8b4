// People's names. Almost any word can be one, so many are offered, with forms that say what speaks for them.
import type { Kind, Mention } from "../../../../kinds/kind.ts";
import { mentionOf } from "../../../../kinds/mention.ts";
import type { Speech } from "../../../../text/speech.ts";
import { wordSet } from "../../../../text/words.ts";
import { speechOf } from "../../speech.ts";
import { endOf, isInitial, isJoined, isMarked, PARTICLES } from "./name-extent.ts";
import { isSlip, lookAt, type Name, nameOf, TITLES } from "./name-words.ts";
import { withSpelling } from "./spelt-names.ts";

const NAMING = wordSet("name names surname lastname firstname");
/** Words before a name, and what must come before them. */
const INTRODUCING: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    under: /^/,
    its: /^/,
    called: /^/,
    named: /^/,
    "'m": /^i$/,
    am: /^i$/,
    "'s": /^(?:it|that)$/,
    is: /^(?:it|this)$/,
    me: /^call$/,
  }),
);

/** `firm` cues are followed by nothing but names. */
type Cue = "titled" | "firm" | "soft" | undefined;

function cueBefore(speech: Speech, at: number): Cue {
  const [earlier, before] = [speech.word(at - 2), speech.word(at - 1)];
  if (speech.startsSentence(at)) return undefined;
  if (
    TITLES.has(before) &&
    !speech.pausesBefore(at) &&
    (!/^(?:miss|doctor|sir)$/.test(before) || lookAt(speech, at) !== "common")
  )
    return "titled";
  if (NAMING.has(earlier) && /^(?:is|'s|was|of)$/.test(before)) return "firm";
  if (NAMING.has(before)) return speech.joint(at) === "," ? "soft" : "firm";
  return INTRODUCING.get(before)?.test(earlier) ? "soft" : undefined;
}

/** How likely the words are a name, and the form that says why. */
function judged(
  speech: Speech,
  start: number,
  end: number,
  cue: Cue,
  isExpected: boolean,
): [number, string] | undefined {
  const places = Array.from({ length: end - start }, (_, i) => start + i);
  const hasUnknown = places.some((at) => lookAt(speech, at) === "unknown" && !isSlip(speech, at));
  const hasCapital = places.some((at) => isMarked(speech, at));
  const look = lookAt(speech, start);
  const isLast = speech.pausesBefore(end) || lookAt(speech, end) === "never";
  if (cue === "titled" || cue === "firm") {
    const isSure = hasUnknown || hasCapital || look !== "common";
    const isVerb = /(?:ed|ing)$|^(?:wrong|right|correct|spelt)$/.test(speech.word(start));
    return isSure || (isLast && !isVerb) ? [isSure ? 1 : 0.6, cue === "firm" ? "introduced" : cue] : undefined;
  }
  if (cue && (hasUnknown || hasCapital || (look === "known" && isLast)))
    return [hasUnknown || hasCapital ? 1 : 0.8, "introduced"];
  if (hasCapital) return [hasUnknown || look === "known" ? 1 : 0.3, "capitalised"];
  if (hasUnknown) return [speech.isCapitalised(start) ? 1 : 0.9, "unknown-word"];
  if (look === "unknown") return [isExpected && end - start === speech.length ? 0.9 : 0.35, "unknown-word"];
  const isAlone = end - start === speech.length || (speech.pausesBefore(start) && speech.word(end) === "please");
  if (look === "known" && (end - start > 1 || isAlone || (isExpected && isLast)))
    return [isAlone || end - start > 1 ? 0.9 : 0.5, "plain-word"];
  return isExpected && (isAlone || (cue && end === speech.length))
    ? [look === "odd" ? 0.6 : 0.2, "plain-word"]
    : undefined;
}

/** The name that begins at `start`, and its rival if its first or last word may be no part of it. */
function namesAt(speech: Speech, start: number, isExpected: boolean): Name[] {
  const look = lookAt(speech, start);
  const cue = look === "never" ? undefined : cueBefore(speech, start);
  const isOpening = speech.startsSentence(start) && (isExpected || isMarked(speech, start + 1));
  if (look === "never" || ((look === "common" || look === "odd") && !cue && !isOpening && !isMarked(speech, start)))
    return [];
  const end = endOf(speech, start);
  const name = (from: number, to: number, share: number): Name[] => {
    const [probability, form] = judged(speech, from, to, from === start ? cue : undefined, isExpected) ?? [];
    if (!probability || !form || (to - from === 1 && isInitial(speech, from))) return [];
    return [
      {
        start: form === "titled" ? from - 1 : from,
        end: to,
        value: nameOf(speech, from, to, PARTICLES),
        probability: probability * share,
        form,
      },
    ];
  };
  const isDoubtful =
    (look === "common" || look === "odd") &&
    !isMarked(speech, start) &&
    !isInitial(speech, start) &&
    cue !== "firm" &&
    cue !== "titled";
  if (isDoubtful && end > start + 1) {
    // "Probably Percy Duplaga", but "Desire Thoben".
    const share = look === "odd" ? 0.7 : end - start === 2 && speech.isCapitalised(start) ? 0.45 : 0.08;
    return [...name(start, end, end - start > 2 ? Math.min(share, 0.3) : share), ...name(start + 1, end, 1 - share)];
  }
  const next = lookAt(speech, end);
  const mayGoOn =
    end === start + 1 && (cue || isExpected) && next !== "never" && isJoined(speech, end) && !isMarked(speech, start);
  if (!mayGoOn || !(speech.pausesBefore(end + 1) || lookAt(speech, end + 1) === "never")) return name(start, end, 1);
  // "maria painter"
  const share = next === "common" ? (speech.pausesBefore(end + 1) ? 0.5 : 0.2) : 0.9;
  return [...name(start, end + 1, share), ...name(start, end, 1 - share)];
}

/** "My first name is Maria and my last name is Okafor" has one name. */
function withSurnames(speech: Speech, names: readonly Name[]): Name[] {
  const isCalled = ({ start }: Name, words: RegExp) => [1, 2, 3].some((back) => words.test(speech.word(start - back)));
  const joined: Name[] = [];
  for (const name of names) {
    const last = joined.at(-1);
    const follows = last && name.start > last.end && name.start - last.end <= 6;
    if (follows && isCalled(last, /^first(?:name)?$/) && isCalled(name, /^(?:last|lastname|surname|family|second)$/)) {
      joined[joined.length - 1] = { ...last, end: name.end, value: `${last.value} ${name.value}` };
    } else joined.push(name);
  }
  return joined;
}

export const NAME: Kind = {
  say: (value) => value,
  find(text, { isExpected = false }) {
    const speech = speechOf(text);
    const names: Name[] = [];
    for (let at = 0; at < speech.length; at++) {
      for (const name of namesAt(speech, at, isExpected)) {
        names.push(name);
        at = Math.max(at, name.end - 1);
      }
    }
    return withSurnames(speech, withSpelling(speech, names)).map(
      ({ start, end, value, probability, form }): Mention => mentionOf(speech, start, end, value, probability, form),
    );
  },
};
