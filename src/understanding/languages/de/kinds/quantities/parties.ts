// How many people: "zu viert", "meine Frau und ich", "zwei Erwachsene und ein Kind".
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { wordSet } from "../../../../text/words.ts";
import { rule, words } from "../meanings.ts";
import { ORDINAL_STEMS } from "./ordinals.ts";

const SINGULARS =
  wordSet(`frau mann partner partnerin freund freundin mutter vater mama papa sohn tochter bruder schwester
  oma opa tante onkel cousin cousine nichte neffe enkel enkelin kollege kollegin chef chefin nachbar nachbarin begleitung
  kind baby kleinkind erwachsener jugendlicher`);
const PLURALS =
  wordSet(`frauen männer freunde freunden freundinnen söhne söhnen töchter töchtern brüder schwestern geschwister
  kollegen kolleginnen kinder kindern babys kleinkinder erwachsene erwachsenen jugendliche senioren studenten damen herren familie`);
const ANYONE = wordSet(
  "person personen pers leute leuten gast gäste gästen menschen mann reisende passagiere teilnehmer",
);
const AGES = /^(?:erwachsen|kind|kleinkind|baby|jugendlich|senior)/;

export const isPerson = (word: string): boolean => ANYONE.has(word) || PLURALS.has(word) || AGES.test(word);

const ALONE: Count = { form: "party-alone", value: 1 };
const SELF = "ich|mich|mir";
const ADJECTIVE = "weitere|weiteren|andere|anderen|kleine|kleinen|kleines|gute|guten|beste|besten?";

function own(count: number | undefined, noun: string): number | false {
  if (/^(?:gross)?eltern$/.test(noun)) return 2;
  if (count !== undefined) return (SINGULARS.has(noun) || PLURALS.has(noun)) && count;
  return SINGULARS.has(noun) ? 1 : PLURALS.has(noun) && Number.NaN;
}

function total(count: number, site: Site): Count | false {
  // In "für 2 Personen und ich möchte", a new clause begins.
  const opensClause = site.last === "ich" && !/^(?:mein|unser)/.test(site.first) && site.after !== "";
  return !opensClause && { form: "party-listed", value: Number.isNaN(count) ? undefined : count };
}

export const PARTY_RULES: readonly Rule[] = [
  rule("members", SELF, () => 1),
  rule(
    "members",
    `<amount> ${ADJECTIVE} <word>`,
    (count, noun) => (isPerson(noun) || SINGULARS.has(noun)) && Number.isInteger(count) && count,
  ),
  rule("members", "<amount> weitere|andere", (count, { after }) => after === "" && count),
  rule("members", "<amount> paare|pärchen|ehepaare", (count) => 2 * count),
  rule("members", "ein_paar|einige|mehrere <word>", (noun) => isPerson(noun) && Number.NaN),
  rule(
    "members",
    `mein|meine|meinen|meinem|meiner|unser|unsere|unseren|unserem|unserer|die <small>? ${ADJECTIVE} <word>`,
    own,
  ),
  rule("members", `meine|meinen|unsere|unseren beiden ${ADJECTIVE} <word>`, (noun) => own(2, noun)),
  rule("party", "<members> und|&|plus|+|mit|sowie noch? <members>", (first, last) => first + last),
  // In "5 Personen, 2 Erwachsene und 3 Kinder", the list tells who they are.
  rule(
    "party",
    "<members> ,|und|plus <party>",
    (first, rest, { speech, start }) =>
      !(ANYONE.has(speech.word(start + 1)) && speech.joint(start + 2) === ",") && first + rest,
  ),
  rule(
    "party",
    "<members> ,? <members>",
    (first, last, { speech, start, last: noun }) =>
      AGES.test(speech.word(start + 1)) && AGES.test(noun) && first + last,
  ),
  rule("party", "ich|mich und|plus|+ noch? <small>", (count, { after }) => after === "" && count + 1),
  rule("number", "<party>", total),
  rule("number", "<amount> paare|pärchen|ehepaare", (count) => ({ form: "party-listed", value: 2 * count })),

  ...ORDINAL_STEMS.slice(1, 12).map(([stems, value]) =>
    rule("number", `zu ${stems}`, () => ({ form: "party-counted", value })),
  ),
  ...words("number", { "wir|uns beide|beiden": { form: "party-counted", value: 2 } }),
  rule("number", "nur für? ich|mich", (site) => !site.runsInto("party") && ALONE),
  rule("number", "allein|alleine", () => ALONE),
  rule("number", "für? ich|mich", ({ speech, start, end }) => end - start === speech.length && ALONE),
  // A form may ask for adults and for children.
  rule("share", "<amount>", (value, { speech, start, end, after }) => {
    const isListed = [start - 1, end + 1].some((at) => /^(?:und|plus|mit)$/.test(speech.word(at)));
    return isListed && AGES.test(after) && { form: "part", value, weight: 0.5 };
  }),
];
