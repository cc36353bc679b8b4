// The words that users are likely to use for a task and its questions, derived from its declaration.
import { addTo } from "../../../base/lists.ts";
import { sum } from "../../../base/sum.ts";
import type { Question, Task } from "../../../language/tasks/task.ts";
import type { Kind } from "../../kinds/kind.ts";
import type { Language } from "../../language.ts";
import { isConcept, isContentClass } from "../../text/word-classes.ts";
import type { Tagger } from "./tagger.ts";

export interface QuestionProfile {
  readonly question: Question;
  /** Its kind, or "list" for any list. Features use this, since the names of lists differ between domains. */
  readonly sort: string;
  /** Questions with the same signature get the same mentions from their kind. */
  readonly signature: string;
  /** The stems and concepts by which users name it. */
  readonly names: ReadonlySet<string>;
  /** The `names`, and the stems and concepts of its wording. */
  readonly words: ReadonlySet<string>;
  /** A few of its words, which features pair with the words around an answer. */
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
  readonly taskVerbs: ReadonlySet<string>;
}

export const NO_TASK: TaskProfile = { questions: [], words: new Set(), stems: new Map(), taskVerbs: new Set() };

const CONCEPT_OF_KIND: Readonly<Record<string, string | undefined>> = {
  date: "DAY",
  time: "TIME",
  money: "PRICE",
  name: "NAME",
  place: "PLACE",
};
const IGNORED_BY_KINDS = new Set(["id", "kind", "optional", "many"]);
const MOST_KEYS = 5;
/** Negative for a start, positive for an end. Dates ignore ±1: a flight leaves first, but a guest arrives first. */
const DIRECTIONS: Readonly<Record<string, number | undefined>> = {
  FROM: -2,
  START: -2,
  TO: 2,
  END: 2,
  LEAVE: -1,
  ARRIVE: 1,
};
const HAVE_ENDS = new Set(["date", "time", "place"]);
const PREFIX_LENGTH = 3;

/** The task's own stem that this one is a form or a compound of, as "bathroom" is of "bath". Or else itself. */
export function ownStem(stem: string, { words, stems }: TaskProfile): string {
  if (stem.length <= PREFIX_LENGTH || words.has(stem)) return stem;
  const isRelated = (own: string): boolean => {
    let shared = PREFIX_LENGTH;
    while (shared < own.length && own[shared] === stem[shared]) shared++;
    const shorter = Math.min(own.length, stem.length);
    return shared === shorter
      ? shared > PREFIX_LENGTH || stem.length > 2 * PREFIX_LENGTH
      : shared >= 5 && shared >= shorter - 2;
  };
  return stems.get(stem.slice(0, PREFIX_LENGTH))?.find(isRelated) ?? stem;
}

function directionOf(words: readonly string[], kind: string): number {
  const directions = words.map((word) => (isConcept(word) ? (DIRECTIONS[word] ?? 0) : 0));
  return sum(directions.filter((direction) => kind !== "date" || Math.abs(direction) > 1));
}

export interface LexicalResources {
  readonly language: Language;
  readonly tagger: Tagger;
  readonly kinds: ReadonlyMap<string, Kind>;
}

/** The stems of a text's content words, and its concepts. */
function keywordsOf(text: string, { language, tagger }: LexicalResources, isSentence: boolean): string[] {
  const tagged = tagger(language.tokenise(text.replace(/@\w+/g, " ")));
  return tagged.flatMap(({ word, tag }, at) => {
    if (tag === "FROM") return [tag];
    // Inside a sentence it is as likely to mark an infinitive.
    if (tag === "TO") return isSentence && at > 0 && at < tagged.length - 1 && word.length <= 2 ? [] : [tag];
    if (isConcept(tag)) return word.length > 3 ? [tag, language.stem(word)] : [tag];
    return isContentClass(tag) && word.length > 2 ? [language.stem(word)] : [];
  });
}

const inWords = (id: string): string => id.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");

function describe(question: Question, lexical: LexicalResources) {
  const { id, kind, called, ask, attributes } = question;
  const own = [...called, inWords(id)].flatMap((name) => keywordsOf(name, lexical, false));
  const asking = keywordsOf(ask, lexical, true);
  const implied = CONCEPT_OF_KIND[kind];
  const isList = kind !== "yes-no" && (lexical.kinds.get(kind)?.values !== undefined || !lexical.kinds.has(kind));
  const words = new Set([...own, ...asking, ...(implied ? [implied] : [])]);
  const concepts = [...words].filter((word) => isConcept(word) && word !== implied);
  const particular = Object.entries(attributes).filter(([name]) => !IGNORED_BY_KINDS.has(name));
  return {
    question,
    sort: isList ? "list" : kind,
    signature: `${kind} ${particular.join(" ")}`,
    // A short wording counts as a name, except for a yes-no question, where saying the name answers it.
    names: new Set([...own, ...(implied ? [implied] : []), ...(asking.length <= 3 && kind !== "yes-no" ? asking : [])]),
    words,
    keys: [...new Set([...concepts, ...own.filter((word) => word !== implied)])].slice(0, MOST_KEYS),
    concepts: concepts.slice(0, MOST_KEYS),
    rivals: [] as QuestionProfile[],
    side: "" as QuestionProfile["side"],
    direction: 2 * directionOf(own, kind) + directionOf(asking, kind),
  };
}

function taskVerbsOf({ id, wordings }: Task, { language, tagger }: LexicalResources): Set<string> {
  const names = [inWords(id), wordings.get("called") ?? "", wordings.get("confirm") ?? ""];
  const tagged = names.flatMap((text) => tagger(language.tokenise(text)));
  return new Set(
    tagged.filter(({ tag }) => tag === "CANCEL" || tag === "CHANGE").map(({ word }) => language.stem(word)),
  );
}

export function profileOf(task: Task, lexical: LexicalResources): TaskProfile {
  const questions = task.questions.map((question) => describe(question, lexical));
  for (const profile of questions) {
    const alike = questions.filter(({ question }) => question.kind === profile.question.kind);
    profile.rivals = alike.filter((other) => other !== profile);
    // Where the words do not tell, the question that is declared first is taken for the earlier.
    const hasEnds = alike.length > 1 && (HAVE_ENDS.has(profile.sort) || alike.some(({ direction }) => direction !== 0));
    if (hasEnds) profile.side = alike.toSorted((a, b) => a.direction - b.direction)[0] === profile ? "EARLY" : "LATE";
  }
  const wordings = [task.id, ...task.examples, ...task.wordings.values()].flatMap((text) =>
    keywordsOf(text, lexical, true),
  );
  const words = new Set([...questions.flatMap((question) => [...question.words]), ...wordings]);
  const stems = new Map<string, string[]>();
  for (const word of words) addTo(stems, word.slice(0, PREFIX_LENGTH), word);
  return { questions, words, stems, taskVerbs: taskVerbsOf(task, lexical) };
}
