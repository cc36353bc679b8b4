// How many people: "party of six", "me and my wife", "two adults and a child".
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { wordSet } from "../../../../text/words.ts";
import { FUNCTION_WORDS, isEnglish } from "../../dictionary.ts";
import { couldBeCounted } from "../../speech.ts";
import { type Members, rule } from "../meanings.ts";

const COMPANIONS = `wife husband partner spouse girlfriend boyfriend gf bf fiance fiancee fiancé fiancée hubby date
  mother father mum mom mommy mummy dad daddy parent son daughter brother sister sibling twin cousin aunt uncle niece nephew
  grandmother grandfather grandma grandpa granny nan grandparent grandson granddaughter grandchild grandkid relative
  friend mate buddy pal colleague coworker worker boss client associate assistant companion roommate neighbour neighbor other`;
const CLASSES =
  "adult child kid baby infant toddler teen teenager senior student man woman boy girl lady gentleman guy grownup";
const ANYONE = "person people ppl pax guest diner passenger traveller traveler attendee visitor individual member";
const PLURALS: Readonly<Record<string, string>> = {
  children: "child",
  grandchildren: "grandchild",
  men: "man",
  women: "woman",
  gentlemen: "gentleman",
};
const ROLES = new Map<string, Members["role"]>([
  ...[...wordSet(COMPANIONS)].map((noun) => [noun, "companion"] as const),
  ...[...wordSet(CLASSES)].map((noun) => [noun, "class"] as const),
  ...[...wordSet(ANYONE)].map((noun) => [noun, "anyone"] as const),
]);
const ADJECTIVES =
  "other|more|additional|extra|little|small|young|younger|older|old|elderly|best|good|close|work|family|business|co|teenage|adult?";
const NOT_ALWAYS_PEOPLE = /^(?:date|other|client|boss)$/;
const NEEDS_NO_DETERMINER = wordSet(
  "wife husband partner girlfriend boyfriend mum mom dad son daughter friend child baby",
);
const BARE_NOUNS = [...wordSet(`${COMPANIONS} ${CLASSES}`)]
  .filter((noun) => !NOT_ALWAYS_PEOPLE.test(noun))
  .flatMap((noun) => [noun, noun.replace(/(?<![aeiou])y$/, "ie").concat("s")])
  .concat(Object.keys(PLURALS));
const GROUPS = wordSet("party group family team table");
const GOING =
  /^(?:go|going|come|coming|dine|dining|eating|travel|travell?ing|flying|staying|dinner|lunch|table|there)$/;

function singularOf(noun: string): string {
  if (ROLES.has(noun) || !noun.endsWith("s")) return Object.hasOwn(PLURALS, noun) ? PLURALS[noun] : noun;
  return noun.replace(/ies$/, "y").replace(/s$/, "");
}

/** Whether the words round a number say that it counts people. */
export function countsPeople({ speech, start, end, before, after }: Site): boolean {
  if (after === "of") return speech.word(end + 1) === "us";
  return ROLES.has(singularOf(after)) || after === "top" || (before === "of" && GROUPS.has(speech.word(start - 2)));
}

/** Without a count, a singular is one and a plural is not told. */
function people(noun: string, count: number | undefined, site: Site, known = false): Members | undefined {
  const singular = singularOf(noun);
  const role = ROLES.get(singular);
  if (!role || site.after === "'s" || (count !== undefined && !Number.isInteger(count))) return undefined;
  const isPair = singular === "parent" || singular === "twin";
  const implied = singular === noun && noun !== "people" ? 1 : isPair ? 2 : Number.NaN;
  return { count: count ?? implied, role: known ? "companion" : role };
}

function joined(first: Members, rest: readonly Members[]): Members[] | undefined {
  const isRepeated = first.role === "self" && rest.some(({ role }) => role === "self");
  return isRepeated ? undefined : [first, ...rest];
}

function total(members: readonly Members[], weight = 1): Count {
  const sum = members.reduce((count, each) => count + each.count, 0);
  return { form: "party-listed", value: Number.isNaN(sum) ? undefined : sum, weight };
}

const SELF: Members = { count: 1, role: "self" };
const ALONE: Count = { form: "party-alone", value: 1 };

