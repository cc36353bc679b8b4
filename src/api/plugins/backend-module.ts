// The module `probdial:backend`. It asks a task's backend about the answers, and has it complete the task.

import { memoised } from "../../base/memoised.ts";
import { atom, itemsOf, keyOf, membersOf, NONE, setValue, term, type Value } from "../../base/value.ts";
import type { Module, ModuleContext } from "../../engine/dialogue/module.ts";
import { neededGapsIn } from "../../language/tasks/gaps.ts";
import { tasksNeededBy } from "../../language/tasks/references.ts";
import type { Question, Task } from "../../language/tasks/task.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import type { Answers, AnswerValue, Backend, Completion, Refusal } from "./backend.ts";
import { boundIn } from "./bounds.ts";
import { argumentsOf, entriesOf, likeliest, own, setSurely } from "./state.ts";
import { answerValue } from "./understanding/terms.ts";

interface Request {
  readonly task: string;
  readonly answers: Answers;
}

const OPTIONS = own("options");
const OUTCOME = own("outcome^t");
const OBJECTION = "objection^t";

const plain = (value: Value): AnswerValue => (value.kind === "number" ? value.number : value.text);
const valuesOf = (values: readonly AnswerValue[]): Value => setValue(values.map((value) => answerValue(String(value))));

function answersOf(module: ModuleContext, task: Task, tasks: ReadonlyMap<string, Task>): Answers {
  // The details by which a record was found may have been misheard, so only its id is handed on.
  const needed = [...tasksNeededBy(task, tasks), ...(task.record ? [task] : [])].flatMap(({ id, questions, record }) =>
    (record ? [record] : questions).map(
      (question) => [question.id, likeliest(module, own(`answer(${id},${question.id})`))] as const,
    ),
  );
  const all = [...needed, ...entriesOf(likeliest(module, "belief"))].filter(([, value]) => value !== NONE);
  return Object.fromEntries(
    all.map(([id, value]) => [id, value.kind === "set" ? value.members.map(plain) : plain(value)]),
  );
}

/** Raises the backend's objection. Its offers are kept with the `options` until the question has a new answer. */
function refuse(
  module: ModuleContext,
  task: Task,
  { question, reason, offer }: Refusal,
  options: readonly Value[],
): void {
  if (!task.questions.some(({ id }) => id === question)) {
    throw new Error(`the backend of "${task.id}" refuses "${question}", which is none of its questions`);
  }
  setSurely(module, OBJECTION, term(question, [atom(reason)]));
  setSurely(
    module,
    OPTIONS,
    setValue([...(offer ? [term("offers", [atom(question), valuesOf(offer)])] : []), ...options]),
  );
}

/**
 * Whether the answer is allowed. "Any" and bounds such as "before 18:00" always are, since they name no single option.
 */
function isAmong(answer: Value, allowed: ReadonlySet<string>): boolean {
  return itemsOf(answer).every((value) => value.text === "any" || boundIn(value) !== NONE || allowed.has(value.key));
}

async function review(module: ModuleContext, task: Task, backend: Backend, answers: Answers): Promise<void> {
  const belief = new Map(entriesOf(likeliest(module, "belief")));
  const refusal = await backend.check?.(answers, { today: module.today });
  const asked = Object.entries(backend.options ?? {}).map(async ([id, list]) => [id, await list(answers)] as const);
  const lists = (await Promise.all(asked)).flatMap(([id, values]) => (values ? [[id, valuesOf(values)] as const] : []));
  const options = lists.map(([id, values]) => term("options", [atom(id), values]));
  // A refusal of an answer that is not there would come back for ever.
  if (refusal && (belief.has(refusal.question) || !task.questions.some(({ id }) => id === refusal.question))) {
    return refuse(module, task, refusal, options);
  }
  const [question] =
    lists.find(([id, values]) => !isAmong(belief.get(id) ?? NONE, new Set(membersOf(values).map(keyOf)))) ?? [];
  if (question) return refuse(module, task, { question, reason: "unavailable" }, options);
  const standing = argumentsOf(likeliest(module, OPTIONS), "offers").filter(([{ text }]) => !belief.has(text));
  setSurely(module, OPTIONS, setValue([...standing.map((args) => term("offers", args)), ...options]));
}

