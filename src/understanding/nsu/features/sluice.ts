// The sluice features of Fernández, Ginzburg and Lappin (2007), table 5. Word lists stand in for their corpus's tags.
import { EXPRESSIONS, type Patterns, SLUICE_TYPES, sluiceType } from "../../languages/en/syntax/paper-words.ts";
import { MOOD } from "./baseline.ts";
import { type Feature, nominal, type Pair } from "./feature.ts";

const typeOf = ({ nsu }: Pair) => sluiceType(nsu.core);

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
  nominal("sluice", SLUICE_TYPES, typeOf),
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
