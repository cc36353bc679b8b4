// Rewrites flight dialogues, in the format of ../shared/flights, into the variants that test robustness.
import { Rng } from "../../src/base/rng.ts";

const PLACE_SLOTS = ["origin", "destination"];
const ONSETS = "b br c cl d dr f g gr h j k kr l m n p pr qu r s st t th tr v w z".split(" ");
const VOWELS = "a a e e i o o u ai ou".split(" ");
const ENDINGS = "n ra via dor mouth ton burg lin wick sk ford na ria ville th no".split(" ");
const PREFIXES = ["Port", "New", "San", "Fort", "Lake", "East"];
const SUFFIXES = ["Falls", "City", "Springs", "Bay", "Heights", "Harbor"];

const mapText = (dialogue, change) => ({
  ...dialogue,
  turns: dialogue.turns.map((turn) =>
    turn.user === undefined ? { ...turn, system: change(turn.system) } : { ...turn, user: change(turn.user) },
  ),
});

/** Both speakers in lower case. Each mark of punctuation becomes `replacement`. */
export function plain(dialogues, replacement = "") {
  const strip = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, replacement);
  return dialogues.map((dialogue) => mapText(dialogue, (text) => strip(text).replace(/\s+/g, " ").trim()));
}

function inventWord(rng) {
  const syllables = Array.from({ length: 1 + rng.below(2) }, () => rng.pick(ONSETS) + rng.pick(VOWELS));
  const word = syllables.join("") + rng.pick(ENDINGS);
  return word[0].toUpperCase() + word.slice(1);
}

/** Half of the names have two words. */
export function inventName(rng) {
  const word = inventWord(rng);
  const forms = [`${word} ${inventWord(rng)}`, `${rng.pick(PREFIXES)} ${word}`, `${word} ${rng.pick(SUFFIXES)}`];
  return rng.below(2) ? word : rng.pick(forms);
}

/** Each spelling of a place in the annotations, in lower case, with a key that all its spellings share. */
function placeKeys(dialogues) {
  const keys = new Map();
  for (const { informs } of dialogues.flatMap((dialogue) => dialogue.turns)) {
    for (const slot of PLACE_SLOTS) {
      const spellings = (informs?.[slot] ?? []).map((spelling) => spelling.toLowerCase());
      const key = spellings.map((spelling) => keys.get(spelling)).find(Boolean) ?? spellings[0];
      for (const spelling of spellings) keys.set(spelling, key);
    }
  }
  return keys;
}

/** Every place replaced, in the text and the annotations, by a name invented for that dialogue. */
export function invented(dialogues, seed = 1) {
  const rng = Rng.seeded(seed);
  const keys = placeKeys(dialogues);
  const longestFirst = [...keys.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`\\b(?:${longestFirst.map((key) => key.replace(/[^\w ]/g, "\\$&")).join("|")})\\b`, "gi");
  return dialogues.map((dialogue) => {
    const names = new Map();
    const rename = (spelling) => {
      const key = keys.get(spelling.toLowerCase());
      if (!names.has(key)) names.set(key, inventName(rng));
      return names.get(key);
    };
    const renamed = mapText(dialogue, (text) => text.replace(pattern, rename));
    for (const turn of renamed.turns.filter(({ informs }) => informs)) {
      const slots = PLACE_SLOTS.filter((slot) => turn.informs[slot]?.length);
      turn.informs = {
        ...turn.informs,
        ...Object.fromEntries(slots.map((slot) => [slot, [rename(turn.informs[slot][0])]])),
      };
    }
    return renamed;
  });
}

export const VARIANTS = {
  original: (dialogues) => dialogues,
  "lower case, marks deleted": (dialogues) => plain(dialogues),
  "lower case, marks as spaces": (dialogues) => plain(dialogues, " "),
  "invented places": (dialogues) => invented(dialogues),
  "invented places, lower case": (dialogues) => plain(invented(dialogues)),
};
