// The tasks as constant terms, which the library's rules read with `<holds>`. T is a task, and Q one of its questions.
import { readValue, utteranceValue } from "../../base/read-value.ts";
import { atom, numberValue, setValue, term, type Value } from "../../base/value.ts";
import { tasksNeededBy } from "./references.ts";
import type { Assistant, Group, Question, Task } from "./task.ts";

type Declare = (functor: string, ...args: (string | Value)[]) => void;

const YES_NO = "yes-no";

/** Whether its answers are read back, and agreed to, before it is done. */
export function isConfirmed({ attributes, questions, wordings, record }: Task): boolean {
  if (record) return false;
  const written = attributes.confirm?.trim().toLowerCase();
  return written === undefined ? questions.length > 0 || wordings.has("confirm") : written === "true";
}

/** Names individuals after their kind, as D1 and D2 for two dates. X1, X2, … are the unknowns of questions. */
function namer(questions: readonly Question[]): (kind: string) => string {
  const taken = new Set(questions.flatMap(({ attributes }) => [attributes.individual, attributes.limit]));
  const counts = new Map<string, number>();
  return (kind) => {
    const letter = /^[a-w]/i.test(kind) ? kind[0].toUpperCase() : "V";
    do counts.set(letter, (counts.get(letter) ?? 0) + 1);
    while (taken.has(`${letter}${counts.get(letter)}`));
    return `${letter}${counts.get(letter)}`;
  };
}

/** The earlier questions that each rests on, directly or through others. */
function transitiveDependencies(questions: readonly Question[]): Map<string, Set<string>> {
  const all = new Map<string, Set<string>>();
  for (const { id, premise, dependsOn } of questions) {
    const direct = premise ? [premise.question, ...dependsOn] : dependsOn;
    all.set(id, new Set(direct.flatMap((other) => [other, ...(all.get(other) ?? [])])));
  }
  return all;
}

function declareDependence(task: string, { id, premise }: Question, restsOn: Iterable<string>, declare: Declare): void {
  for (const other of restsOn) declare("supports", task, other, id);
  if (!premise) return;
  const value = premise.value === undefined ? undefined : utteranceValue(premise.value);
  declare("premise", task, id, premise.question, value ?? term("answered", []));
  if (value) declare("presupposes", task, id, premise.question, value);
}

/** Returns the question's individual, unless it is answered by yes or no. */
function declareQuestion(task: string, question: Question, fresh: (kind: string) => string, declare: Declare): string {
  const { id, kind, attributes } = question;
  declare("kind", task, id, kind);
  declare("declared", id);
  if (question.isAsked) declare("question", task, id);
  if (question.optional) declare("optional", task, id);
  if (question.many) declare("many", task, id);
  const issue = kind === YES_NO ? readValue(attributes.proposition ?? `${id}(user)`) : term(id, [atom("X1")]);
  declare("issue", task, id, issue);
  declare("raises", task, issue, id);
  if (kind === YES_NO) {
    declare("proposition", task, id, issue);
    return "user";
  }
  const [sort, individual] = [attributes.sort ?? kind, attributes.individual ?? fresh(kind)];
  declare("individual", task, id, sort, individual);
  declare("owner", task, individual, sort, id);
  declare("described", sort, individual);
  if (kind === "time") {
    const limit = attributes.limit ?? fresh(kind);
    declare("limit", task, id, limit);
    declare("owner", task, limit, sort, id);
    for (const side of ["before", "after"]) declare("owner", task, individual, side, id);
  }
  return individual;
}

function declareGroup(task: string, group: Group, individuals: ReadonlyMap<string, string>, declare: Declare): void {
  const { id, parts } = group;
  const issue = term(
    id,
    parts.map((_, i) => atom(`X${i + 1}`)),
  );
  const proposition = term(
    id,
    parts.map((part) => atom(individuals.get(part) ?? part)),
  );
  declare("declared", id);
  declare("issue", task, id, issue);
  declare("group", task, id, setValue(parts.map(atom)), proposition);
  for (const part of parts) {
    declare("part", task, part, id);
    declare("raises", task, issue, part);
  }
}

function declareTask(task: Task, needed: readonly Task[], declare: Declare): void {
  const { id, questions } = task;
  declare("task", id);
  if (task.record) declare("record", id, task.record.id);
  if (isConfirmed(task)) declare("confirms", id);
  for (const other of needed.toReversed()) declare("prerequisite", id, other.id);
  const [fresh, restsOn] = [namer(questions), transitiveDependencies(questions)];
  const individuals = new Map(questions.map((each) => [each.id, declareQuestion(id, each, fresh, declare)]));
  for (const question of questions) declareDependence(id, question, restsOn.get(question.id) ?? [], declare);
  for (const group of task.groups) declareGroup(id, group, individuals, declare);
}

export function declarationsOf({ tasks, handover }: Assistant): Value[] {
  const terms: Value[] = [];
  const declare: Declare = (functor, ...args) =>
    terms.push(
      term(
        functor,
        args.map((arg) => (typeof arg === "string" ? atom(arg) : arg)),
      ),
    );
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const task of tasks) declareTask(task, tasksNeededBy(task, byId), declare);
  const needed = new Set(tasks.flatMap(({ needs }) => needs ?? []));
  for (const id of needed) declare("needed", id);
  // A task with no examples, and that no other needs, cannot be started by anything that a user says.
  const unnamed = tasks.filter(({ id, examples }) => examples.length === 0 && !needed.has(id));
  if (unnamed.length === 1) declare("begins", unnamed[0].id);
  if (unnamed.length === 1 && tasks.length - needed.size === 1) declare("sole", unnamed[0].id);
  if (handover) declare("handover", handover.after ? term("after", [numberValue(handover.after)]) : "on-request");
  return terms;
}
