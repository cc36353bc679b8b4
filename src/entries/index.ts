// `probdial`: the engine. It runs in a browser, and loads the classifier only for a domain that asks for it.
export { type LoadOptions, loadDomain, type PlainFunction } from "../api/load.ts";
export { type Diagnostic, formatDiagnostic, InputError, type Span } from "../base/diagnostic.ts";
export type { Heard, Hypothesis, Turn, Written } from "../base/turn.ts";
export { NONE, numberValue, readValue, setValue, textValue, type Value } from "../base/value.ts";
export type { JointOutcome } from "../dialogue/beliefs.ts";
export type { Dialogue } from "../dialogue/dialogue.ts";
export type { Domain } from "../dialogue/domain.ts";
export type { DialogueEvents } from "../dialogue/events.ts";
export type { Module, ModuleContext, Outcome, WorldEffect } from "../dialogue/module.ts";
export type { HostOptions, StartOptions } from "../dialogue/options.ts";
export type { Actions, Candidate, DecisionReport, TurnResult } from "../dialogue/result.ts";
export type { Snapshot } from "../dialogue/snapshot.ts";
export type { Wizard } from "../dialogue/turn-run.ts";
export type { Continuous, Parameters } from "../parameters/continuous.ts";
export type { DomainFunction, FunctionContext } from "../rules/functions.ts";
export type { Resolver, Source } from "../rules/imports.ts";
export type { Settings } from "../rules/settings.ts";
