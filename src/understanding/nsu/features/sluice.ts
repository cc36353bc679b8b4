// The sluice features of Fernández, Ginzburg and Lappin (2007), table 5. Word lists stand in for their corpus's tags.
import { NOUNS } from "../text/lexicon.ts";
import { MOOD } from "./baseline.ts";
import { type Feature, nominal, type Pair } from "./feature.ts";

const TYPES = ["what", "who", "why", "where", "when", "which", "whichN", "how", "other"] as const;
type SluiceType = (typeof TYPES)[number];

function typeOf({ nsu: { core } }: Pair): SluiceType {
  const at = core.findIndex(({ tag }) => tag === "wh");
  const word = core[at]?.word ?? "";
  if (word === "which" && NOUNS.has(core[at + 1]?.tag)) return "whichN";
  if (word === "what_time") return "when";
  if (word === "how_come") return "why";
  return TYPES.find((type) => word.startsWith(type)) ?? "other";
}

type Patterns = Partial<Record<SluiceType, RegExp>>;

const DEFINITE = /\b(?:the|my|your|his|her|our|their) \p{L}/iu;
const SOME = /\b(?:an?|one|some|any)\b/i;
const THAT = /\b(?:this|that|these|those)\b/i;
const NAME = /(?<=\p{Ll},? )\p{Lu}\p{Ll}/u;

/** For each kind of expression, what it looks like in the antecedent of each type of sluice that could ask about it. */
const EXPRESSIONS: Readonly<Record<string, Patterns>> = {
  quant: {
    who: /\b(?:some|any|every)(?:one|body)\b|\b(?:an?|some) \p{L}/iu,
    what: /\b(?:some|any|every)thing\b/i,
    where: /\b(?:some|any|every)where\b/i,
    when: /\b(?:sometimes?|one day|once)\b/i,
    which: SOME,
    whichN: SOME,
  },
  deictic: { what: THAT, which: THAT, whichN: THAT, where: /\bt?here\b/i, when: /\b(?:then|now)\b/i },
  proper_n: { who: NAME, where: NAME },
  pro: { who: /\b(?:s?he|they|him|her|them|we|you)\b/i, what: /\b(?:it|they|them)\b/i },
  def_desc: { who: DEFINITE, what: DEFINITE, where: DEFINITE, which: DEFINITE, whichN: DEFINITE },
};

/** "?" marks a kind of expression that this type of sluice cannot ask about. */
function presence(patterns: Patterns, pair: Pair) {
  const pattern = patterns[typeOf(pair)];
  return !pattern ? "?" : pattern.test(pair.antecedent.text) ? "yes" : "no";
}

function overt(pair: Pair) {
  if (Object.values(EXPRESSIONS).some((patterns) => presence(patterns, pair) === "yes")) return "?";
  const type = typeOf(pair);
  const { tags } = pair.ant;
  const other =
    type === "when"
      ? tags.has("time")
      : type === "why"
        ? tags.has("subordinator")
        : type === "where"
          ? tags.has("preposition")
          : tags.has("noun");
  return other ? "yes" : "no";
}

const PRESENCE = ["yes", "no", "?"] as const;

export const SLUICE_FEATURES: readonly Feature[] = [
  nominal("sluice", TYPES, typeOf),
  MOOD,
  nominal("polarity", ["pos", "neg", "?"], ({ ant }) =>
    ant.tags.has("not") ? "neg" : ant.clause === "none" ? "?" : "pos",
  ),
  ...Object.entries(EXPRESSIONS).map(([name, patterns]) => nominal(name, PRESENCE, (pair) => presence(patterns, pair))),
  nominal("wh", ["yes", "no"], ({ nsu, ant }) =>
    ant.words.some(({ tag, word }) => tag === "wh" && nsu.words.some((own) => own.word === word)) ? "yes" : "no",
  ),
  nominal("overt", PRESENCE, overt),
];
