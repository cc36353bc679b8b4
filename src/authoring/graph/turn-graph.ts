import { addTo } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import type { CacheNode } from "../../engine/grounding/cache.ts";
import { weightsIn } from "../../engine/grounding/chances.ts";
import { valuesRead } from "../../engine/grounding/values-read.ts";
import { type GroundWeight, parametersIn } from "../../engine/grounding/weights.ts";
import type { Variable } from "../../engine/network/variable.ts";
import type { State } from "../../engine/runtime/state.ts";
import type { Plan, RoundTrace } from "../../engine/runtime/trace.ts";
import type { Rule } from "../../language/rules/rule.ts";
import { differs } from "../explain/revisions.ts";
import { briefPlace, fewRows, Graph, type Row, type Vertex, valueRows } from "./graph.ts";
import { parameterVertex } from "./network-graph.ts";

/** What all the instances of one rule did in a round. */
interface Activity {
  readonly reads: Set<string>;
  readonly sets: Set<string>;
  weighs: boolean;
}

function ruleVertex({ id, kind, span }: Rule): Vertex {
  return { kind: kind === "utility" ? "utility" : "rule", name: id ?? briefPlace(span), span };
}

function note(leaf: CacheNode, activity: Activity, { variables }: RoundTrace["state"]): void {
  if (!leaf.grounding) return;
  const { output, utilities } = leaf.grounding;
  const weights: GroundWeight[] = utilities.map(({ utility }) => utility);
  for (const { targets } of utilities) for (const { action } of targets) activity.sets.add(action);
  for (const { chances } of output.draws) weights.push(...weightsIn(chances));
  for (const { names, likelihoods } of [output.sure, ...output.draws.flatMap(({ effects }) => effects)]) {
    for (const name of names) activity.sets.add(name);
    activity.weighs ||= likelihoods.length > 0;
    weights.push(...likelihoods);
  }
  for (const name of valuesRead(leaf, variables).keys()) activity.reads.add(name);
  for (const name of parametersIn(weights)) activity.reads.add(name);
}

function activitiesOf({ applied, state }: RoundTrace): [Rule, Activity][] {
  const activities = new Map<Rule, Activity>();
  for (const { instance, groundings } of applied) {
    const activity = activities.get(instance.rule) ?? { reads: new Set(), sets: new Set(), weighs: false };
    activities.set(instance.rule, activity);
    for (const leaf of groundings.values) note(leaf, activity, state);
  }
  return [...activities].filter(([, { sets, weighs }]) => sets.size > 0 || weighs);
}

/** Each candidate with the best utility that it can have, the chosen one first. */
function decisionVertex({ actions, options, chosen }: Plan, position: number): Vertex {
  const best = new Map<string, number>([[chosen[position].text, -Infinity]]);
  for (const { choice, utility } of options.toSorted((a, b) => b.utility - a.utility)) {
    best.set(choice[position].text, Math.max(utility, best.get(choice[position].text) ?? -Infinity));
  }
  const figure = (utility: number) => (Number.isFinite(utility) ? `U ${utility.toFixed(2)}` : "");
  const rows = fewRows([...best].map(([text, utility]) => [text, figure(utility)]));
  return { kind: "decision", name: actions[position], rows };
}

/** Each value with its probability before and after, the likeliest first. */
function revisedRows(before: Variable<Value>, after: Variable<Value>): readonly Row[] {
  const now = new Map(after.outcomes().map(([{ key }, probability]) => [key, probability]));
  const moves = before.outcomes().map(([{ key, text }, from]) => ({ text, from, to: now.get(key) ?? 0 }));
  moves.sort((a, b) => b.to - a.to);
  return fewRows(moves.map(({ text, from, to }) => [text, `${from.toFixed(2)} → ${to.toFixed(2)}`]));
}

export interface TurnGraphOptions {
  /** The state that the turn began with. */
  readonly before: State | undefined;
  /** Variables that are not shown are drawn without their values, and only where the turn sets them. */
  readonly shows: (name: string) => boolean;
  /** Whether an update of that variable calls that module. */
  readonly calls: (module: string, variable: string) => boolean;
}

