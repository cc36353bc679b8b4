// Checks that every task, question and gap that is referred to exists.
import type { Span } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Problems } from "../syntax/problems.ts";
import { gapsIn } from "./gaps.ts";
import type { Task } from "./task.ts";

/** These may also hold what a backend returns. */
const RESULT_WORDINGS = ["done", "failed"];
/** A result that is named after a kind is said as that kind. */
const RESULT_KINDS = ["date", "time", "money", "number"];

/** The tasks that must be done before this one, the nearest first. A cycle is followed only once. */
export function tasksNeededBy(task: Task, byId: ReadonlyMap<string, Task>): Task[] {
  const needed: Task[] = [];
  for (let next = byId.get(task.needs ?? ""); next && !needed.includes(next); next = byId.get(next.needs ?? "")) {
    needed.push(next);
  }
  return needed;
}

function checkUnique(declared: readonly { id: string; span: Span }[], problems: Problems): void {
  const seen = new Set<string>();
  for (const { id, span } of declared) {
    // Ids are values in the rules, where letter case does not count.
    if (seen.has(id.toLowerCase())) problems.error("bad-task", `The id "${id}" is taken already.`, span);
    seen.add(id.toLowerCase());
  }
}

function checkQuestions({ questions, groups, record }: Task, problems: Problems): void {
  checkUnique([...questions, ...groups, ...(record ? [record] : [])], problems);
  const earlier = new Set<string>();
  const expect = (id: string, which: string, span: Span) => {
    if (earlier.has(id)) return;
    problems.error("bad-task", `This task has no ${which} "${id}".`, span, didYouMean(id, earlier));
  };
  for (const { id, premise, dependsOn, span } of questions) {
    for (const other of premise ? [premise.question, ...dependsOn] : dependsOn) expect(other, "earlier question", span);
    earlier.add(id);
  }
  for (const { parts, span } of groups) for (const part of parts) expect(part, "question", span);
}

function checkGaps(task: Task, needed: readonly Task[], problems: Problems): void {
  const ids = new Set([task, ...needed].flatMap(({ questions }) => questions.map(({ id }) => id)));
  for (const { wordings, places, span: whole } of [task, ...task.questions, ...task.groups]) {
    for (const [name, wording] of wordings) {
      const span = places?.get(name) ?? whole;
      for (const gap of gapsIn(wording).filter((each) => !ids.has(each))) {
        const message = `<${name}> has the gap @${gap}, but the task has no such question.`;
        const hint = didYouMean(gap, ids);
        if (!RESULT_WORDINGS.includes(name)) problems.error("unknown-gap", message, span, hint);
        else if (hint && !RESULT_KINDS.includes(gap)) problems.warn("unknown-gap", message, span, hint);
      }
    }
  }
}

/** Warns of a misspelt id: no gap uses it, but several use a similar name that no question has. */
function checkIdsAgainstGaps(task: Task, problems: Problems): void {
  const gaps = [task, ...task.questions, ...task.groups].flatMap(({ wordings }) =>
    [...wordings.values()].flatMap(gapsIn),
  );
  const strays = gaps.filter((gap, i) => gaps.indexOf(gap) < i && task.questions.every(({ id }) => id !== gap));
  for (const { id, span } of task.questions.filter((each) => !gaps.includes(each.id))) {
    const hint = didYouMean(id, strays);
    if (hint) problems.warn("unknown-gap", `No wording has the gap @${id}, but several have one like it.`, span, hint);
  }
}

export function checkReferences(tasks: readonly Task[], problems: Problems): void {
  checkUnique(tasks, problems);
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const task of tasks) {
    const { id, needs, span } = task;
    const needed = tasksNeededBy(task, byId);
    if (needs !== undefined && !byId.has(needs)) {
      problems.error("bad-task", `There is no task "${needs}".`, span, didYouMean(needs, byId.keys()));
    }
    if (needed.includes(task)) problems.error("bad-task", `The task "${id}" needs itself, so it cannot begin.`, span);
    checkQuestions(task, problems);
    checkGaps(task, needed, problems);
    checkIdsAgainstGaps(task, problems);
  }
}
