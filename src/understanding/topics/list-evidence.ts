// What the values of a domain's own lists say of the task that is meant.
import { sum } from "../../base/sum.ts";
import type { Task } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { TopicLexicon } from "./lexicon.ts";

/** No list depends on the day. */
const ANY_DAY = "2000-01-01";

export class ListEvidence {
  readonly lists: ReadonlyMap<string, Kind>;

  constructor(
    private readonly tasks: readonly Task[],
    private readonly language: Language,
    private readonly lexicon: TopicLexicon,
    kinds: ReadonlyMap<string, Kind>,
  ) {
    const used = new Set(tasks.flatMap(({ questions }) => questions.map(({ kind }) => kind)));
    this.lists = new Map(
      [...kinds].filter(([name, { values }]) => values && used.has(name) && !language.kinds.has(name)),
    );
  }

  /**
   * "Ramipril please" asks for a task that takes a medicine, since it says nothing else. In "do you sell dog food", the
   * other words say what is wanted. So the values move the `chances` by how much of the text they are.
   */
  weigh(chances: number[], text: string): number[] {
    const situation = { today: ANY_DAY, language: this.language.tag };
    const found = [...this.lists].flatMap(([name, list]) =>
      list.find(text, situation).map(({ start, end }) => ({ name, start, end })),
    );
    if (found.length === 0) return chances;
    let [inValues, total] = [0, Number.EPSILON];
    for (const token of this.language.tokenise(text)) {
      const weight = this.lexicon.senseOf(token.word).weight ** 2;
      total += weight;
      if (found.some(({ start, end }) => start <= token.start && token.start < end)) inValues += weight;
    }
    const share = (inValues / total) ** 2;
    const takes = ({ questions }: Task) => questions.some(({ kind }) => found.some(({ name }) => name === kind));
    const takers = this.tasks.map((task, at) => (takes(task) ? chances[at] + Number.EPSILON : 0));
    const all = sum(takers);
    return takers.map((taker, at) => (1 - share) * chances[at] + (share * taker) / all);
  }
}
