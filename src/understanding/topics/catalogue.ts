// An assistant's tasks as topics to choose among.
import type { Assistant, Task } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { Reading } from "../readings/reading.ts";
import { type Chooser, trainChooser } from "./chooser.ts";
import type { Topic } from "./evidence.ts";
import type { TopicLexicon } from "./lexicon.ts";

/** No list depends on the day. */
const ANY_DAY = "2000-01-01";
/** A longer list tells only through its name. */
const MOST_VALUES = 200;

/** Without examples, a sole task begins by itself, and a task that another needs is begun by that one. */
export function tasksToChoose({ tasks }: Assistant): Task[] {
  const isAskedFor = ({ id }: Task) => tasks.length > 1 && !tasks.some(({ needs }) => needs === id);
  return tasks.filter((task) => task.examples.length > 0 || isAskedFor(task));
}

/** `repeatPrescription` and `repeat_prescription` are two words. */
function inWords(id: string): string {
  return id.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, " ");
}

export class Catalogue {
  private readonly lists: ReadonlyMap<string, Kind>;
  private readonly topics: readonly Topic[];
  private readonly undoes: readonly boolean[];
  private readonly atStart: Chooser;
  private inTask: Chooser | undefined;

  constructor(
    readonly tasks: readonly Task[],
    private readonly language: Language,
    private readonly lexicon: TopicLexicon,
    kinds: ReadonlyMap<string, Kind>,
  ) {
    const used = new Set(tasks.flatMap(({ questions }) => questions.map(({ kind }) => kind)));
    this.lists = new Map(
      [...kinds].filter(([name, { values }]) => values && used.has(name) && !language.kinds.has(name)),
    );
    this.topics = tasks.map((task) => this.topicOf(task));
    this.undoes = this.topics.map(({ examples }) => examples.some((text) => this.callsOff(text)));
    this.atStart = trainChooser(this.topics, language, lexicon);
  }

  /** The probability that the text asks for each task. "Cancel my table" never asks for a task that only books one. */
  choose(text: string, isInTask: boolean): number[] {
    const callsOff = this.callsOff(text);
    const chances = this.chooser(isInTask).choose(this.withListNames(text));
    return this.undoes.map((undoes, at) => (callsOff && !undoes ? 0 : chances[at]));
  }

  reasonsFor(text: string, isInTask: boolean, task: Task): NonNullable<Reading["reasons"]> {
    return this.chooser(isInTask).reasonsFor(this.withListNames(text), this.tasks.indexOf(task));
  }

  /** In a task, "cancel that" and "change the day" are about that task, whatever other tasks they resemble. */
  private chooser(isInTask: boolean): Chooser {
    if (!isInTask) return this.atStart;
    this.inTask ??= trainChooser(this.topicsInTask(), this.language, this.lexicon);
    return this.inTask;
  }

  /** A task named `cancel` does not get that bare word. */
  private topicsInTask(): Topic[] {
    const talk = new Set(this.lexicon.talk.flat());
    const tasks = this.topics.map((topic) => {
      const examples = topic.examples.filter((text) => !talk.has(text));
      return examples.length > 0 ? { ...topic, examples } : topic;
    });
    return [...tasks, ...this.lexicon.talk.map((examples) => ({ examples, related: [] }))];
  }

  private callsOff(text: string): boolean {
    const words = this.language.tokenise(text).map(({ word }) => word);
    return this.lexicon.callsOff(words.join(" "));
  }

  /** "More ramipril" is also about "medicine", and so is like an example that has any other value of that list. */
  private withListNames(text: string): string {
    const situation = { today: ANY_DAY, language: this.language.tag };
    let named = text;
    for (const [name, list] of this.lists) if (list.find(text, situation).length > 0) named += ` ${inWords(name)}`;
    return named;
  }

  private topicOf({ id, examples, wordings, questions }: Task): Topic {
    const called = wordings.get("called");
    const listed = questions.filter(({ kind }) => this.lists.has(kind));
    const names = [inWords(id), ...(called ? [called] : [])];
    const listNames = listed.length > 0 ? [listed.map(({ kind }) => inWords(kind)).join(" ")] : [];
    return {
      examples: [...new Set([...examples.map((text) => this.withListNames(text)), ...names, ...listNames])],
      related: [
        ...questions.flatMap(({ id, ask, called }) => [inWords(id), ask, ...called]),
        ...listed.flatMap(({ kind }) => this.lists.get(kind)?.values?.slice(0, MOST_VALUES) ?? []),
        // A task without questions is an answer, in the words of what it answers.
        questions.length === 0 ? (wordings.get("done") ?? "") : "",
      ],
    };
  }
}
