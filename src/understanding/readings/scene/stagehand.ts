import { remembered } from "../../../base/remembered.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Kind, Mention } from "../../kinds/kind.ts";
import { listKind } from "../../kinds/list-kind.ts";
import type { Language } from "../../language.ts";
import type { Finder, KindsFor } from "./mentions.ts";
import { NO_TASK, profileOf } from "./profile.ts";
import { promptReader } from "./prompt-words.ts";
import type { Stagehand } from "./scene.ts";
import { shortNamesOf } from "./short-names.ts";
import { taggerOf } from "./tagger.ts";
import { wordingMatcher } from "./wordings.ts";

/** By kind, value and phrase: the probability that the phrase means that value. */
export type LearntWords = Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, number>>>>>>;

const taggerFor = remembered((language: Language) => taggerOf(language, language.readings?.lexicon));

/** In a longer list, a single word says too little. */
const SHORT_LIST = 12;
const PART_PROBABILITY = 0.6;

type Meaning = Pick<Mention, "value" | "probability">;

/** Finds each phrase, unless it is misspelt, and gives what it means. */
function finderOf(meanings: ReadonlyMap<string, Meaning>, form: string, language: Language): Finder[] {
  const kind = listKind([...meanings.keys()], language);
  const find: Kind["find"] = (text, situation) =>
    kind
      .find(text, situation)
      .filter((mention) => mention.form !== "misspelt")
      .map((mention) => ({ ...mention, ...meanings.get(mention.value as string), form }));
  return meanings.size > 0 ? [{ find }] : [];
}

/** The learnt phrases, for as long as their values are still on the list. */
function learntOf(phrases: LearntWords[string], values: Kind["values"], language: Language): Finder[] {
  const meanings = Object.entries(phrases)
    .filter(([value]) => value === "any" || values?.includes(value))
    .flatMap(([value, said]) =>
      Object.entries(said).map(([phrase, probability]) => [phrase, { value, probability }] as const),
    );
  return finderOf(new Map(meanings), "learnt", language);
}

/** Where values end in one word, as "kitchen speaker" and "bedroom speaker" do, the rest of each may stand for it. */
function partsOf(values: Kind["values"] = [], language: Language): Finder[] {
  if (values.length > SHORT_LIST) return [];
  const spelt = values.map((value) => language.tokenise(value).map(({ word }) => word));
  const parts = spelt.flatMap((words, at) => {
    const own = words.filter((word) => !spelt.some((other) => other !== words && other.includes(word)));
    return own[0] === words[0] && own.length < words.length
      ? [[own.join(" "), { value: values[at], probability: PART_PROBABILITY }] as const]
      : [];
  });
  return finderOf(new Map(parts), "inflected", language);
}

/** All that is needed to analyse an utterance in one domain. What it works out about a task or a list, it keeps. */
export function stagehandOf(
  language: Language,
  kinds: ReadonlyMap<string, Kind>,
  words: readonly LearntWords[] = [],
): Stagehand {
  const smith = { language, kinds, tagger: taggerFor(language) };
  const profiles = remembered((task: Task) => profileOf(task, smith));
  const findersOf = (kind: Kind, learnt: readonly LearntWords[string][] = []): Finder[] => {
    const { values } = kind;
    const finders = [kind, ...partsOf(values, language), ...learnt.flatMap((each) => learntOf(each, values, language))];
    return values ? [...finders, shortNamesOf(values, finders, language, smith.tagger)] : finders;
  };
  const supplied = remembered((values: readonly string[]) => findersOf(listKind(values, language)));
  const learntFor = (name: string) => words.flatMap((each) => (Object.hasOwn(each, name) ? [each[name]] : []));
  const withLearnt = new Map([...kinds].map(([name, kind]) => [name, findersOf(kind, learntFor(name))]));
  const kindsFor: KindsFor = ({ question, sort }, { lists }) => {
    const values = lists.get(question.id);
    if (values) return supplied(values);
    // A yes or a no is the act of the whole utterance.
    return sort === "yes-no" ? [] : (withLearnt.get(question.kind) ?? []);
  };
  return {
    ...smith,
    kindsFor,
    promptWords: promptReader(smith),
    declaredIn: wordingMatcher(language.tokenise),
    profileOf: ({ task }) => (task ? profiles(task) : NO_TASK),
  };
}
