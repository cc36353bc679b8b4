import { remembered } from "../../../base/remembered.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Kind } from "../../kinds/kind.ts";
import { listKind } from "../../kinds/list-kind.ts";
import type { Language } from "../../language.ts";
import type { KindsFor } from "./mentions.ts";
import { NO_TASK, profileOf } from "./profile.ts";
import { promptReader } from "./prompt-words.ts";
import type { Stagehand } from "./scene.ts";
import { taggerOf } from "./tagger.ts";

/** By the name of a kind and then by value, further phrases for that value. */
export type LearntWords = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

const taggerFor = remembered((language: Language) => taggerOf(language, language.readings?.lexicon));

/** Finds the learnt phrases, for as long as their values are still on the list. */
function learntKind(
  phrases: LearntWords[string],
  values: readonly string[] | undefined,
  language: Language,
): Pick<Kind, "find"> {
  const entries = Object.entries(phrases).filter(([value]) => value === "any" || values?.includes(value));
  const meanings = new Map(entries.flatMap(([value, said]) => said.map((phrase) => [phrase, value])));
  const kind = listKind([...meanings.keys()], language);
  return {
    find: (text, situation) =>
      kind
        .find(text, situation)
        .filter(({ form }) => form === "listed")
        .map((mention) => ({ ...mention, value: meanings.get(mention.value as string), form: "learnt" })),
  };
}

/** All that is needed to analyse an utterance in one domain. What it works out about a task or a list, it keeps. */
export function stagehandOf(
  language: Language,
  kinds: ReadonlyMap<string, Kind>,
  words: readonly LearntWords[] = [],
): Stagehand {
  const smith = { language, kinds, tagger: taggerFor(language) };
  const profiles = remembered((task: Task) => profileOf(task, smith));
  const supplied = remembered((values: readonly string[]) => listKind(values, language));
  const withLearnt = new Map([...kinds].map(([name, kind]): [string, Pick<Kind, "find">[]] => [name, [kind]]));
  for (const [name, phrases] of words.flatMap((each) => Object.entries(each))) {
    withLearnt.get(name)?.push(learntKind(phrases, kinds.get(name)?.values, language));
  }
  const kindsFor: KindsFor = ({ question, sort }, { lists }) => {
    const values = lists.get(question.id);
    if (values) return [supplied(values)];
    // A yes or a no is the act of the whole utterance.
    return sort === "yes-no" ? [] : (withLearnt.get(question.kind) ?? []);
  };
  return { ...smith, kindsFor, promptWords: promptReader(smith), profileOf: ({ task }) => (task ? profiles(task) : NO_TASK) };
}