export const PARTY_RULES: readonly Rule[] = [
  rule("members", "me|myself|i|my_self", () => SELF),
  rule("members", `<quantity> of_my|of_our? ${ADJECTIVES} <word>`, ({ value }, noun, site) =>
    people(noun, value, site, site.has("of")),
  ),
  rule("members", "<quantity> couples", ({ value }) => ({ count: 2 * value, role: "class" })),
  rule("members", `a|an|another ${ADJECTIVES} <word>`, (noun, site) => people(noun, undefined, site)),
  rule("members", `a couple of? my? ${ADJECTIVES} <word>`, (noun, site) => people(noun, 2, site, site.has("my"))),
  rule("members", `some|a_few|several of_my? ${ADJECTIVES} <word>`, (noun, site) => people(noun, Number.NaN, site)),
  rule("members", `my|our|his|her|their|the <small>? ${ADJECTIVES} <word>`, (count, noun, site) =>
    site.first === "the" && NOT_ALWAYS_PEOPLE.test(noun) ? undefined : people(noun, count, site, true),
  ),
  rule("members", "my|our|the family|team|group", () => ({ count: Number.NaN, role: "companion" })),
  // In "my wife and kids", the second noun shares the determiner.
  rule("members", BARE_NOUNS.join("|"), (site) =>
    site.before === "and" || NEEDS_NO_DETERMINER.has(site.first)
      ? people(site.first, undefined, site, true)
      : undefined,
  ),
  rule("members", "<quantity> of us", ({ value }) => ({ count: value, role: "anyone" })),
  rule(
    "members",
    "him|her",
    ({ after, before }) => before === "and" && after === "" && { count: 1, role: "companion" },
  ),
  rule("members", "<members> in law", (members) => members),

  rule("party", "<members> ,? and|&|plus|+ <members>", (first, last) => joined(first, [last])),
  rule("party", "<members> ,? and|&|plus|+? <party>", (first, rest, site) => {
    // In "5 people, 2 adults and 3 children", the list tells who they are.
    const isTotal =
      first.role === "anyone" ||
      (first.role === "self" &&
        rest.every(({ role }) => role === "class") &&
        !/^(?:and|plus)$/.test(site.speech.word(site.start + 1)) &&
        site.speech.joint(site.start + 1) !== ",");
    return isTotal ? undefined : joined(first, rest);
  }),
  rule("party", "<members> ,? <members>", (first, last, { first: word }) =>
    first.role === "class" && last.role === "class" && word !== "a" ? [first, last] : undefined,
  ),
  rule("party", "<members> with <members>", (first, last) =>
    last.role === "self" ? undefined : joined(first, [last]),
  ),
  rule("party", "me|myself and|&|plus|+ the? <quantity> more?", ({ value }, site) =>
    couldBeCounted(site.after) || site.after === "of" ? undefined : [SELF, { count: value, role: "anyone" }],
  ),
  rule("party", "<small> ,? and|plus|+ <members>", (count, last, site) =>
    !site.has("and") ||
    (last.role === "class" && /^(?:for|are|)$/.test(site.before) && singularOf(site.last) !== "adult")
      ? [{ count, role: "anyone" }, last]
      : undefined,
  ),
  rule("party", "me|myself and|& <word>", (name, { speech, end }) =>
    name >= "a" && !FUNCTION_WORDS.has(name) && (speech.isCapitalised(end - 1) || !isEnglish(name))
      ? [SELF, { count: 1, role: "companion" }]
      : undefined,
  ),

  // In "for 2 people and I want", a new clause begins.
  rule("number", "<party>", (members, site) =>
    site.has("i") && members.find(({ role }) => role !== "self")?.role !== "companion" && site.first !== "i"
      ? undefined
      : total(members),
  ),
  rule("number", "<party> ,? and|& <word>", (members, name, { speech, end }) =>
    name !== "i" && speech.isCapitalised(end - 1) && !isEnglish(name) ? total([...members, SELF]) : undefined,
  ),
  rule("number", "with <members>", (members, { before }) =>
    members.role === "companion" && GOING.test(before) ? total([SELF, members], 0.8) : undefined,
  ),
  rule("number", "<quantity> couples", ({ value }) => ({ form: "party-listed", value: 2 * value })),
  rule("number", "<small> people|guests? ,? not_including|not_counting|excluding|besides me|myself", (count) =>
    total([{ count, role: "anyone" }, SELF]),
  ),
  rule("number", "both_of_us|us_both|the_pair_of_us", () => ({ form: "party-counted", value: 2 })),
  rule("number", "just|only for? me|myself", (site) => (site.runsInto("party") ? undefined : ALONE)),
  rule("number", "by_myself|for_myself|on_my_own|alone|solo|me_only|myself_only", (site) =>
    site.before === "me" || site.runsInto("party") ? undefined : ALONE,
  ),
  rule("number", "me|myself", ({ speech, before, after }) =>
    speech.length === 1 || (before === "be" && after === "") ? ALONE : undefined,
  ),
  // A form may ask for adults and for children.
  rule("share", "<small>", (value, { speech, start, end, after }) => {
    const isListed = [speech.word(start - 1), speech.word(end + 1)].some((word) => /^(?:and|&|plus|with)$/.test(word));
    return isListed && ROLES.get(singularOf(after)) === "class" ? { form: "part", value, weight: 0.5 } : undefined;
  }),
];
