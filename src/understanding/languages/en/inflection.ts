import { wordSet } from "../../text/words.ts";
import { isEnglish } from "./dictionary.ts";

export function stem(word: string): string {
  return word.length <= 3 ? word : word.replace(/(?:ies|y|es|e|(?<!s)s)$/, "");
}

/** These are not forms of the words that they begin with. */
const OWN_WORDS = wordSet("news means goods glasses arms customs hardly lately nearly shortly early only corner");
const DIGITS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const SAME: ReadonlyMap<string, string> = new Map([
  ...DIGITS.map((word, digit) => [word, String(digit)] as const),
  ...Object.entries({ "&": "and", st: "saint", children: "child", men: "man", women: "woman", people: "person" }),
]);

/** An ending, and what takes its place. Verbs are left alone, since "checking" is not "check". */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..[^s])s$/, ""],
  [/(?<=[sxzo]|[cs]h)es$/, ""],
  [/(?<=..)ies$/, "y"],
  [/(?<=..)ves$/, "f"],
  [/(?<=....)ly$/, ""],
  [/(?<=[ai]b)ly$/, "le"],
  [/(?<=north|south|east|west)ern$/, ""],
  [/(?<=..[tb])er(s?)$/, "re$1"],
  [/(?<=...)our(s|ite|ed)?$/, "or$1"],
];

/** The words that this one may be a form of, or another spelling of. */
export function bases(word: string): string[] {
  const same = SAME.get(word);
  if (same) return [same];
  if (word.length < 4 || OWN_WORDS.has(word)) return [];
  const found = ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, base]) => word.replace(ending, base));
  // "Cheaper" has a "cheapest", and "hammer" has no "hammest".
  const root = /^(.{3,})(?:er|est)$/.exec(word)?.[1];
  if (!root || !isEnglish(`${root}er`) || !isEnglish(`${root}est`)) return found;
  return [...found, root, `${root}e`, root.replace(/i$/, "y").replace(/(.)\1$/, "$1")];
}
