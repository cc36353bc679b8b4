import type { Continuous } from "../../base/continuous.ts";
import { addTo } from "../../base/lists.ts";
import { formatNumber } from "../../base/text.ts";
import { weightsIn } from "../../engine/grounding/chances.ts";
import { parametersIn } from "../../engine/grounding/weights.ts";
import { ancestry, identity, type Node, type States } from "../../engine/network/node.ts";
import type { State } from "../../engine/runtime/state.ts";
import { decides, independentGroups } from "./dependence.ts";
import { fewRows, Graph, type Vertex, valueRows } from "./graph.ts";

/** A named variable, as a function of the states of its node. */
interface View {
  readonly vertex: Vertex;
  readonly index: States;
  readonly size: number;
}

/** What something depends on directly: a variable that is drawn, or a source of chance that is not. */
type Origin = Vertex | Node;

const isVertex = (origin: Origin): origin is Vertex => "name" in origin;

/** A quotient merges states of its parent. Of the variables there that decide it, this one says the least besides. */
function standIn({ parents: [parent], maps: [map] }: Node, views: readonly View[]): Vertex | undefined {
  return views.filter(({ index }) => decides(parent, index, map)).sort((a, b) => a.size - b.size)[0]?.vertex;
}

export function parameterVertex(name: string, { mean, variance }: Continuous): Vertex {
  const rows = mean.map((each, i) => [`${formatNumber(each)} ± ${formatNumber(Math.sqrt(variance[i]))}`, ""] as const);
  return { kind: "parameter", name, rows: fewRows(rows) };
}

/** The parameters that gave each recent draw its chances. */
function parametersOfDraws({ draws, parameters }: State): Map<Node, Vertex[]> {
  const vertices = new Map([...parameters].map(([name, each]) => [name, parameterVertex(name, each)]));
  return new Map(
    draws.map(({ outcomes, shares }) => {
      const weights = outcomes.flatMap((each) => (each ? weightsIn(each.chances) : []));
      return [shares.node, parametersIn(weights).flatMap((name) => vertices.get(name) ?? [])];
    }),
  );
}

/** Weighing evidence can put unrelated variables on one root, which is then no common cause of them all. */
function related(node: Node, effects: Set<Vertex>, views: readonly View[] = []): Set<Vertex>[] {
  const direct = views.filter(({ vertex }) => effects.has(vertex));
  if (node.kind !== "root" || direct.length < effects.size) return [effects];
  return independentGroups(node, direct).map((group) => new Set(group.map(({ vertex }) => vertex)));
}

/** Draws each source of chance that several variables share, unless a wider one covers the same variables. */
function addCommonCauses(graph: Graph, reached: readonly Set<Vertex>[]): void {
  const covering = new Map<Vertex, Set<Vertex>[]>();
  for (const effects of reached.filter(({ size }) => size > 1).sort((a, b) => b.size - a.size)) {
    const all = [...effects];
    if (covering.get(all[0])?.some((wider) => all.every((vertex) => wider.has(vertex)))) continue;
    const cause: Vertex = { kind: "cause", name: "" };
    for (const vertex of all) {
      graph.link(cause, vertex);
      addTo(covering, vertex, effects);
    }
  }
}

/**
 * The Bayesian network of a state, projected onto the variables in `names`. The engine's own nodes are anonymous and
 * mostly bookkeeping, so a node is drawn as the variable that decides it, and the others shrink to common causes.
 */
export function networkGraph(state: State, names: readonly string[]): Graph {
  const graph = new Graph("right");
  const views = new Map<Node, View[]>();
  for (const name of names) {
    const variable = state.variables.get(name);
    if (!variable) continue;
    const { node, index, values, isCertain } = variable;
    const vertex = graph.add({ kind: "variable", name, rows: valueRows(variable), faint: isCertain });
    if (!isCertain) addTo(views, node, { vertex, index, size: values.length });
  }
  for (const list of views.values()) list.sort((a, b) => b.size - a.size);
  const parameters = parametersOfDraws(state);

  const origins = new Map<Node, readonly Origin[]>();
  const reached = new Map<Node, Set<Vertex>>();
  for (const node of ancestry(views.keys())) {
    const same = node.kind === "quotient" ? standIn(node, views.get(node.parents[0]) ?? []) : undefined;
    const inherited = same ? [same] : node.parents.flatMap((parent) => origins.get(parent) ?? []);
    const isRandom = node.kind === "root" || node.kind === "draw";
    const own = [...new Set([...inherited, ...(parameters.get(node) ?? []), ...(isRandom ? [node] : [])])];
    const list = views.get(node) ?? [];
    for (const [i, { vertex, index }] of list.entries()) {
      const sibling = list.find((view, j) => j < i && decides(node, view.index, index))?.vertex;
      for (const origin of sibling ? [sibling] : own) {
        if (isVertex(origin)) graph.link(origin, vertex);
        else reached.set(origin, (reached.get(origin) ?? new Set<Vertex>()).add(vertex));
      }
    }
    const whole = list.length > 0 && decides(node, list[0].index, identity(node.size));
    origins.set(node, whole ? [list[0].vertex] : own);
  }
  addCommonCauses(
    graph,
    [...reached].flatMap(([node, effects]) => related(node, effects, views.get(node))),
  );
  return graph;
}
