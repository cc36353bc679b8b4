import { memoised } from "../../../base/memoised.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Kind } from "../../kinds/kind.ts";
import { listKind } from "../../kinds/list-kind.ts";
import type { Language } from "../../language.ts";
import type { Resources } from "./analysis.ts";
import type { Finder, KindsFor } from "./mentions.ts";
import { phraseFinders } from "./phrase-finder.ts";
import { NO_TASK, profileOf } from "./profile.ts";
import { promptReader } from "./prompt-words.ts";
import { withShortNames } from "./short-names.ts";
import { taggerOf } from "./tagger.ts";
import { wordingMatcher } from "./wordings.ts";

/** By kind, value and phrase: the probability that the phrase means that value. */
export type LearntWords = Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, number>>>>>>;

const taggerFor = memoised((language: Language) => taggerOf(language, language.readings?.lexicon));

/** The learnt phrases, for as long as their values are still on the list. */
function learntOf(phrases: LearntWords[string], values: Kind["values"], language: Language): Finder[] {
  const meanings = Object.entries(phrases)
    .filter(([value]) => value === "any" || values?.includes(value))
    .flatMap(([value, said]) =>
      Object.entries(said).map(([phrase, probability]) => [phrase, { value, probability }] as const),
    );
  return phraseFinders(new Map(meanings), "learnt", language);
}

/** The resources for analysing utterances in one domain. They cache what they derive from each task and list. */
export function resourcesOf(
  language: Language,
  kinds: ReadonlyMap<string, Kind>,
  words: readonly LearntWords[] = [],
): Resources {
  const lexical = { language, kinds, tagger: taggerFor(language) };
  const profiles = memoised((task: Task) => profileOf(task, lexical));
  const findersOf = (kind: Kind, learnt: readonly LearntWords[string][] = []): Finder[] => {
    const further = learnt.flatMap((each) => learntOf(each, kind.values, language));
    return withShortNames(kind, further, language, lexical.tagger);
  };
  const supplied = memoised((values: readonly string[]) => findersOf(listKind(values, language)));
  const learntFor = (name: string) => words.flatMap((each) => (Object.hasOwn(each, name) ? [each[name]] : []));
  const withLearnt = new Map([...kinds].map(([name, kind]) => [name, findersOf(kind, learntFor(name))]));
  const kindsFor: KindsFor = ({ question, sort }, { lists }) => {
    const values = lists.get(question.id);
    if (values) return supplied(values);
    // A yes or a no is the act of the whole utterance.
    return sort === "yes-no" ? [] : (withLearnt.get(question.kind) ?? []);
  };
  return {
    ...lexical,
    kindsFor,
    promptWords: promptReader(lexical),
    declaredIn: wordingMatcher(language.tokenise),
    profileOf: ({ task }) => (task ? profiles(task) : NO_TASK),
  };
}
