import { WORDS } from "../../../generated/german-words.ts";
import { forEachWord, wordSet } from "../../text/words.ts";

/** Words that are never nouns or names, written as tokens are. */
export const FUNCTION_WORDS: ReadonlySet<string> = wordSet(`
  der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner dieser diese dieses diesen diesem
  jeder jede jedes jeden jedem alle alles beide etwas nichts ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch man
  mein meine meinen meinem meiner unser unsere unseren unserem unserer sein seine seinen ihre ihren ihrem da dort hier
  bin bist ist sind war waren wäre wären wär habe hab hat haben hatte hätte hätten werde wird werden würde würden
  kann können könnte könnten muss müssen soll sollen sollte will wollen möchte möchten darf dürfte
  und oder aber sondern denn doch also dann wenn falls weil dass ob als wie auch noch schon nur nicht so mal eben halt
  an am ans auf aus bei beim bis durch für gegen in im ins mit nach ohne seit über um unter von vom vor zu zum zur ab zwischen
  was wer wen wem wo wann warum welche welcher welchen welches ja nein nee ok okay bitte danke gern gerne
  heute morgen übermorgen gestern jetzt gleich vielleicht lieber eigentlich statt anstatt etwa ungefähr circa ca genau leider`);

/** What the subtitles lack: what people type, and the words of bookings. */
const MORE = `nö jo joa jep jepp jup jawoll okey alles servus moin tschüss tschüs tschau ciao dankeschön bitteschön äh ähm hm hmm
  ups naja tja egal stornieren reservieren buchen vereinbaren vegetarisch vegan preiswert günstig nördlich südlich östlich westlich
  Reservierung Buchung Terrasse Uhrzeit Postleitzahl Nachname Vorname Preisklasse Anlass Gericht Lokal Speise Ostern Posten Sorte`;

export type WordKind = "noun" | "other";

let listed: Map<string, WordKind> | undefined;

/** A word that is listed in both cases, as "essen" is, counts as no noun. */
function entryOf(word: string): WordKind | undefined {
  if (!listed) {
    listed = new Map();
    for (const written of `${WORDS} ${MORE}`.split(/\s+/)) {
      const lower = written.toLowerCase();
      if (lower === written) listed.set(lower, "other");
      else if (!listed.has(lower)) listed.set(lower, "noun");
    }
  }
  return FUNCTION_WORDS.has(word) ? "other" : listed.get(word);
}

const ENDINGS = ["e", "en", "er", "es", "em", "n", "s"];

export const isListed = (word: string): boolean => entryOf(word) !== undefined;

/** The word less each ending that it may have. */
export function rootsOf(word: string): string[] {
  const endings = ENDINGS.filter((ending) => word.endsWith(ending) && word.length - ending.length >= 3);
  return endings.map((ending) => word.slice(0, -ending.length));
}

/** Of the word or of its root. Nouns include the names that are common in films. */
export const kindOfWord: (word: string) => WordKind | "unknown" = forEachWord(
  (word) => [word, ...rootsOf(word)].map(entryOf).find(Boolean) ?? "unknown",
);

const DERIVED = /...(?:ung|heit|keit|schaft|tion|isch|lich|ieren|iert)(?:e[mnrs]?)?$/;
const SHORTEST_PART = 4;
const LONGEST_COMPOUND = 40;

/** The ways to cut a word in two, of which the second part is a word of the dictionary. */
export function cutsOf(word: string): (readonly [modifier: string, head: string])[] {
  const cuts: [string, string][] = [];
  for (let at = 3; word.length <= LONGEST_COMPOUND && at <= word.length - SHORTEST_PART; at++) {
    if (kindOfWord(word.slice(at)) !== "unknown") cuts.push([word.slice(0, at), word.slice(at)]);
  }
  return cuts;
}

export const isCompound = (word: string): boolean =>
  cutsOf(word).some(([modifier]) => modifier.length >= SHORTEST_PART && kindOfWord(modifier) !== "unknown");

export const isGerman: (word: string) => boolean = forEachWord(
  (word) => kindOfWord(word) !== "unknown" || DERIVED.test(word) || isCompound(word),
);
