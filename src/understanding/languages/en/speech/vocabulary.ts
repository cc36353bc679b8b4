// How English spells aloud. What recognisers make of that is learnt, and is in models/speech-en.json.
import type { SpokenVocabulary } from "../../../speech/transcription.ts";
import { words } from "./words.ts";

const set = (list: string) => new Set(list.trim().split(/\s+/));

/** `a: alpha alfa; b: bravo`. A word that stands under several symbols has them all. */
function table(entries: string): Map<string, string> {
  const symbols = new Map<string, string>();
  for (const [symbol, list] of entries.split(";").map((entry) => entry.split(":"))) {
    for (const word of set(list)) symbols.set(word, (symbols.get(word) ?? "") + (symbol.trim() || " "));
  }
  return symbols;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");

export const VOCABULARY: SpokenVocabulary = {
  words,
  symbols: table(`a: alpha alfa ay; b: bravo bee; c: charlie cee; d: delta dee; e: echo ee; f: foxtrot eff; g: golf gee;
    h: hotel aitch haitch; i: india indigo; j: juliet juliett juliette jay; k: kilo kay; l: lima ell; m: mike; n: november;
    o: oscar oh; p: papa pee; q: quebec; r: romeo; s: sierra ess; t: tango tee; u: uniform; v: victor vee;
    w: whiskey whisky; x: xray; y: yankee; z: zulu zed zee; 0: oh o nought naught; +: plus +; : space surname`),
  homophones: table(`b: be; c: see sea; i: eye; l: el; m: em; n: en; o: owe or; p: pea; q: queue cue; r: are or; t: tea;
    u: you; x: ex; y: why; 1: won; 2: to too; 4: for fore; 8: ate`),
  phrases: new Map([
    ["x ray", "x"],
    ["fox trot", "f"],
    ["double you", "w"],
    ["double u", "w"],
  ]),
  repeats: new Map([
    ["double", 2],
    ["triple", 3],
    ["treble", 3],
  ]),
  links: [["for"], ["4"], ["as", "in"], ["as", "for"], ["like"], ["like", "in"]],
  fillers: set("um umm uh erm hmm dash hyphen slash stroke dot apostrophe capital letter number then"),
  carriers: set(`my the it its is was that thats this im i am me call under name names full first last surname
    spelt spelled postcode post code zip yes yeah no ok okay sure so well hello hi sorry actually said
    mr mrs ms miss dr please thanks thank you`),
  months: new Map([
    ...MONTHS.flatMap((month, i) => [month, month.slice(0, 3)].map((word) => [word, i + 1] as const)),
    ["sept", 9],
  ]),
  dateFillers: set("the of and in st nd rd th"),
  partAsked(prompt) {
    if (/\b(?:full|whole) name\b|\bfirst and last\b/i.test(prompt)) return "both";
    const isFirst = /\b(?:first|given) (?:name|part|half)\b|\bday and (?:the )?month\b/i.test(prompt);
    const isLast = /\b(?:last|family|second) (?:name|part|half)\b|\bsurname\b|\byear\b/i.test(prompt);
    return isFirst ? (isLast ? "both" : "first") : isLast ? "last" : undefined;
  },
};
