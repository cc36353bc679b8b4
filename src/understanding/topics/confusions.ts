// Finds the tasks that their examples do not tell apart.
import type { Assistant, Task } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import { Catalogue, tasksToChoose } from "./catalogue.ts";
import { lexiconOf } from "./lexicon.ts";

export interface Confusion {
  readonly task: Task;
  readonly rival: Task;
  /** Those of the task's examples that could be taken for the rival. */
  readonly examples: readonly string[];
}

/** Of a task with fewer examples, each may well be the only one of its sort, and none is held out. */
const FOLDS = 4;
/** An example that has been learnt should leave less than this to any other task. */
const DOUBT = 0.1;

/** A task is confused with another if an example stays in doubt when learnt, or if half are mistaken when held out. */
export async function confusionsOf(
  assistant: Assistant,
  language: Language,
  kinds: ReadonlyMap<string, Kind>,
): Promise<Confusion[]> {
  const tasks = tasksToChoose(assistant);
  if (tasks.length < 2) return [];
  const lexicon = await lexiconOf(language);
  const without = (fold: number) => {
    const kept = ({ examples }: Task) => examples.filter((_, at) => examples.length < FOLDS || at % FOLDS !== fold);
    const rest = tasks.map((task) => ({ ...task, examples: kept(task) }));
    return new Catalogue(rest, language, lexicon, kinds);
  };
  const whole = without(-1);
  const folds = Array.from({ length: FOLDS }, (_, fold) => without(fold));

  return tasks.flatMap((task) => {
    const learnt = task.examples.map((text) => whole.choose(text, false));
    const heldOut = task.examples.map((text, at) => folds[at % FOLDS].choose(text, false));
    return tasks.flatMap((rival, other) => {
      if (rival === task) return [];
      const doubtful = task.examples.filter((_, at) => learnt[at][other] >= DOUBT);
      const mistaken = task.examples.filter((_, at) => heldOut[at][other] > 0.5);
      const examples = doubtful.length === 0 && 2 * mistaken.length >= task.examples.length ? mistaken : doubtful;
      return examples.length > 0 ? [{ task, rival, examples }] : [];
    });
  });
}
