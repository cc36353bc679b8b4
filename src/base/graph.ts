import { LIMITS } from "./limits.ts";
import { isEnclosed, splitOutsideBrackets } from "./text.ts";

/** A node and all below it. A graph value holds text; a graph pattern holds patterns. */
export interface Graph<T = string> {
  readonly head: T;
  readonly attributes: readonly (readonly [name: T, value: T])[];
  readonly edges: readonly (readonly [label: T, child: Graph<T>])[];
}

function readNode(text: string, depth: number): Graph | undefined {
  if (depth > LIMITS.nesting.most) return undefined;
  const bracketed = text.startsWith("[") && isEnclosed(text);
  const [first = "", ...rest] = bracketed ? splitOutsideBrackets(text.slice(1, -1), " ") : [text];
  const [head, ...pairs] = splitOutsideBrackets(first, "|");
  if (head === undefined || first.includes(">") || !pairs.every((pair) => pair.includes(":"))) return undefined;
  const edges: [string, Graph][] = [];
  for (const edge of rest) {
    const arrow = edge.indexOf(">");
    const child = arrow > 0 ? readNode(edge.slice(arrow + 1), depth + 1) : undefined;
    if (!child) return undefined;
    edges.push([edge.slice(0, arrow), child]);
  }
  const attributes = pairs.map(
    (pair) => [pair.slice(0, pair.indexOf(":")), pair.slice(pair.indexOf(":") + 1)] as const,
  );
  return { head, attributes, edges };
}

/** Reads `[head|attr:value label>child …]`. Without an edge or an attribute, that would be a set. */
export function readGraph(text: string): Graph | undefined {
  if (text[0] !== "[" || !/[>|]/.test(text) || splitOutsideBrackets(text.slice(1, -1)).length !== 1) return undefined;
  const graph = readNode(text, 0);
  return graph && graph.edges.length + graph.attributes.length > 0 ? graph : undefined;
}

export function mapGraph<T, U>(graph: Graph<T>, convert: (part: T) => U): Graph<U> {
  return {
    head: convert(graph.head),
    attributes: graph.attributes.map(([name, value]) => [convert(name), convert(value)]),
    edges: graph.edges.map(([label, child]) => [convert(label), mapGraph(child, convert)]),
  };
}

/** Every node below the root. */
export function descendants<T>(graph: Graph<T>): Graph<T>[] {
  return graph.edges.flatMap(([, child]) => [child, ...descendants(child)]);
}
