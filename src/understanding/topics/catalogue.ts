// An assistant's tasks as topics to choose among.
import { sum } from "../../base/sum.ts";
import type { Assistant, Task } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import { DOUBTFUL } from "../readings/doubtful.ts";
import type { Reading } from "../readings/reading.ts";
import { type Chooser, trainChooser } from "./chooser.ts";
import type { Topic } from "./features.ts";
import type { TopicLexicon } from "./lexicon.ts";
import { ListEvidence } from "./list-evidence.ts";
import { opposes, type Part, partsOf, type Stance, stanceFactorsOf } from "./stances.ts";

/** Only this many values of a list count as words of its task. */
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
  private readonly listed: ListEvidence;
  private readonly topics: readonly Topic[];
  /** By task: how well each stance suits it. */
  private readonly stanceFactors: readonly Record<Stance, number>[];
  /** By task: whether an example of it stops, undoes or calls off something. */
  private readonly isAgainst: readonly boolean[];
  private readonly atStart: Chooser;
  private inTask: Chooser | undefined;

  constructor(
    readonly tasks: readonly Task[],
    private readonly language: Language,
    private readonly lexicon: TopicLexicon,
    kinds: ReadonlyMap<string, Kind>,
  ) {
    this.listed = new ListEvidence(tasks, language, lexicon, kinds);
    this.topics = tasks.map((task) => this.topicOf(task));
    this.stanceFactors = this.topics.map(({ examples }) => stanceFactorsOf(examples.map((text) => this.partsOf(text))));
    this.isAgainst = this.topics.map(
      ({ examples }, at) => this.stanceFactors[at].undoes > 0 || examples.some((text) => this.opposes(text)),
    );
    this.atStart = trainChooser(this.topics, language, lexicon);
  }

  /**
   * The probability that the text asks for each task. "Cancel my table" never asks for a task that only books one, nor
   * "don't cancel it" for one that cancels. A refusal counts only as far as the rest of the text asks for nothing.
   */
  choose(text: string, isInTask: boolean): number[] {
    const chances = this.tasks.map(() => 0);
    for (const part of this.partsOf(text)) {
      const open = 1 - sum(chances);
      for (const [at, chance] of this.chancesOf(part, isInTask).entries()) chances[at] += open * chance;
    }
    return chances;
  }

  reasonsFor(text: string, isInTask: boolean, task: Task): NonNullable<Reading["reasons"]> {
    const at = this.tasks.indexOf(task);
    const chanceOf = (part: Part) => this.chancesOf(part, isInTask)[at];
    const [likeliest] = this.partsOf(text).sort((a, b) => chanceOf(b) - chanceOf(a));
    return this.chooser(isInTask).reasonsFor(likeliest.text, at);
  }

  /** Whether the text says not to call something off. In a task that itself calls something off, that ends the task. */
  keeps(text: string, inFocus: Task | undefined): boolean {
    if (this.stanceFactors[this.tasks.findIndex(({ id }) => id === inFocus?.id)]?.undoes) return false;
    const stances = this.partsOf(text).map(({ stance }) => stance);
    return stances.includes("keeps") && !stances.includes("undoes");
  }

  private chancesOf({ text, stance }: Part, isInTask: boolean): number[] {
    const chances = this.listed.weigh(this.chooser(isInTask).choose(text).slice(0, this.tasks.length), text);
    const suited = chances.map((chance, at) => chance * this.stanceFactors[at][stance]);
    // To call off what one task does is no reason to want another, so the others do not gain by it.
    const total = stance === "undoes" ? 1 : 1 - sum(chances) + sum(suited);
    const most = this.opposes(text) ? DOUBTFUL : 1;
    return suited.map((chance, at) => (this.isAgainst[at] ? chance / total : Math.min(most, chance / total)));
  }

  /** In a task, "cancel that" and "change the day" are about that task, whatever other tasks they resemble. */
  private chooser(isInTask: boolean): Chooser {
    if (!isInTask) return this.atStart;
    this.inTask ??= trainChooser(this.topicsInTask(), this.language, this.lexicon);
    return this.inTask;
  }

  /** The tasks, plus topics for talk about the task in focus. Tasks lose examples like a bare "cancel" to those. */
  private topicsInTask(): Topic[] {
    const talk = new Set(this.lexicon.talk.flat());
    const tasks = this.topics.map((topic) => {
      const examples = topic.examples.filter((text) => !talk.has(text));
      return examples.length > 0 ? { ...topic, examples } : topic;
    });
    return [...tasks, ...this.lexicon.talk.map((examples) => ({ examples, related: [] }))];
  }

  private opposes(text: string): boolean {
    return opposes(this.language.tokenise(text), this.lexicon);
  }

  private partsOf(text: string): Part[] {
    return partsOf(text, this.language.tokenise(text), this.lexicon);
  }

  private topicOf({ id, examples, wordings, questions }: Task): Topic {
    const called = wordings.get("called");
    const names = [inWords(id), ...(called ? [called] : [])];
    return {
      examples: [...new Set([...examples, ...names])],
      related: [
        ...questions.flatMap(({ id, ask, called }) => [inWords(id), ask, ...called]),
        ...questions.flatMap(({ kind }) => {
          const values = this.listed.lists.get(kind)?.values;
          return values ? [inWords(kind), ...values.slice(0, MOST_VALUES)] : [];
        }),
        // A task without questions only gives an answer, whose words show what it is about.
        questions.length === 0 ? (wordings.get("done") ?? "") : "",
      ],
    };
  }
}
