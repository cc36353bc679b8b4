// How much a word looks like part of a name.
import type { Speech } from "../../../../text/speech.ts";
import { forEachWord, plainWord, startsWithDigit, wordSet } from "../../../../text/words.ts";
import { FUNCTION_WORDS, isCommon, isEnglish, isInformal, looksMistyped } from "../../dictionary.ts";
import { endsOrdinal } from "../quantities/ordinals.ts";

/** Given names and surnames that are also words. Other names are known by not being in the dictionary. */
const NAME_WORDS = wordSet(`
  amber angel april archer art august autumn baker banks barber bell berry bill bishop black bob booth brad brook brooks brown
  bud burns bush butler candy carol carpenter carter chase cherry chip chuck clay cliff cole cook cooper coral cox cross crystal
  daisy dale dawn day dean destiny dick dolly don dot drew duke earl eve faith farmer fern field fields finch fisher flora ford
  forest foster fox frank frost gale gardener gene ginger glen gold grace graham grant gray green grey guy hall harmony harper harry
  hart hazel heath heather hill holly hood hope hunt hunter iris ivy jack jade jasmine jay jean jenny jimmy joe john joy june ken king
  kit knight lamb lance lane laurel lee lily long love maria mark marsh marshall martin mason matt max may melody mercy mike miles miller
  mills misty moon morgan nick noel olive page palmer park parker pat patty pearl penny peter pierce poppy porter potter price prince
  ray reed rice rich rob robin rod rose ruby rusty sally sandy sawyer scarlet scott shepherd sherry short smith snow stone strong sue
  summer swift tanner taylor ted terry tom tucker turner victor viola violet wade walker wall ward warren waters weaver webb wells west
  wheeler white will willow wolf wood woods wright young`);
export const TITLES = wordSet("mr mister mrs missus ms miss mx dr doctor prof professor sir dame rev reverend");
const CALENDAR =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday mon tue tues wed weds thu thur thurs fri sat
  january february march july september october november december feb apr jul aug sep sept oct nov dec tmrw tonite christmas xmas
  easter st nd rd th am pm zero one two three four five six seven eight nine ten eleven twelve twenty thirty name names surname`);
const MONTH_NAMES = wordSet("april may june august jan mar jun");

/** A mention, with indexes of words for its ends. */
export interface Name {
  readonly start: number;
  readonly end: number;
  readonly value: string;
  readonly probability: number;
  readonly form: string;
}

/** `known` is a common name that is also a word, `odd` a rare word or a mistyped one, and `never` no name at all. */
export type Look = "unknown" | "known" | "odd" | "common" | "never";

const lookOfWord = forEachWord((word): Look => {
  if (NAME_WORDS.has(word)) return "known";
  if (
    word < "a" ||
    !/^\p{L}/u.test(word) ||
    FUNCTION_WORDS.has(word) ||
    CALENDAR.has(word) ||
    TITLES.has(word) ||
    isInformal(word)
  )
    return "never";
  if (isCommon(word) || word.length < 2) return "common";
  return isEnglish(plainWord(word)) ? "odd" : "unknown";
});

const isNumeral = (speech: Speech, at: number) => startsWithDigit(speech.word(at));

/** "June 5th", "the 5th of June", "in June". */
function isInDate(speech: Speech, at: number): boolean {
  const [before, next] = [speech.word(at - 1), speech.joined(at + 1)];
  const isLed = endsOrdinal(before) || ((before === "of" || before === "in") && speech.word(at - 2) !== "name");
  return isLed || isNumeral(speech, at + 1) || next === "the" || endsOrdinal(next);
}

function lookInContext(speech: Speech, at: number): Look {
  const word = speech.word(at);
  const look = lookOfWord(word);
  if (look === "never") return look;
  const isInCode = speech.touches(at) || (speech.touches(at + 1) && isNumeral(speech, at + 1));
  if (isInCode || (MONTH_NAMES.has(word) && isInDate(speech, at))) return "never";
  if (word !== "will" && word !== "may") return look;
  // These are verbs unless a surname follows, or nothing.
  const next = speech.joined(at + 1);
  return next === "" || lookOfWord(next) === "unknown" || lookOfWord(next) === "known" ? look : "never";
}

let last: { speech: Speech; looks: Look[] } | undefined;

export function lookAt(speech: Speech, at: number): Look {
  if (last?.speech !== speech) last = { speech, looks: speech.tokens.map((_, each) => lookInContext(speech, each)) };
  return at < speech.length ? last.looks[at] : "never";
}

/** Whether the word is in no dictionary. */
export function isUnknown(speech: Speech, at: number): boolean {
  return lookAt(speech, at) === "unknown";
}

/** An unknown word in lower case is often a common one with a slip in it. */
export function isSlip(speech: Speech, at: number): boolean {
  return !speech.isCapitalised(at) && speech.word(at).length > 3 && looksMistyped(speech.word(at));
}

/** The words from `start` up to `end`, with capitals where the writer gave none. */
export function nameOf(speech: Speech, start: number, end: number, particles: ReadonlySet<string>): string {
  const words = speech.tokens.slice(start, end).map(({ word, text, gap }, i) => {
    const isKept = text !== text.toLowerCase() || (i > 0 && start + i < end - 1 && particles.has(word));
    const written = isKept ? text : text.replace(/^(?:o['’])?./, (head) => head.toUpperCase());
    return i === 0 ? written : (gap === "-" ? "-" : " ") + written;
  });
  return words.join("");
}
