// Finds a domain's own words for its values: "downtown" for the centre, or "all the same" for no preference.
import { distance } from "fastest-levenshtein";
import { addTo } from "../../../base/lists.ts";
import { sum } from "../../../base/sum.ts";
import type { Question } from "../../../language/tasks/task.ts";
import type { Language } from "../../language.ts";
import { isConcept, isContentClass } from "../../text/word-classes.ts";
import { type Analysis, analyse } from "../analysis/analysis.ts";
import { candidatesOf } from "../analysis/candidates.ts";
import type { LearntWords } from "../analysis/resources.ts";
import { type LoggedExample, plain } from "./logs.ts";

const LONGEST = 4;
const LEAST_TURNS = 2;
/** Above this share, the other values are taken for mistakes in the logs. */
const AGREED = 0.85;
const COGNATE_LETTERS = 6;
/** At least this share of the turns with a phrase must give the value. One extra turn is counted, for smoothing. */
const LEAST_PRECISION = 0.55;
/** This share is enough for the commonest value, if `LEAST_OF_KIND` of the turns give some value of the kind. */
const LEAST_SHARE = 0.4;
const LEAST_OF_KIND = 0.8;

interface AnalysedTurn {
  readonly example: LoggedExample;
  readonly analysis: Analysis;
  /** Each phrase as it was said, keyed by its stems, so that the forms of a word share their evidence. */
  readonly phrases: ReadonlyMap<string, string>;
}

/** The short runs of words that could be a phrase for a value. They may begin with a negation. */
function phrasesOf({ words, tokens }: Analysis, language: Language): Map<string, string> {
  const isMeaningful = (tag: string): boolean =>
    (isContentClass(tag) && tag !== "NUMERAL") || tag === "ANY" || tag === "MIDDLE";
  const phrases = new Map<string, string>();
  words.forEach(({ plainTag, clause }, from) => {
    if (!isMeaningful(plainTag) && plainTag !== "NOT" && plainTag !== "THAN") return;
    for (let to = from + 1; to <= Math.min(clause.to, from + LONGEST); to++) {
      const last = words[to - 1].plainTag;
      // "Not expensive" is a phrase, but "nice place in the west" must leave the west to its own question.
      if (to - from > 2 && words[to - 1].tag[0] === "@") break;
      if (!isMeaningful(last) && !(isConcept(last) && isMeaningful(plainTag))) continue;
      const said = tokens.slice(from, to).map(({ word }) => word);
      phrases.set(said.map((word) => language.stem(word)).join(" "), said.join(" "));
    }
  });
  return phrases;
}

/** Picks phrases until no other accounts for enough of the `missed` turns. A shorter one wins a tie. */
function cover(missed: readonly AnalysedTurn[], isReliable: (phrase: string) => boolean): string[] {
  const counts = new Map<string, number>();
  for (const { phrases } of missed)
    for (const phrase of phrases.keys()) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const ranked = [...counts]
    .filter(([, count]) => count >= LEAST_TURNS)
    .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length);
  const [best] = ranked.find(([phrase]) => isReliable(phrase)) ?? [];
  if (best === undefined) return [];
  return [
    best,
    ...cover(
      missed.filter(({ phrases }) => !phrases.has(best)),
      isReliable,
    ),
  ];
}

/** One turn is evidence enough for a word that begins much as the value does: "katalanisch" for "catalan". */
function isCognate(stem: string, value: string): boolean {
  const name = plain(value).slice(0, COGNATE_LETTERS);
  const slips = name.length === COGNATE_LETTERS ? 1 : 0;
  return name.length > 3 && !stem.includes(" ") && distance(stem.slice(0, name.length), name) <= slips;
}

/** A stem that is a word lets the list match forms that the logs lack. */
function formsOf(stems: string, turns: readonly AnalysedTurn[]): string[] {
  const forms = turns.map(({ phrases }) => phrases.get(stems) as string);
  return [...new Set(turns[0].example.resources.language.isWord(stems) ? [stems, ...forms] : forms)];
}

