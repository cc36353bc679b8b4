import { CERTAIN, compose, identity, type Node, type States, surelyIndependent } from "./node.ts";
import { type Column, merged, selectRows, type Table } from "./table.ts";
import { lift } from "./variable.ts";

/** What a query asks for: `size` values, which `index` gives from the states of `node`. */
export interface View {
  readonly node: Node;
  readonly index: States;
  readonly size: number;
}

export interface Joint extends Table {
  /** The id of the oldest node whose link to its parents the result may depend on. See `NodeFields.basis`. */
  readonly basis: number;
  /** The rows that it took to compute. */
  readonly work: number;
}

/** Together, the large tables of a query may have this many times the row limit, since their costs add up. */
const LARGE_TABLES = 6;
const SMALL_TABLE = 4096;
/** Up to this many nodes, schedules are not worth comparing. */
const FEW_NODES = 6;

/**
 * The ancestors that link the queried nodes, newest first. The walk stops at a node that shares no ancestor with the
 * rest, since its cached marginal says all that its past could.
 */
function linkingNodes(views: readonly View[]): Set<Node> {
  const frontier = [...new Set(views.map(({ node }) => node))].sort((a, b) => a.id - b.id);
  const linking = new Set<Node>();
  for (let node = frontier.pop(); node; node = frontier.pop()) {
    const newest = node;
    if (node.kind === "root" || frontier.every((other) => surelyIndependent(newest, other))) continue;
    linking.add(node);
    for (const parent of node.parents) {
      let at = frontier.length;
      while (at > 0 && frontier[at - 1].id > parent.id) at--;
      if (frontier[at - 1] !== parent) frontier.splice(at, 0, parent);
    }
  }
  return linking;
}

interface Schedule {
  readonly order: readonly Node[];
  /** The position of the last node that needs each one. */
  readonly lastUse: ReadonlyMap<Node, number>;
}

function schedule(goals: readonly Node[], linking: ReadonlySet<Node>): Schedule {
  const order: Node[] = [];
  const lastUse = new Map<Node, number>();
  const visit = (node: Node): void => {
    if (lastUse.has(node)) return;
    if (linking.has(node)) {
      for (const parent of node.parents) visit(parent);
      for (const parent of node.parents) lastUse.set(parent, order.length);
    }
    lastUse.set(node, order.push(node) - 1);
  };
  for (const goal of goals) visit(goal);
  return { order, lastUse };
}

/** The logarithm of the largest table that the schedule could need. */
function width({ order, lastUse }: Schedule): number {
  const freed = new Array<number>(order.length).fill(0);
  let [live, widest] = [0, 0];
  order.forEach((node, i) => {
    live += Math.log(node.size);
    freed[lastUse.get(node) as number] += Math.log(node.size);
    widest = Math.max(widest, live);
    live -= freed[i];
  });
  return widest;
}

/** Oldest first suits histories that run side by side. Depth first suits many effects of one cause. */
function bestSchedule(views: readonly View[], linking: ReadonlySet<Node>): Schedule {
  const queried = views.map(({ node }) => node);
  const depthFirst = schedule(queried, linking);
  if (linking.size <= FEW_NODES) return depthFirst;
  const oldestFirst = schedule([...[...linking].reverse(), ...queried], linking);
  return width(oldestFirst) < width(depthFirst) ? oldestFirst : depthFirst;
}

/** Adds a column for `node`, splitting each row by its possible states. Without `parent`, its marginal is used. */
function branch(table: Table, node: Node, parent: States | undefined, limit: number): Table | undefined {
  const starts = parent && node.drawStarts();
  const chances = parent ? node.conditional : node.probabilities;
  const rows: number[] = [];
  const entries: number[] = [];
  const weights: number[] = [];
  for (let row = 0; row < table.weights.length; row++) {
    const end = parent && starts ? starts[parent[row] + 1] : node.size;
    for (let state = parent && starts ? starts[parent[row]] : 0; state < end; state++) {
      if (chances[state] === 0) continue;
      rows.push(row);
      entries.push(state);
      weights.push(table.weights[row] * chances[state]);
    }
    if (rows.length > limit) return undefined;
  }
  const columns = selectRows(table.columns, rows);
  columns.push({ entries, size: node.size });
  return { columns, weights };
}

