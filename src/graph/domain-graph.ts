import { plural } from "../base/plural.ts";
import { match } from "../patterns/match.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Definition } from "../rules/read-domain.ts";
import { namePattern } from "../rules/read-model.ts";
import type { Model } from "../rules/rule.ts";
import { briefPlace, fewRows, Graph, type Vertex } from "./graph.ts";

/** The names that a model sets, as they are written. */
function outputsOf({ rules }: Model): string[] {
  const effects = rules.flatMap(({ cases }) => cases.flatMap(({ effects }) => effects));
  return effects.flatMap(({ setters }) => setters.map(({ variable }) => variable.source));
}

/** Either side may have slots, so each is tried as the pattern. A name that is all slot would match any trigger. */
function mayTrigger(trigger: Pattern, name: string): boolean {
  return (
    !!match(trigger, name) ||
    (name.includes("{") && !/^\{.*\}$/.test(name) && !!match(namePattern(name), trigger.source))
  );
}

/** A domain before any turn: the variables that trigger each model, and those that it sets. */
export function domainGraph({ models }: Definition, shows: (name: string) => boolean): Graph {
  const graph = new Graph();
  const variables = new Map<string, Vertex>();
  const variable = (name: string): Vertex => {
    if (!variables.has(name)) variables.set(name, { kind: "variable", name, faint: !shows(name) });
    return variables.get(name) as Vertex;
  };
  const outputs = [...new Set(models.flatMap(outputsOf))];
  const triggering = new Map<string, string[]>();

  const vertices = models.map((model) => {
    const { id, span, rules, triggers } = model;
    const rows = fewRows(
      (rules.every((rule) => rule.id) ? rules.map((rule) => `${rule.id}`) : [plural(rules.length, "rule")]).map(
        (text) => [text, ""],
      ),
    );
    const vertex = graph.add({ kind: "model", name: id ?? briefPlace(span), rows, span });
    for (const trigger of triggers) {
      const names = triggering.get(trigger.source) ?? outputs.filter((name) => mayTrigger(trigger, name));
      triggering.set(trigger.source, names);
      for (const name of names.length > 0 ? names : [trigger.source]) graph.link(variable(name), vertex);
    }
    return vertex;
  });
  models.forEach((model, i) => {
    for (const name of outputsOf(model)) {
      if (shows(name) || variables.has(name)) graph.link(vertices[i], variable(name));
    }
  });
  return graph;
}
