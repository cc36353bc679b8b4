import { addTo } from "./lists.ts";

export type Edges<T> = ReadonlyMap<T, readonly T[]>;

export function reversed<T>(edges: Edges<T>): Edges<T> {
  const back = new Map<T, T[]>();
  for (const [from, targets] of edges) for (const to of targets) addTo(back, to, from);
  return back;
}

/** The starts, and all that they lead to. */
export function reachable<T>(edges: Edges<T>, starts: Iterable<T>): Set<T> {
  const found = new Set(starts);
  for (const node of found) for (const next of edges.get(node) ?? []) found.add(next);
  return found;
}

/** The nodes from which a path can go on for ever. */
export function endless<T>(edges: Edges<T>): Set<T> {
  const back = reversed(edges);
  const exits = new Map([...edges].map(([node, { length }]) => [node, length]));
  const ended = new Set([...back.keys(), ...edges.keys()].filter((node) => !exits.get(node)));
  for (const node of ended) {
    for (const from of back.get(node) ?? []) {
      exits.set(from, (exits.get(from) ?? 0) - 1);
      if (exits.get(from) === 0) ended.add(from);
    }
  }
  return new Set([...edges.keys()].filter((node) => !ended.has(node)));
}

/** Cycles with no node in common. There is at least one if the graph has any. */
export function cycles<T>(edges: Edges<T>): T[][] {
  const open = endless(edges);
  const visited = new Set<T>();
  const found: T[][] = [];
  for (const start of open) {
    const path: T[] = [];
    let node = start;
    while (!visited.has(node)) {
      visited.add(node);
      path.push(node);
      node = edges.get(node)?.find((next) => open.has(next)) as T;
    }
    if (path.includes(node)) found.push(path.slice(path.indexOf(node)));
  }
  return found;
}
