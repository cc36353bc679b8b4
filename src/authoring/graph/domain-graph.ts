import { plural } from "../../base/plural.ts";
import type { Module } from "../../engine/dialogue/module.ts";
import { match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import type { Model } from "../../language/rules/rule.ts";
import { writesOf } from "../../language/rules/usage.ts";
import { briefPlace, fewRows, Graph, type Vertex } from "./graph.ts";

/** A model or a module. */
interface Part {
  readonly vertex: Vertex;
  readonly triggers: readonly Pattern[];
  /** As they are written. */
  readonly outputs: readonly string[];
}

function modelPart({ id, span, rules, triggers }: Model): Part {
  const ids = rules.flatMap((rule) => rule.id ?? []);
  const texts = ids.length === rules.length ? ids : [plural(rules.length, "rule")];
  const rows = fewRows(texts.map((text) => [text, ""]));
  const outputs = rules.flatMap(writesOf).map(({ variable }) => variable.source);
  return { vertex: { kind: "model", name: id ?? briefPlace(span), rows, span }, triggers, outputs };
}

function modulePart({ name, triggers = [], updates = [] }: Module): Part {
  return { vertex: { kind: "module", name }, triggers: triggers.map(namePattern), outputs: updates };
}

/** Either side may have slots, so each is tried as the pattern. A name that is all slot would match any trigger. */
function mayTrigger(trigger: Pattern, name: string): boolean {
  if (match(trigger, name)) return true;
  return name.includes("{") && !/^\{.*\}$/.test(name) && !!match(namePattern(name), trigger.source);
}

/** A domain before any turn: the variables that trigger each model and module, and those that it sets. */
export function domainGraph(
  models: readonly Model[],
  modules: readonly Module[],
  shows: (name: string) => boolean,
): Graph {
  const graph = new Graph();
  const variables = new Map<string, Vertex>();
  const variable = (name: string): Vertex => {
    if (!variables.has(name)) variables.set(name, { kind: "variable", name, faint: !shows(name) });
    return variables.get(name) as Vertex;
  };
  const parts = [...models.map(modelPart), ...modules.map(modulePart)];
  const written = [...new Set(parts.flatMap(({ outputs }) => outputs))];
  const triggering = new Map<string, string[]>();

  for (const { vertex, triggers } of parts) {
    for (const trigger of triggers) {
      const names = triggering.get(trigger.source) ?? written.filter((name) => mayTrigger(trigger, name));
      triggering.set(trigger.source, names);
      for (const name of names.length > 0 ? names : [trigger.source]) graph.link(variable(name), vertex);
    }
    graph.add(vertex);
  }
  for (const { vertex, outputs } of parts) {
    // A hidden variable is drawn only where it triggers something.
    for (const name of outputs) if (shows(name) || variables.has(name)) graph.link(vertex, variable(name));
  }
  return graph;
}
