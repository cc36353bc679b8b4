// What a task's declaration says about the words that users will bring.
import { addTo } from "../../../base/lists.ts";
import { sum } from "../../../base/sum.ts";
import type { Question, Task } from "../../../language/tasks/task.ts";
import type { Kind } from "../../kinds/kind.ts";
import type { Language } from "../../language.ts";
import { isConcept, isMatter } from "../../text/word-classes.ts";
import type { Tagger } from "./tagger.ts";

export interface QuestionProfile {
  readonly question: Question;
  /** Its kind, or "list": what carries over to other domains. */
  readonly sort: string;
  /** Questions with the same signature get the same mentions from their kind. */
  readonly signature: string;
  /** The stems and concepts by which users name it. */
  readonly names: ReadonlySet<string>;
  /** Those, and the stems and concepts of its wording. */
  readonly words: ReadonlySet<string>;
  /** The few of its words for which the model learns what surrounds an answer. */
  readonly keys: readonly string[];
  readonly concepts: readonly string[];
  /** The other questions of its kind. */
  readonly rivals: readonly QuestionProfile[];
  /** Which end of a journey or a stay it asks for, if it has a rival for the other end. Otherwise "". */
  readonly side: "" | "EARLY" | "LATE";
}

export interface TaskProfile {
  readonly questions: readonly QuestionProfile[];
  /** All stems and concepts of its questions, examples and wordings. */
  readonly words: ReadonlySet<string>;
  /** Those stems, by their first letters. */
  readonly stems: ReadonlyMap<string, readonly string[]>;
  /** The stems of the words for cancelling or changing that name what the task itself does. */
  readonly deeds: ReadonlySet<string>;
}

export const NO_TASK: TaskProfile = { questions: [], words: new Set(), stems: new Map(), deeds: new Set() };

const CONCEPT_OF_KIND: Readonly<Record<string, string | undefined>> = {
  date: "DAY",
  time: "TIME",
  money: "PRICE",
  name: "NAME",
  place: "PLACE",
};
const OF_NO_CONCERN_TO_KINDS = new Set(["id", "kind", "optional", "many"]);
const MOST_KEYS = 5;
/** A flight leaves before it arrives, and a guest arrives before leaving, so those two do not place a date. */
const LEANINGS: Readonly<Record<string, number | undefined>> = {
  FROM: -2,
  START: -2,
  TO: 2,
  END: 2,
  LEAVE: -1,
  ARRIVE: 1,
};
const HAVE_ENDS = new Set(["date", "time", "place"]);
const ROOT = 3;

/** The task's own stem that this one is a form or a compound of, as "bathroom" is of "bath". Or else itself. */
export function ownStem(stem: string, { words, stems }: TaskProfile): string {
  if (stem.length <= ROOT || words.has(stem)) return stem;
  const isKin = (own: string): boolean => {
    let shared = ROOT;
    while (shared < own.length && own[shared] === stem[shared]) shared++;
    const shorter = Math.min(own.length, stem.length);
    return shared === shorter ? shared > ROOT || stem.length > 2 * ROOT : shared >= 5 && shared >= shorter - 2;
  };
  return stems.get(stem.slice(0, ROOT))?.find(isKin) ?? stem;
}

function leaningOf(words: readonly string[], kind: string): number {
  const leanings = words.map((word) => (isConcept(word) ? (LEANINGS[word] ?? 0) : 0));
  return sum(leanings.filter((leaning) => kind !== "date" || Math.abs(leaning) > 1));
}

export interface Wordsmith {
  readonly language: Language;
  readonly tagger: Tagger;
  readonly kinds: ReadonlyMap<string, Kind>;
}

/** The stems of a text's content words, and its concepts. */
function gistOf(text: string, { language, tagger }: Wordsmith, isSentence: boolean): string[] {
  const tagged = tagger(language.tokenise(text.replace(/@\w+/g, " ")));
  return tagged.flatMap(({ word, tag }, at) => {
    if (tag === "FROM") return [tag];
    // Inside a sentence it is as likely to mark an infinitive.
    if (tag === "TO") return isSentence && at > 0 && at < tagged.length - 1 && word.length <= 2 ? [] : [tag];
    if (isConcept(tag)) return word.length > 3 ? [tag, language.stem(word)] : [tag];
    return isMatter(tag) && word.length > 2 ? [language.stem(word)] : [];
  });
}

const inWords = (id: string): string => id.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");

function describe(question: Question, smith: Wordsmith) {
  const { id, kind, called, ask, attributes } = question;
  const own = [...called, inWords(id)].flatMap((name) => gistOf(name, smith, false));
  const asking = gistOf(ask, smith, true);
  const implied = CONCEPT_OF_KIND[kind];
  const isList = kind !== "yes-no" && (smith.kinds.get(kind)?.values !== undefined || !smith.kinds.has(kind));
  const words = new Set([...own, ...asking, ...(implied ? [implied] : [])]);
  const concepts = [...words].filter((word) => isConcept(word) && word !== implied);
  const particular = Object.entries(attributes).filter(([name]) => !OF_NO_CONCERN_TO_KINDS.has(name));
  return {
    question,
    sort: isList ? "list" : kind,
    signature: `${kind} ${particular.join(" ")}`,
    // A short question is little more than its name. Naming a yes-no question answers it, so that takes its very name.
    names: new Set([...own, ...(implied ? [implied] : []), ...(asking.length <= 3 && kind !== "yes-no" ? asking : [])]),
    words,
    keys: [...new Set([...concepts, ...own.filter((word) => word !== implied)])].slice(0, MOST_KEYS),
    concepts: concepts.slice(0, MOST_KEYS),
    rivals: [] as QuestionProfile[],
    side: "" as QuestionProfile["side"],
    leaning: 2 * leaningOf(own, kind) + leaningOf(asking, kind),
  };
}

function deedsOf({ id, wordings }: Task, { language, tagger }: Wordsmith): Set<string> {
  const names = [inWords(id), wordings.get("called") ?? "", wordings.get("confirm") ?? ""];
  const tagged = names.flatMap((text) => tagger(language.tokenise(text)));
  return new Set(
    tagged.filter(({ tag }) => tag === "CANCEL" || tag === "CHANGE").map(({ word }) => language.stem(word)),
  );
}

export function profileOf(task: Task, smith: Wordsmith): TaskProfile {
  const questions = task.questions.map((question) => describe(question, smith));
  for (const profile of questions) {
    const alike = questions.filter(({ question }) => question.kind === profile.question.kind);
    profile.rivals = alike.filter((other) => other !== profile);
    // Where the words do not tell, the question that is declared first is taken for the earlier.
    const hasEnds = alike.length > 1 && (HAVE_ENDS.has(profile.sort) || alike.some(({ leaning }) => leaning !== 0));
    if (hasEnds) profile.side = alike.toSorted((a, b) => a.leaning - b.leaning)[0] === profile ? "EARLY" : "LATE";
  }
  const wordings = [task.id, ...task.examples, ...task.wordings.values()].flatMap((text) => gistOf(text, smith, true));
  const words = new Set([...questions.flatMap((question) => [...question.words]), ...wordings]);
  const stems = new Map<string, string[]>();
  for (const word of words) addTo(stems, word.slice(0, ROOT), word);
  return { questions, words, stems, deeds: deedsOf(task, smith) };
}
