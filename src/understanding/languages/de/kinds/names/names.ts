// People's names. Almost any word can be one, so many are offered, with forms that say what speaks for them.
import type { Kind, Mention } from "../../../../kinds/kind.ts";
import { mentionOf } from "../../../../kinds/mention.ts";
import { symbolsOf } from "../../../../speech/transcription.ts";
import type { Found } from "../../../../text/phrases.ts";
import type { Speech } from "../../../../text/speech.ts";
import { oneSlipApart, wordSet } from "../../../../text/words.ts";
import { capitalised } from "../../../../wording/template.ts";
import { VOCABULARY } from "../../speech/vocabulary.ts";
import { speechOf } from "../../speech.ts";
import { asWritten, lookAt, TITLES } from "./looks.ts";

const PARTICLES = wordSet("von van der den de zu zur vom ten ter di da al el");
const MOST_WORDS = 5;
const FIRM_CUE = /(?:^| )(?:\p{L}*namen?(?: ist| lautet| war| wäre)?|heisse|heisst|heissen|namens)$/u;
const SOFT_CUE = /(?:^| )(?:ich bin|hier ist|hier spricht|auf|unter|für)$/;

type Cue = "titled" | "firm" | "soft" | undefined;

function cueBefore(speech: Speech, at: number): Cue {
  if (speech.startsSentence(at)) return undefined;
  // "Meine Frau Anna" has no title.
  if (TITLES.has(speech.word(at - 1)) && !/^mein/.test(speech.word(at - 2))) return "titled";
  const before = `${speech.word(at - 2)} ${speech.word(at - 1)}`;
  return FIRM_CUE.test(before) ? "firm" : SOFT_CUE.test(before) ? "soft" : undefined;
}

/** Particles belong to a name only if more of it follows. */
function endOf(speech: Speech, start: number): number {
  let end = start + 1;
  for (let at = end; at - start < MOST_WORDS && (!speech.pausesBefore(at) || speech.followsInitial(at)); at++) {
    const look = lookAt(speech, at);
    const isLikeFirst = speech.isCapitalised(at) || (!speech.isCapitalised(start) && look !== "other");
    if (look !== "never" && isLikeFirst) end = at + 1;
    else if (!PARTICLES.has(speech.word(at))) break;
  }
  return end;
}

/** How likely the words are a name, and the form that says why. */
function judged(speech: Speech, start: number, end: number, isExpected: boolean): [number, string] | undefined {
  const cue = cueBefore(speech, start);
  const looks = speech.tokens.slice(start, end).map((_, i) => lookAt(speech, start + i));
  const isPlain = looks[0] === "other" && !speech.isCapitalised(start);
  if (cue === "titled" || cue === "firm") return [isPlain ? 0.5 : 1, cue === "firm" ? "introduced" : cue];
  // An article shows a common noun.
  if (/^(?:d(?:er|ie|as|en|em)|k?ein(?:e[mnrs]?)?|mein(?:e[mnr]?)?|im|am|zum|zur)$/.test(speech.word(start - 1)))
    return undefined;
  if (looks.includes("unknown") && !isPlain) return cue ? [1, "introduced"] : [0.9, "unknown-word"];
  if (cue && !isPlain && isExpected) return [0.8, "introduced"];
  const isAlone = speech.pausesBefore(start) && (speech.pausesBefore(end) || speech.word(end) === "bitte");
  if (isExpected && (isAlone || speech.word(start - 1) === "ist") && !(isPlain && speech.length > 1))
    return [looks[0] === "noun" ? 0.9 : 0.5, "plain-word"];
  return !isPlain && looks[0] === "noun" && (cue || end - start > 1 || isExpected) ? [0.4, "capitalised"] : undefined;
}

/** "M E I E R", "M wie Martha, Doppel-L", "Martha Emil Ida Emil Richard". */
function lettersAt(speech: Speech, start: number): Found<string> | undefined {
  let [value, end, isSure] = ["", start, false];
  while (value.length < 40 && !speech.touches(end)) {
    const times = VOCABULARY.repeats.get(speech.word(end)) ?? 1;
    const at = times > 1 ? end + 1 : end;
    const word = speech.word(at);
    const letter = /^\p{L}$/u.test(word) ? word : VOCABULARY.symbols.get(symbolsOf(word));
    if (!letter) break;
    isSure ||= letter === word;
    value += (/^[äöü]/.test(word) ? word[0] : letter).repeat(times);
    end = at + (speech.word(at + 1) === "wie" && speech.word(at + 2) !== "" ? 3 : 1);
  }
  return value.length >= (isSure ? 3 : 4) ? { value: capitalised(value), end } : undefined;
}

/** Letters take the place of the word that they spell, or else follow the name. */
function respelt(name: string, letters: string): string {
  const words = name.split(" ");
  const at = words.findLastIndex((word) => word[0] === letters[0] || oneSlipApart(word, letters));
  return words.toSpliced(at < 0 ? words.length : at, 1, letters).join(" ");
}

export const NAME: Kind = {
  say: (value) => value,
  find(text, { isExpected = false }) {
    const speech = speechOf(text);
    const mentions: Mention[] = [];
    let last: { start: number; end: number; value: string } | undefined;
    for (let at = 0; at < speech.length; at++) {
      const letters = lettersAt(speech, at);
      if (letters) {
        const said = last && at - last.end <= 2 ? last : undefined;
        if (said) mentions.pop();
        const value = said ? respelt(said.value, letters.value) : letters.value;
        mentions.push(mentionOf(speech, said?.start ?? at, letters.end, value, 1, "spelt"));
        [at, last] = [letters.end - 1, undefined];
      } else if (lookAt(speech, at) !== "never" && speech.word(at).length > 1) {
        let end = endOf(speech, at);
        for (let inner = end - 1; inner > at; inner--)
          if (speech.word(inner).length === 1 && lettersAt(speech, inner)) end = inner;
        const [probability, form] = judged(speech, at, end, isExpected) ?? [];
        if (!probability || !form) continue;
        last = { start: form === "titled" ? at - 1 : at, end, value: asWritten(speech, at, end) };
        mentions.push(mentionOf(speech, last.start, end, last.value, probability, form));
        at = end - 1;
      }
    }
    return mentions;
  },
};
