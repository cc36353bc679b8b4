// The module `probdial:records`. It says how doubtful each heard answer is, and which record the answers point to.
import { type Diagnostic, faultsOf } from "../../base/diagnostic.ts";
import { booleanValue, NONE, setValue } from "../../base/value.ts";
import type { Module, ModuleContext } from "../../engine/dialogue/module.ts";
import type { Resolver } from "../../language/rules/imports.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { Task } from "../../language/tasks/task.ts";
import { match } from "../../understanding/records/match.ts";
import type { Table } from "../../understanding/records/table.ts";
import { lexisOf } from "../lexis.ts";
import type { LibraryOptions } from "./library.ts";
import { type Evidence, evidenceOf, isHeard } from "./records-evidence.ts";
import { tableOf } from "./records-table.ts";
import { likeliest, own, setSurely } from "./state.ts";
import { answerValue } from "./understanding/terms.ts";

const DOUBTS = own("doubts");
const REFOCUSED = own("refocused^t");

async function identify(module: ModuleContext, task: Task, table: Table, evidence: readonly Evidence[]): Promise<void> {
  const matches = evidence.length < 2 ? [] : await match(table, evidence);
  const outcomes = matches.map(({ id, probability }) => [answerValue(id), probability] as const);
  module.setGiven(own(`answer(${task.id},${task.record?.id})`), [], () =>
    outcomes.length > 0 ? outcomes : [[NONE, 1]],
  );
  setSurely(module, REFOCUSED, booleanValue(true));
}

export async function recordsModule(
  settings: Settings,
  { backends = {}, resolve }: LibraryOptions & { readonly resolve?: Resolver },
  diagnostics: Diagnostic[],
): Promise<Module> {
  const vocabulary = lexisOf(settings);
  const tables = new Map<Task, Table>();
  for (const task of vocabulary.tasks.values()) {
    try {
      if (task.record)
        tables.set(
          task,
          await tableOf(task, task.record, vocabulary, backends[task.id]?.records, resolve, diagnostics),
        );
    } catch (cause) {
      diagnostics.push(...faultsOf(cause));
    }
  }
  async function review(module: ModuleContext, task: Task): Promise<void> {
    const evidence = await evidenceOf(module, task, vocabulary);
    const doubts = evidence.length > 0 ? setValue(evidence.map(({ doubt }) => doubt)) : NONE;
    if (doubts.key !== likeliest(module, DOUBTS).key) setSurely(module, DOUBTS, doubts);
    const table = tables.get(task);
    const isDone = likeliest(module, own("completed")).key === likeliest(module, "belief").key;
    if (table && !isDone) await identify(module, task, table, evidence);
  }
  return {
    name: "probdial:records",
    triggers: ["belief"],
    updates: [DOUBTS, REFOCUSED, own("answer(*,*)")],
    update(module) {
      const task = vocabulary.tasks.get(likeliest(module, own("current")).text);
      if (task?.questions.some((question) => isHeard(question, vocabulary))) return review(module, task);
      if (likeliest(module, DOUBTS) !== NONE) setSurely(module, DOUBTS, NONE);
    },
  };
}