/** Often one node decides all the views, and its table already holds their joint distribution. */
function jointFromOneNode(views: readonly View[]): Joint | undefined {
  let [node, basis] = [CERTAIN, Infinity];
  for (const view of views) {
    let source = view.node;
    while (source.kind === "quotient") source = source.parents[0];
    if (source.id > node.id) node = source;
    if (source !== CERTAIN) basis = Math.min(basis, source.id);
  }
  const columns: Column[] = [];
  for (const { node: target, index, size } of views) {
    const entries = target === CERTAIN ? new Array<number>(node.size).fill(0) : lift(node, target, index);
    if (!entries) return undefined;
    columns.push({ entries, size });
  }
  const { probabilities } = node;
  const rows = probabilities.includes(0) ? identity(node.size).filter((state) => probabilities[state] > 0) : undefined;
  const table = merged(
    rows
      ? { columns: selectRows(columns, rows), weights: compose(rows, probabilities) }
      : { columns, weights: probabilities },
  );
  return { columns: table.columns, weights: table.weights, basis, work: node.size };
}

/** The states of a pair or a quotient, from those of its parents. */
export function determine(node: Node, parents: readonly States[]): number[] {
  if (node.kind === "quotient") return compose(parents[0], node.maps[0]);
  return node.pairStates(parents[0], parents[1]);
}

/**
 * Variable elimination in one sweep from causes to effects, so only
 * possible values are ever listed. Undefined if a table would have more than `limit` rows.
 */
function sweep(views: readonly View[], limit: number, mostWork: number): Joint | undefined {
  const linking = linkingNodes(views);
  const { order, lastUse } = bestSchedule(views, linking);
  let table: Table = { columns: [], weights: [1] };
  // What each column holds: the states of a node, or the values of the view at that position.
  let labels: (Node | number)[] = [];
  let repeats = false;
  let [basis, work, large] = [Infinity, 0, 0];
  const column = (label: Node | number) => table.columns[labels.indexOf(label)];

  for (const [position, node] of order.entries()) {
    const linked = linking.has(node);
    if (linked) basis = Math.min(basis, node.id);
    if (linked && node.kind !== "draw") {
      const entries = determine(
        node,
        node.parents.map((parent) => column(parent).entries),
      );
      table = { columns: [...table.columns, { entries, size: node.size }], weights: table.weights };
    } else {
      if (repeats) table = merged(table);
      repeats = false;
      const branched = branch(table, node, linked ? column(node.parents[0]).entries : undefined, limit);
      if (!branched) return undefined;
      table = branched;
    }
    labels.push(node);
    work += table.weights.length;
    if (table.weights.length > SMALL_TABLE) large += table.weights.length;
    if (work > mostWork || large > LARGE_TABLES * Math.max(limit, 8 * SMALL_TABLE)) return undefined;

    const states = column(node).entries;
    const live = labels.map((label) => typeof label === "number" || (lastUse.get(label) as number) > position);
    const columns: Column[] = table.columns.filter((_, i) => live[i]);
    repeats ||= columns.length < live.length;
    labels = labels.filter((_, i) => live[i]);
    views.forEach((view, i) => {
      if (view.node !== node) return;
      columns.push({ entries: compose(states, view.index), size: view.size });
      labels.push(i);
    });
    table = { columns, weights: table.weights };
  }
  const { columns, weights } = merged({ columns: views.map((_, i) => column(i)), weights: table.weights });
  return { columns, weights, basis, work };
}

/** The exact joint distribution of the views. Undefined if a table would have more than `limit` rows, or all of them more than `mostWork`. */
export function eliminate(views: readonly View[], limit: number, mostWork = Infinity): Joint | undefined {
  // A variable and its copies share their index, and need only one column.
  const distinct: View[] = [];
  const seen = new Map<States, number>();
  const positions = views.map((view) => {
    const known = seen.get(view.index);
    if (known !== undefined && distinct[known].node === view.node) return known;
    seen.set(view.index, distinct.length);
    return distinct.push(view) - 1;
  });
  const joint = jointFromOneNode(distinct) ?? sweep(distinct, limit, mostWork);
  if (!joint || distinct.length === views.length) return joint;
  return { ...joint, columns: positions.map((position) => joint.columns[position]) };
}
