import { fail, InputError } from "../base/diagnostic.ts";
import { parseJson, validated } from "../base/json.ts";
import { Rng } from "../base/rng.ts";
import { validate } from "../generated/snapshot.js";
import { Network } from "../network/network.ts";
import { Node } from "../network/node.ts";
import { certain, Variable } from "../network/variable.ts";
import type { Functions } from "../rules/functions.ts";
import type { Definition } from "../rules/read-domain.ts";
import type { Declared } from "../rules/read-variable.ts";
import { type Lesson, State } from "../runtime/state.ts";
import { variableOf } from "./input.ts";
import type { Moment } from "./moment.ts";
import type { Identity } from "./options.ts";
import {
  SNAPSHOT_VERSION,
  type Snapshot,
  type StoredLesson,
  type StoredMoment,
  type StoredNode,
  type StoredVariable,
} from "./snapshot.ts";
import { loadDistribution, loadValue, loadWeight } from "./stored-values.ts";

type Nodes = ReadonlyMap<number, Node>;

const PARENTS = { root: 0, draw: 1, quotient: 1, pair: 2 };

function damaged(what: string): never {
  return fail("damaged-snapshot", `This snapshot is damaged: ${what}.`);
}

function mapsInto(states: readonly number[] | undefined, length: number, size: number): boolean {
  return states?.length === length && states.every((state) => state < size);
}

function loadNodes(stored: readonly StoredNode[]): Nodes {
  const nodes = new Map<number, Node>();
  for (const { parents: ids = [], basis, ...fields } of stored) {
    const parents = ids.map((id) => nodes.get(id) ?? damaged(`node ${id} is missing`));
    const node = new Node({ ...fields, parents, basis: basis === null ? Infinity : basis });
    const fits = (parent: Node, i: number) =>
      node.kind === "quotient"
        ? mapsInto(node.maps[i], parent.size, node.size)
        : mapsInto(node.maps[i], node.size, parent.size);
    const mass = node.probabilities.reduce((sum, probability) => sum + probability, 0);
    const sound = parents.length === PARENTS[node.kind] && parents.every(fits) && Math.abs(mass - 1) < 1e-6;
    if (!sound || (node.kind === "draw" && node.conditional.length !== node.size))
      damaged(`node ${node.id} has a wrong table`);
    nodes.set(node.id, node);
  }
  return nodes;
}

function loadVariable<T, U>(stored: StoredVariable<T>, nodes: Nodes, load: (value: T) => U): Variable<U> {
  const values = stored.values.map(load);
  if (values.length === 1) return certain(values[0]);
  const { index = [], born = 0 } = stored;
  const node = nodes.get(stored.node ?? 0);
  if (!node || !mapsInto(index, node.size, values.length)) damaged("a variable does not fit its node");
  return new Variable(node, index, values, born);
}

function loadLesson(stored: StoredLesson, nodes: Nodes, functions: Functions): Lesson {
  const draws = stored.draws.map(({ chances, probabilities }) => ({
    probabilities,
    chances: chances.map(({ weight, effects }) => ({
      weight: loadWeight(weight, functions),
      effects: effects.map((effect) => loadWeight(effect, functions)),
    })),
  }));
  const drawn = loadVariable(stored, nodes, (which) => {
    return which ? { ...(draws[which[0]] ?? damaged("a draw is missing")), effect: which[1] } : undefined;
  });
  return { turn: stored.turn, drawn };
}

/** What was waiting for evidence can teach nothing once an edit has removed a function that it calls. */
function unlessOutdated<T>(load: () => T): T | undefined {
  try {
    return load();
  } catch (cause) {
    if (cause instanceof InputError && cause.diagnostics[0].code === "unknown-function") return undefined;
    throw cause;
  }
}

function loadMoment(stored: StoredMoment, functions: Functions, added: readonly Declared[]): Moment {
  const { turn, rng, size, work, chosen, partial } = stored;
  const nodes = loadNodes(stored.nodes);
  const named = (list: StoredMoment["variables"]) =>
    new Map(list.map((each) => [each.name, loadVariable(each, nodes, loadValue)]));
  const variables = named(stored.variables);
  const parameters = new Map(stored.parameters.map((each) => [each.name, loadDistribution(each)]));
  const network = new Network(stored.nextId, { inference: "auto", samples: 0 }, Rng.restored(rng));
  for (const declared of added.filter(({ name }) => !variables.has(name))) {
    if (declared.kind === "continuous") parameters.set(declared.name, declared.distribution);
    else variables.set(declared.name, variableOf(network, declared.name, declared.outcomes));
  }
  const lessons = stored.lessons.flatMap((lesson) => unlessOutdated(() => loadLesson(lesson, nodes, functions)) ?? []);
  return {
    state: new State(variables, parameters, lessons, named(stored.samples), new Map(stored.individuals)),
    turn,
    rng,
    nextId: network.nextId,
    size,
    work,
    chosen: unlessOutdated(() => chosen?.map(([weight, factor]) => [loadWeight(weight, functions), factor] as const)),
    partial: partial && { ...partial, before: loadMoment(partial.before, functions, added) },
  };
}

function checked(given: unknown): Snapshot {
  const data = typeof given === "string" ? parseJson<unknown>(given, () => true, "snapshot") : structuredClone(given);
  const version = (data as Partial<Snapshot> | null)?.version;
  if (typeof version === "number" && version > SNAPSHOT_VERSION) {
    fail(
      "newer-format",
      `This snapshot has version ${version}, from a later release.`,
      undefined,
      "Upgrade probdial to open it.",
    );
  }
  return validated(data, validate, "snapshot");
}

/** Opens a snapshot, or its JSON text, under a domain that may have been edited since. */
export function restore(given: unknown, { variables, functions }: Definition): [Identity, Moment] {
  const { id, seed, today, inference, planner, explore, declared, moment } = checked(given);
  const known = new Set(declared);
  const added = [...variables.values()].filter(({ name }) => !known.has(name));
  return [{ id, seed, today, inference, planner, explore }, loadMoment(moment, functions, added)];
}
