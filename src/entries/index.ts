// `probdial`: the engine. It runs in a browser, and loads the classifier only for a domain that asks for it.
export type { LanguageParts } from "../api/languages.ts";
export { type LoadOptions, loadDomain, type PlainFunction } from "../api/load.ts";
export type { Answers, AnswerValue, Backend, Completion, Refusal } from "../api/plugins/backend.ts";
export { type Alternative, fromAlternatives, fromWebSpeech } from "../api/recognisers.ts";
export type { Continuous, Parameters } from "../base/continuous.ts";
export { type Diagnostic, formatDiagnostic, InputError, type Span } from "../base/diagnostic.ts";
export { asTerm, readValue } from "../base/read-value.ts";
export type { EffectOutcome, Heard, Hypothesis, Turn, Written } from "../base/turn.ts";
export { atom, NONE, numberValue, setValue, type Term, term, textValue, type Value } from "../base/value.ts";
export type { JointOutcome } from "../engine/dialogue/beliefs.ts";
export type { Dialogue } from "../engine/dialogue/dialogue.ts";
export type { Domain } from "../engine/dialogue/domain.ts";
export type { DialogueEvents } from "../engine/dialogue/events.ts";
export type {
  MigrationContext,
  Module,
  ModuleContext,
  Outcome,
  Performed,
  WorldEffect,
} from "../engine/dialogue/module.ts";
export type { HostOptions, RestoreOptions, StartOptions } from "../engine/dialogue/options.ts";
export type { Actions, Candidate, DecisionReport, TurnResult } from "../engine/dialogue/result.ts";
export type { Snapshot } from "../engine/dialogue/snapshot.ts";
export type { Wizard } from "../engine/dialogue/turn-run.ts";
export type { DomainFunction, FunctionContext } from "../language/rules/functions.ts";
export type { Resolver, Source } from "../language/rules/imports.ts";
export type { Settings } from "../language/rules/settings.ts";
export type { Question, Task } from "../language/tasks/task.ts";
export type { Kind, Mention, Situation } from "../understanding/kinds/kind.ts";
export type { Context, Move, Reading, Understander } from "../understanding/readings/reading.ts";
export type { Row, Table } from "../understanding/records/table.ts";
