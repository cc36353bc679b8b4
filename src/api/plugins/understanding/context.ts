// The dialogue as an understander sees it, from the library's variables.
import { itemsOf, membersOf, type Value } from "../../../base/value.ts";
import type { ModuleContext } from "../../../engine/dialogue/module.ts";
import type { Task } from "../../../language/tasks/task.ts";
import type { Answer, Context, Stage } from "../../../understanding/readings/reading.ts";
import type { Vocabulary } from "../../../understanding/vocabulary.ts";
import { argumentsOf, entriesOf, likeliest, own } from "../state.ts";
import { attemptsIn, historyIn } from "./memory.ts";

/** The kind of a question whose values only a backend knows. */
export const SUPPLIED_LIST = "list";

const answersOf = (question: string, values: Value): Answer[] =>
  itemsOf(values).map(({ text }) => ({ question, value: text }));

/** A backend's options replace a list. Those of another kind, such as free times, are still read as that kind. */
function listsIn(options: Value, task: Task | undefined, { kinds }: Vocabulary): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const [{ text: id }, values] of argumentsOf(options, "options")) {
    const kind = task?.questions.find((question) => question.id === id)?.kind ?? "";
    if (kind === SUPPLIED_LIST || kinds.get(kind)?.values)
      lists.set(
        id,
        itemsOf(values).map(({ text }) => text),
      );
  }
  return lists;
}

export function contextOf(module: ModuleContext, vocabulary: Vocabulary): Context {
  const read = (name: string) => likeliest(module, own(name));
  const task = vocabulary.tasks.get(read("current").text);
  const prompt = read("prompt");
  const names = (functor: string) => argumentsOf(prompt, functor).map(([{ text }]) => text);
  const values = (functor: string) =>
    argumentsOf(prompt, functor).flatMap(([{ text }, value]) => answersOf(text, value));
  const [stage = "opening"] = names("stage") as Stage[];
  const shown = values("shown");
  const history = historyIn(module);
  return {
    today: module.today,
    task,
    stage,
    prompt: history.findLast(({ speaker }) => speaker === "m")?.text ?? "",
    asked: [...new Set([...names("asked"), ...(stage === "check" ? shown.map(({ question }) => question) : [])])],
    shown,
    offered: values("offered"),
    offeredTasks: names("offeredTask"),
    answers: entriesOf(likeliest(module, "belief")).flatMap(([question, value]) => answersOf(question, value)),
    latest: membersOf(read("latest")).map(({ text }) => text),
    lists: listsIn(read("options"), task, vocabulary),
    attempts: attemptsIn(module, task),
    history,
    explain: module.explain,
  };
}