/**
 * The rules, modules and decisions that had an effect in a turn. A variable has a vertex for each of its updates,
 * and for each time that evidence moved it.
 */
export function turnGraph(trace: readonly RoundTrace[], { before, shows, calls }: TurnGraphOptions): Graph {
  const graph = new Graph();
  const latest = new Map<string, Vertex>();
  let setters = new Map<string, Vertex[]>();
  let decided = new Map<string, Vertex>();
  let weighers: Vertex[] = [];

  for (const [i, round] of trace.entries()) {
    const { variables, parameters } = round.state;
    const variableVertex = (name: string): Vertex =>
      shows(name)
        ? { kind: "variable", name, round: i + 1, rows: valueRows(variables.get(name)) }
        : { kind: "variable", name, round: i + 1, faint: true };
    const read = (name: string): Vertex[] => {
      const parameter = parameters.get(name);
      if (!latest.has(name) && (parameter || shows(name))) {
        latest.set(name, parameter ? parameterVertex(name, parameter) : { ...variableVertex(name), faint: true });
      }
      return latest.has(name) ? [latest.get(name) as Vertex] : [];
    };

    for (const name of round.updated.keys()) {
      const vertex = decided.get(name) ?? variableVertex(name);
      const prediction = round.predictions.get(name);
      if (prediction) {
        const rows = valueRows(prediction);
        graph.link(
          latest.get(`${name}^p`) ?? { kind: "variable", name: `${name}^p`, rows, faint: true, round: i || undefined },
          vertex,
        );
      }
      for (const setter of setters.get(name) ?? []) graph.link(setter, vertex);
      latest.set(name, shows(name) ? graph.add(vertex) : vertex);
    }

    const evidence = [...weighers, ...[...round.predictions.keys()].flatMap(read)];
    for (const [name, now] of evidence.length > 0 ? variables : []) {
      const old = round.updated.get(name) ?? (trace[i - 1]?.state ?? before)?.variables.get(name);
      if (!old || old === now || !shows(name) || !differs(old, now)) continue;
      const [last] = latest.has(name) ? read(name) : [];
      const vertex = round.updated.has(name) ? last : { ...variableVertex(name), rows: revisedRows(old, now) };
      // An update that was checked against a prediction already has its arrow from that.
      const causes = round.predictions.has(name) ? weighers : [last ?? [], evidence].flat();
      for (const cause of causes) if (cause !== vertex) graph.link(cause, vertex);
      latest.set(name, vertex);
    }

    const { plan } = round;
    setters = new Map();
    weighers = [];
    decided = new Map(plan?.actions.map((action, at) => [action, { ...decisionVertex(plan, at), round: i + 2 }]));
    const sets = (vertex: Vertex, name: string) => addTo(setters, name, vertex);
    for (const [rule, activity] of activitiesOf(round)) {
      if (rule.kind === "utility" && !plan) continue;
      const vertex = graph.add({ ...ruleVertex(rule), rows: activity.weighs ? [["weighs the state", ""]] : [] });
      if (activity.weighs) weighers.push(vertex);
      for (const input of [...activity.reads].flatMap(read)) graph.link(input, vertex);
      for (const name of activity.sets) {
        const decision = rule.kind === "utility" ? decided.get(name) : undefined;
        if (decision) graph.link(vertex, decision);
        else sets(vertex, name);
      }
    }
    const modules = new Map<string, Vertex>();
    for (const [name, module] of round.modules) {
      const vertex = modules.get(module) ?? graph.add({ kind: "module", name: module });
      modules.set(module, vertex);
      const triggers = [...round.updated.keys()].filter((trigger) => calls(module, trigger));
      for (const input of [...triggers, ...(round.moduleReads.get(module) ?? [])].flatMap(read))
        graph.link(input, vertex);
      sets(vertex, name);
    }
  }
  return graph;
}
