import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { added, plain } from "../../../../kinds/quantities/numbers.ts";
import { declined, rule, words } from "../meanings.ts";
import { isOneNumber } from "./cardinals.ts";

export const ORDINAL_ENDING: RegExp = /^s?te[mnrs]?$/;

const numbered = (stems: string, first: number, step: number) =>
  stems.split(/\s+/).map((stem, i) => [stem, first + i * step] as const);

/** An ordinal is one of these with the ending of an adjective, and a denominator one with "el". */
export const ORDINAL_STEMS: readonly (readonly [string, number])[] = [
  ...numbered(
    `erst zweit|zwot dritt viert fünft sechst siebt|siebent acht neunt zehnt
    elft zwölft dreizehnt vierzehnt fünfzehnt sechzehnt siebzehnt achtzehnt neunzehnt`,
    1,
    1,
  ),
  ...numbered("zwanzigst dreissigst vierzigst fünfzigst sechzigst siebzigst achtzigst neunzigst hundertst", 20, 10),
  ["tausendst", 1e3],
  ["millionst", 1e6],
];

const isTens = (nth: number): boolean => nth >= 20 && nth < 100 && nth % 10 === 0;

export const ORDINAL_RULES: readonly Rule[] = [
  ...words("nth", Object.fromEntries(ORDINAL_STEMS.map(([stems, nth]) => [declined(stems), nth]))),
  rule(
    "nth",
    "<units> und <nth>",
    (units, tens, site) => units < 10 && isTens(tens) && site.last.length > 4 && isOneNumber(site) && tens + units,
  ),
  rule("nth", "ein und <nth>", (tens) => isTens(tens) && tens + 1),
  rule("nth", "<quantity> und? <nth>", (round, nth) => added(round, plain(nth))?.value),
  // "Zweihundertste".
  rule(
    "nth",
    "<quantity> <nth>",
    ({ value }, nth, { speech, end }) => speech.touches(end - 1) && nth >= 100 && value < nth && value * nth,
  ),
  rule("nth", "ein <nth>", (nth, { speech, end }) => speech.touches(end - 1) && nth >= 100 && nth),
  rule(
    "nth",
    "<numeral> .|-? te|ten|ter|tes|tem|ste|sten|ster|stes|stem",
    (numeral) => /^\d{1,15}$/.test(numeral) && Number(numeral),
  ),

  rule("ordinal", "<nth>", (value, { speech, start, end, before }) => {
    const ranks = /^(?:d(?:er|ie|as|en|em)|am|im|zum)$/.test(before) || end - start === speech.length;
    return { value, form: ranks ? "ordinal" : "bare-ordinal", standing: ranks ? "open" : "bare" };
  }),
];
