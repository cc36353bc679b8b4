// The two modules of the rule library, made for one domain.
import { type Diagnostic, error, warning } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Module } from "../../engine/dialogue/module.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { isConfirmed } from "../../language/tasks/declarations.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import { WORDING_GAPS } from "../../understanding/wording/wordings.ts";
import { lexisOf } from "../lexis.ts";
import type { Backend } from "./backend.ts";
import { backendModule } from "./backend-module.ts";
import { type ListenerOptions, listenerOf } from "./understanding/listener.ts";
import { understandingModule } from "./understanding/module.ts";

export interface LibraryOptions extends ListenerOptions {
  /** By the id of their task. */
  readonly backends?: Readonly<Record<string, Backend>>;
}

function faultsOf(id: string, backend: Backend, { tasks }: Vocabulary): Diagnostic[] {
  const task = tasks.get(id);
  const fault = (message: string, hint?: string) =>
    error("bad-backend", `The backend of "${id}" ${message}`, task?.span, hint);
  if (!task) return [fault("has no task.", didYouMean(id, tasks.keys()))];
  const questions = task.questions.map((question) => question.id);
  const strays = Object.keys(backend.options ?? {}).filter((name) => !questions.includes(name));
  const faults = strays.map((name) =>
    fault(`has options for "${name}", which is none of its questions.`, didYouMean(name, questions)),
  );
  if (!backend.perform || isConfirmed(task)) return faults;
  return [
    ...faults,
    fault(
      "would change the world without the user's yes.",
      "Give the task a <confirm>, or use `lookUp` if nothing changes.",
    ),
  ];
}

export function backendsModule(
  settings: Settings,
  { backends = {} }: LibraryOptions,
  diagnostics: Diagnostic[],
): Module {
  const vocabulary = lexisOf(settings);
  diagnostics.push(...Object.entries(backends).flatMap(([id, backend]) => faultsOf(id, backend, vocabulary)));
  return backendModule(vocabulary, new Map(Object.entries(backends)));
}

/** An author's own rules may use further wordings, so only a near miss is reported. */
function misspeltWordings({ assistant }: Vocabulary): Diagnostic[] {
  return [...assistant.wordings].flatMap(([id, { span }]) => {
    const hint = Object.hasOwn(WORDING_GAPS, id) ? undefined : didYouMean(id, Object.keys(WORDING_GAPS));
    return hint ? warning("misspelt-setting", `The library has no wording "${id}".`, span, hint) : [];
  });
}

export async function listeningModule(
  settings: Settings,
  options: LibraryOptions,
  diagnostics: Diagnostic[],
): Promise<Module> {
  diagnostics.push(...misspeltWordings(lexisOf(settings)));
  return understandingModule(await listenerOf(lexisOf(settings), settings, options));
}
