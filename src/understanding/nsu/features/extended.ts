// The 23 features that Dragone (2015) adds in section 3.4. Rules over tags stand in for his parsers.
import { NEVER, PAUSE, UNCLEAR } from "../../languages/en/syntax/paper-words.ts";
import { ALL_TAGS, FINITE_AUXILIARIES, NOUNS, PARTICLES, SUBJECTS, VERB_FORMS } from "../../text/tags.ts";
import type { Analysis } from "../analysis.ts";
import { localAlignment, longestCommonSubsequence } from "./alignment.ts";
import { BASELINE_FEATURES, tagsOf } from "./baseline.ts";
import { type Feature, flag, nominal, numeric } from "./feature.ts";

const TAG_VALUES = [...ALL_TAGS, "None"] as const;
/** How many words make the last part of an antecedent. */
const LAST_WORDS = 4;

const wordsOf = ({ words }: Analysis): string[] => words.map(({ word }) => word);

function firstClause({ clause, question }: Analysis) {
  if (clause === "none") return "FRAG";
  if (question === "wh") return "SBARQ";
  return question === "polar" || question === "alternative" ? "SQ" : clause === "embedded" ? "SBAR" : "S";
}

function firstPhrase({ words: [first] }: Analysis) {
  if (!first || PARTICLES.has(first.tag)) return "INTJ";
  const { tag } = first;
  if (tag === "wh") return "WHNP";
  if (tag === "preposition" || tag === "to" || tag === "like") return "PP";
  if (tag === "adverb" || tag === "modal" || tag === "really" || tag === "not") return "ADVP";
  if (tag === "adjective" || tag === "factive") return "ADJP";
  if (tag === "determiner" || SUBJECTS.has(tag) || NOUNS.has(tag) || tag === "object") return "NP";
  return VERB_FORMS.has(tag) || FINITE_AUXILIARIES.has(tag) ? "VP" : "X";
}

export const EXTENDED_FEATURES: readonly Feature[] = [
  ...BASELINE_FEATURES,
  ...[0, 1, 2, 3].map((at) => nominal(`pos_${at + 1}`, TAG_VALUES, ({ nsu }) => nsu.tokens[at]?.tag ?? "None")),
  nominal("ending_punct", [".", "?", "!", "e"], ({ ant: { ending } }) =>
    ending === "." || ending === "?" || ending === "!" ? ending : "e",
  ),
  flag(
    "has_pause",
    ({ ant, antecedent }) => ant.tokens.some(({ tag }) => tag === "hesitation") || PAUSE.test(antecedent.text),
  ),
  flag(
    "has_unclear",
    ({ ant, antecedent }) => ant.tokens.some(({ tag }) => tag === "broken") || UNCLEAR.test(antecedent.text),
  ),
  flag("ant_sq", ({ ant }) => ant.question === "polar" || ant.question === "alternative" || ant.question === "tag"),
  flag("ant_sbarq", ({ ant }) => ant.question === "wh" || ant.question === "whAbout"),
  flag("ant_sinv", ({ ant }) => ant.clause === "inverted" && !ant.asks),
  nominal("nsu_first_clause", ["S", "SQ", "SBARQ", "SBAR", "FRAG"], ({ nsu }) => firstClause(nsu)),
  nominal("nsu_first_phrase", ["INTJ", "WHNP", "PP", "ADVP", "ADJP", "NP", "VP", "X"], ({ nsu }) => firstPhrase(nsu)),
  nominal("nsu_first_word", TAG_VALUES, ({ nsu }) => nsu.words[0]?.tag ?? "None"),
  flag(
    "neg_correct",
    ({ nsu }) => nsu.core.length > 0 && nsu.lead.some(({ tag, mark }) => tag === "no" && mark === ","),
  ),
  flag("ant_neg", ({ ant }) => ant.tags.has("not") || wordsOf(ant).includes(NEVER)),
  flag("wh_inter", ({ ant }) => ant.question === "embedded" || ant.question === "request" || ant.question === "inSitu"),
  nominal("same_who", ["same", "diff", "unk"], ({ utterance: { speaker }, antecedent }) =>
    speaker === "" || antecedent.speaker === "" ? "unk" : speaker === antecedent.speaker ? "same" : "diff",
  ),
  numeric(
    "repeat_last",
    ({ nsu, ant }) =>
      wordsOf(ant)
        .slice(-LAST_WORDS)
        .filter((word) => wordsOf(nsu).includes(word)).length,
  ),
  numeric("abs_len", ({ nsu }) => nsu.tokens.length),
  numeric("cont_len", ({ nsu }) => nsu.stems.length),
  numeric("local_all", ({ nsu, ant }) => localAlignment(wordsOf(nsu).join(" "), wordsOf(ant).join(" "))),
  numeric("lcs", ({ nsu, ant }) => longestCommonSubsequence(wordsOf(nsu), wordsOf(ant))),
  numeric("lcs_pos", ({ nsu, ant }) => longestCommonSubsequence(tagsOf(nsu), tagsOf(ant))),
];