function outcomeOf({ fail, result = {} }: Completion): Value {
  if (fail !== undefined) return term("failed", [atom(String(fail))]);
  const results = Object.entries(result ?? {}).map(([name, value]) => term(name, [answerValue(String(value))]));
  return term("done", [setValue(results)]);
}

function conclude(module: ModuleContext, task: Task, completion: Completion | null | undefined): void {
  if (completion?.refuse) refuse(module, task, completion.refuse, []);
  else setSurely(module, OUTCOME, outcomeOf(completion ?? {}));
}

const listedIn = memoised((values: readonly string[]) => new Set(values.map((value) => answerValue(value).key)));

/** A question whose answer its list does not have, as after a deploy that took the value off it. */
function unlisted(
  module: ModuleContext,
  { questions }: Task,
  { kinds }: Vocabulary,
  backend?: Backend,
): Question | undefined {
  const belief = new Map(entriesOf(likeliest(module, "belief")));
  return questions.find(({ id, kind }) => {
    const [answer, values] = [belief.get(id), kinds.get(kind)?.values];
    if (!answer || !values || kind === "yes-no" || backend?.options?.[id]) return false;
    return !isAmong(answer, listedIn(values));
  });
}

/** Without its backend, such a task would be announced as done when nothing was. */
function checkNeedsNoBackend(module: ModuleContext, task: Task, tasks: ReadonlyMap<string, Task>): void {
  const asked = [task, ...tasksNeededBy(task, tasks)].flatMap(({ questions, record }) => [
    ...questions,
    ...(record ? [record] : []),
  ]);
  const details = entriesOf(likeliest(module, own("details"))).map(([name]) => name);
  const known = [...asked.map(({ id }) => id), ...details];
  const gap = neededGapsIn(task.wordings.get("done") ?? "").find((name) => !known.includes(name));
  if (gap)
    throw new Error(
      `the <done> of "${task.id}" has @${gap}, which only a backend can fill, and the task was given none`,
    );
}

export function backendModule(vocabulary: Vocabulary, backends: ReadonlyMap<string, Backend>): Module {
  const { tasks } = vocabulary;

  function complete(module: ModuleContext, task: Task): void | Promise<void> {
    const backend = backends.get(task.id);
    if (!backend) checkNeedsNoBackend(module, task, tasks);
    if (!backend?.perform && !backend?.lookUp) return conclude(module, task, undefined);
    const answers = answersOf(module, task, tasks);
    if (backend.perform) return module.effect({ task: task.id, answers } satisfies Request);
    return Promise.resolve(backend.lookUp?.(answers)).then((completion) => conclude(module, task, completion));
  }

  return {
    name: "probdial:backend",
    triggers: ["belief", "a_m"],
    updates: [OPTIONS, OUTCOME, OBJECTION],
    update(module) {
      const task = tasks.get(likeliest(module, own("current")).text);
      if (!task) return;
      if (module.updated.includes("a_m") && module.best("a_m") === "Complete()") return complete(module, task);
      if (!module.updated.includes("belief")) return;
      const backend = backends.get(task.id);
      // A task that is done may well have used up its own option.
      const isDone = likeliest(module, own("completed")).key === likeliest(module, "belief").key;
      const gone = isDone ? undefined : unlisted(module, task, vocabulary, backend);
      if (gone) return refuse(module, task, { question: gone.id, reason: "unavailable" }, []);
      if (backend && !isDone) return review(module, task, backend, answersOf(module, task, tasks));
      if (backends.size > 0) setSurely(module, OPTIONS, NONE);
    },
    perform(payload, id) {
      const { task, answers } = payload as Request;
      const backend = backends.get(task);
      if (!backend?.perform) throw new Error(`no backend performs the task "${task}"`);
      return backend.perform(answers, id);
    },
    performed({ payload, result, error }, module) {
      // The message of an error is for the host, and may hold what no user should hear.
      if (error !== undefined) setSurely(module, OUTCOME, term("failed", []));
      else conclude(module, tasks.get((payload as Request).task) as Task, result as Completion);
    },
  };
}
