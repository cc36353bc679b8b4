import type { Span } from "../../base/diagnostic.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Variable } from "../../engine/network/variable.ts";

/** `cause` is a common cause that has no name, or a hidden one. */
export type VertexKind = "variable" | "parameter" | "cause" | "decision" | "model" | "rule" | "utility" | "module";

/** A line under a vertex's name, such as a value and its probability. */
export type Row = readonly [text: string, figure: string];

export interface Vertex {
  readonly kind: VertexKind;
  readonly name: string;
  readonly rows?: readonly Row[];
  /** Of less interest, and drawn so. */
  readonly faint?: boolean;
  readonly span?: Span;
  /** In a turn's graph, the round whose rules read the variable as it is drawn. */
  readonly round?: number;
}

/** A directed graph for people to look at. */
export class Graph {
  /** Each vertex with its parents, in the order in which they were added. */
  readonly parents = new Map<Vertex, Set<Vertex>>();

  /** `flow` is the way that the arrows run: a shallow graph is narrower sideways. */
  constructor(readonly flow: "down" | "right" = "down") {}

  add(vertex: Vertex): Vertex {
    if (!this.parents.has(vertex)) this.parents.set(vertex, new Set());
    return vertex;
  }

  link(from: Vertex, to: Vertex): void {
    this.add(from);
    this.parents.get(this.add(to))?.add(from);
  }

  get vertices(): Vertex[] {
    return [...this.parents.keys()];
  }

  /** Vertices and edges together. */
  get size(): number {
    let size = this.parents.size;
    for (const parents of this.parents.values()) size += parents.size;
    return size;
  }

  /** With an arrow in place of each path through the vertices that are left out, unless a longer path implies it. */
  without(isLeftOut: (vertex: Vertex) => boolean): Graph {
    const parentsOf = (vertex: Vertex) => [...(this.parents.get(vertex) ?? [])];
    const above = (start: readonly Vertex[], passes: (vertex: Vertex) => boolean): Set<Vertex> => {
      const found = new Set(start);
      for (const vertex of found) if (passes(vertex)) for (const parent of parentsOf(vertex)) found.add(parent);
      return found;
    };
    const part = new Graph(this.flow);
    for (const vertex of this.vertices.filter((each) => !isLeftOut(each))) {
      const direct = parentsOf(vertex);
      const reached = [...above(direct, isLeftOut)].filter((each) => !isLeftOut(each));
      const implied = direct.some(isLeftOut) ? above(reached.flatMap(parentsOf), () => true) : undefined;
      part.parents.set(vertex, new Set(reached.filter((each) => direct.includes(each) || !implied?.has(each))));
    }
    return part;
  }

  /** The vertices of that name, and all that leads to them. */
  leadingTo(name: string): Graph {
    const kept = new Set(this.vertices.filter((vertex) => vertex.name === name));
    for (const vertex of kept) for (const parent of this.parents.get(vertex) ?? []) kept.add(parent);
    const part = new Graph(this.flow);
    for (const [vertex, parents] of this.parents) if (kept.has(vertex)) part.parents.set(vertex, new Set(parents));
    return part;
  }
}

/** Without the folders. It also stands for a rule or a model that has no id. */
export function briefPlace({ file, line }: Span): string {
  return `${file.replace(/.*[\\/]/, "")}:${line}`;
}

const MOST_ROWS = 3;

/** The first few of `rows`, and a count of the rest. */
export function fewRows(rows: readonly Row[]): readonly Row[] {
  return rows.length <= MOST_ROWS + 1 ? rows : [...rows.slice(0, MOST_ROWS), [`${rows.length - MOST_ROWS} more`, ""]];
}

export function valueRows(variable: Variable<Value> | undefined): readonly Row[] {
  if (!variable || variable.isCertain) return [[(variable?.values[0] ?? NONE).text, ""]];
  const outcomes = variable.outcomes().sort((a, b) => b[1] - a[1]);
  return fewRows(outcomes.map(([{ text }, probability]) => [text, probability.toFixed(2)]));
}