/** By value, the phrases with which users give it although its kind does not find it. */
function wordsFor(
  questions: readonly Question[],
  values: readonly string[],
  turns: readonly AnalysedTurn[],
  withPhrase: ReadonlyMap<string, readonly AnalysedTurn[]>,
) {
  const ids = questions.map(({ id }) => id);
  const gives = ({ example }: AnalysedTurn, value: string): boolean =>
    ids.some((id) => Object.hasOwn(example.informs, id) && example.informs[id].map(plain).includes(plain(value)));
  const holds = ({ analysis }: AnalysedTurn, value: string): boolean =>
    ids.some((id) => analysis.held.get(id)?.includes(value));
  const isFound = ({ analysis }: AnalysedTurn, value: string): boolean =>
    candidatesOf(analysis, () => []).some(
      ({ moves: { answer }, type }) =>
        type !== "shown" && answer?.type === "answer" && ids.includes(answer.question) && answer.value === value,
    );
  const informing = turns.filter(({ example }) => ids.some((id) => Object.hasOwn(example.informs, id)));
  const isReliable = (stems: string, value: string): boolean => {
    const relevant = (withPhrase.get(stems) ?? []).filter((said) => gives(said, value) || !holds(said, value));
    const countOf = (given: string) => relevant.filter((said) => gives(said, given)).length;
    const own = countOf(value);
    if (own >= LEAST_PRECISION * (relevant.length + 1)) return true;
    // Users differ on what a "reasonable" price is, but all of them give one with it.
    const counts = values.map(countOf);
    return (
      own >= LEAST_SHARE * (relevant.length + 1) &&
      own === Math.max(...counts) &&
      sum(counts) >= LEAST_OF_KIND * (relevant.length + 1)
    );
  };
  return values.flatMap((value) => {
    const missed = informing.filter((said) => gives(said, value) && !isFound(said, value));
    const common = cover(missed, (stems) => isReliable(stems, value));
    const rare = missed
      .flatMap(({ phrases }) => [...phrases.keys()])
      .filter((stems) => isCognate(stems, value) && withPhrase.get(stems)?.every((said) => gives(said, value)));
    const phrases = [...new Set([...common, ...rare])].flatMap((stems) => {
      const turns = withPhrase.get(stems) ?? [];
      const giving = turns.filter((said) => values.some((each) => gives(said, each)));
      const share = giving.filter((said) => gives(said, value)).length / giving.length;
      return formsOf(stems, turns).map((form) => [form, share > AGREED ? 1 : Number(share.toFixed(2))] as const);
    });
    return phrases.length > 0 ? [[value, Object.fromEntries(phrases)] as const] : [];
  });
}

export function learnWords(examples: readonly LoggedExample[]): LearntWords {
  const withPhrase = new Map<string, AnalysedTurn[]>();
  const byKind = new Map<string, Question[]>();
  const turns = examples.map((example) => {
    const analysis = analyse(example.hypothesis, example.context, example.resources);
    const said = { example, analysis, phrases: phrasesOf(analysis, example.resources.language) };
    for (const phrase of said.phrases.keys()) addTo(withPhrase, phrase, said);
    return said;
  });
  for (const task of new Set(examples.map(({ context }) => context.task))) {
    for (const question of task?.questions ?? [])
      if (question.kind !== "yes-no") addTo(byKind, question.kind, question);
  }
  const learnt = [...byKind].map(([kind, questions]) => {
    const values = [...(examples[0].resources.kinds.get(kind)?.values ?? []), "any"];
    return [kind, wordsFor(questions, values, turns, withPhrase)] as const;
  });
  return Object.fromEntries(
    learnt.filter(([, words]) => words.length > 0).map(([kind, words]) => [kind, Object.fromEntries(words)]),
  );
}
