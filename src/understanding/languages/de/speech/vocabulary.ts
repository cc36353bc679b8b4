// How German spells aloud: by the traditional tables of Germany, Austria and Switzerland, and by DIN 5009's towns.
import { type SpokenVocabulary, symbolsOf } from "../../../speech/transcription.ts";
import { wordSet } from "../../../text/words.ts";
import { MONTHS } from "../kinds/dates/months.ts";
import { words } from "./words.ts";

/** Each line has a symbol, and then its words. */
function table(lines: string): Map<string, string> {
  const rows = lines.split(";").map((line) => line.trim().split(/\s+/));
  return new Map(rows.flatMap(([symbol, ...names]) => names.map((name) => [symbolsOf(name) || name, symbol] as const)));
}

const plain = (list: string) => new Set([...wordSet(list)].map(symbolsOf));

export const VOCABULARY: SpokenVocabulary = {
  words,
  symbols:
    table(`a anton aachen alfa alpha ärger; b berta bertha berlin bravo be; c cäsar caesar chemnitz charlie ce zeh;
    d dora düsseldorf delta de; e emil essen echo; f friedrich frankfurt foxtrot eff; g gustav goslar golf ge;
    h heinrich hamburg hotel ha; i ida ingelheim india; j julius jakob jena juliett jot jott; k kaufmann konrad köln kilo ka;
    l ludwig leipzig lima ell; m martha marta münchen mike emm; n nordpol nathan niklaus nürnberg november enn;
    o otto offenbach oscar ökonom österreich; p paula potsdam papa pe; q quelle quickborn quebec ku; r richard rostock romeo err;
    s samuel siegfried salzwedel sierra ess; t theodor tübingen tango te; u ulrich unna uniform übermut übel;
    v viktor victor völklingen vau; w wilhelm wuppertal whiskey we; x xanthippe xaver xanten ix iks; y ypsilon yankee;
    z zacharias zeppelin zürich zwickau zulu zett zet; + plus +`),
  homophones: table("e eh; g geh; o oh; q kuh; r er; s es; t tee; w weh; a ah"),
  phrases: new Map(),
  repeats: new Map(Object.entries({ doppel: 2, doppelt: 2, zweimal: 2, dreimal: 3, viermal: 4 })),
  links: [["wie"], ["wie", "in"], ["fur"]],
  fillers: plain("äh ähm hm hmm strich bindestrich minus schrägstrich punkt gross klein buchstabe nummer dann"),
  carriers: plain(`mein meine der die das es ist lautet ich bin heisse heiße name namen vorname nachname auf geschrieben
    postleitzahl plz ja nein ok okay also hallo herr frau dr bitte danke`),
  months: new Map(MONTHS.flatMap((names, i) => names.split("|").map((name) => [symbolsOf(name), i + 1] as const))),
  dateFillers: plain("der den am im te ten ter"),
  partAsked(prompt) {
    const isFirst = /vorname|ersten teil|tag und monat/i.test(prompt);
    const isLast = /nachname|familienname|letzten teil|jahr\b/i.test(prompt);
    if (/vor- und nach|voll(?:ständig)?en namen/i.test(prompt) || (isFirst && isLast)) return "both";
    return isFirst ? "first" : isLast ? "last" : undefined;
  },
};
