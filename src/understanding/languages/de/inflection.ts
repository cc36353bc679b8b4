import { forEachWord, plainWord, wordSet } from "../../text/words.ts";
import { cutsOf, FUNCTION_WORDS, isListed, kindOfWord, rootsOf } from "./dictionary.ts";
import { withUmlauts } from "./spelling.ts";

export function stem(word: string): string {
  return word.length <= 4 ? word : word.replace(/(?:e[mnrs]?|(?<!s)s|(?<=[lr])n)$/, "");
}

const SAME: ReadonlyMap<string, string> = new Map([
  ..."null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
    .split(" ")
    .map((word, i) => [word, `${i}`] as const),
  ...Object.entries({ "&": "und", st: "sankt", str: "strasse" }),
]);
const DECLENSION = ["", "e", "en", "er", "es", "em"];
const POINTS = /^(nord|nörd|süd|ost|öst|west)(?:lich|en)?$/;

/** Heads that say little, so that the compound is about its first part: "Fischrestaurant", but not "glutenfrei". */
const GENERAL_HEADS = wordSet(`restaurant lokal küche essen gericht speise laden geschäft haus platz bereich seite teil
  stadt viertel gegend tisch zimmer raum klasse karte ticket tarif konto termin tablette pizza salat suppe sauce sosse
  eis kuchen saft tee belag geschmack farbe grösse format modell variante version option menü allergie`);

/** With the other endings of an adjective, and without those of its degrees. */
function formsOf(word: string): string[] {
  const roots = [word, ...rootsOf(word)];
  const positives = roots.flatMap((root) => /^(.{3,}?)(?:er|e?st)$/.exec(root)?.[1] ?? []);
  const adjectives = positives.filter((root) => /(?:ig|lich|isch)$/.test(root) || isListed(`${root}es`));
  // "Teures" is of "teuer", and "dunkles" of "dunkel".
  const unelided = roots.filter((root) => /(?:[ae]ur|[bk]l)$/.test(root)).map((root) => root.replace(/.$/, "e$&"));
  return [...roots, ...adjectives, ...unelided].flatMap((root) => {
    const point = POINTS.exec(root)?.[1];
    if (point) return [point, `${point}en`, `${point}lich`];
    return /(?:isch|lich|ig|al|ell|iv|an|är|ös)$/.test(root) ? DECLENSION.map((ending) => root + ending) : root;
  });
}

/** A compound is a sort of its head, unless the dictionary has it as a word of its own, as it has "Kindergarten". */
function partsOf(word: string): string[] {
  return cutsOf(word).flatMap(([modifier, head]) => {
    if (/^(?:un|nicht|anti)/.test(modifier)) return [];
    const isGeneral = [head, ...rootsOf(head)].some((form) => GENERAL_HEADS.has(form));
    const isSort = kindOfWord(head) === "noun" && kindOfWord(modifier) !== "unknown" && !isListed(word);
    return [...(isGeneral ? formsOf(modifier) : []), ...(isSort ? formsOf(head) : [])];
  });
}

/** The words that this one may be a form or a compound of, or another spelling of. */
export const bases: (word: string) => readonly string[] = forEachWord((word) => {
  const same = SAME.get(word);
  if (same) return [same];
  if (word.length < 3 || FUNCTION_WORDS.has(word)) return [];
  // "Größe" is a noun of its own, and no form of "groß".
  if (
    /[äöü][^aeiou]+e$/.test(word) &&
    kindOfWord(word) === "noun" &&
    kindOfWord(plainWord(word).slice(0, -1)) === "other"
  )
    return [];
  const found = new Set([...formsOf(word), ...formsOf(withUmlauts(word)), ...partsOf(word)]);
  found.delete(word);
  return [...found];
});
