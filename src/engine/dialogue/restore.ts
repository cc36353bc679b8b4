import type { Continuous } from "../../base/continuous.ts";
import { checkedDay, isDay, localDay } from "../../base/day.ts";
import { fail, InputError } from "../../base/diagnostic.ts";
import { parseJson, validated } from "../../base/json.ts";
import { Rng } from "../../base/rng.ts";
import { sum } from "../../base/sum.ts";
import { validate } from "../../generated/snapshot.js";
import type { Functions } from "../../language/rules/functions.ts";
import { Network } from "../network/network.ts";
import { Node } from "../network/node.ts";
import { certain, Variable } from "../network/variable.ts";
import type { LatentDraw } from "../runtime/latent-draws.ts";
import { State } from "../runtime/state.ts";
import type { Compiled } from "./beliefs.ts";
import { applyDomainEdits } from "./initial-values.ts";
import type { StoredLedger } from "./ledger.ts";
import { dayOfVersion1, migrated, unchangedInVersion1 } from "./migration.ts";
import type { Day, Moment } from "./moment.ts";
import type { Identity, RestoreOptions } from "./options.ts";
import {
  SNAPSHOT_VERSION,
  type Snapshot,
  type StoredLatentDraw,
  type StoredMoment,
  type StoredNode,
  type StoredVariable,
} from "./snapshot.ts";
import { damaged, loadDistribution, loadValue, loadWeight } from "./stored-values.ts";

type Nodes = ReadonlyMap<number, Node>;

const PARENTS = { root: 0, draw: 1, quotient: 1, pair: 2 };

function mapsInto(states: readonly number[] | undefined, length: number, size: number): boolean {
  return states?.length === length && states.every((state) => state < size);
}

function sumsToOne(probabilities: readonly number[]): boolean {
  return Math.abs(sum(probabilities) - 1) < 1e-6;
}

function isSound({ kind, size, probabilities, parents, maps, conditional }: Node): boolean {
  const fits = (parent: Node, i: number) =>
    kind === "quotient" ? mapsInto(maps[i], parent.size, size) : mapsInto(maps[i], size, parent.size);
  if (parents.length !== PARENTS[kind] || !parents.every(fits) || !sumsToOne(probabilities)) return false;
  if (kind !== "draw") return true;
  return conditional.length === size && maps[0].every((state, i) => i === 0 || state >= maps[0][i - 1]);
}

function loadNodes(stored: readonly StoredNode[]): Nodes {
  const nodes = new Map<number, Node>();
  for (const { parents: ids = [], basis, severed, ...fields } of stored) {
    const parents = ids.map((id) => nodes.get(id) ?? damaged(`node ${id} is missing`));
    const node = new Node({ ...fields, parents, cluster: severed, basis: basis === null ? Infinity : basis });
    if (!isSound(node)) damaged(`node ${node.id} has a wrong table`);
    nodes.set(node.id, node);
  }
  return nodes;
}

function loadVariable<T, U>(name: string, stored: StoredVariable<T>, nodes: Nodes, load: (value: T) => U): Variable<U> {
  const values = stored.values.map(load);
  if (values.length === 1 && stored.node === undefined) return certain(values[0]);
  const { index = [], born = 0 } = stored;
  const node = nodes.get(stored.node ?? -1);
  if (!node || !mapsInto(index, node.size, values.length)) damaged(`${name} does not fit its node`);
  return new Variable(node, index, values, born);
}

function loadParameter(stored: StoredMoment["parameters"][number]): Continuous {
  const distribution = loadDistribution(stored);
  const { mean, variance } = distribution;
  const sound = mean.length > 0 && mean.length === variance.length && [...mean, ...variance].every(Number.isFinite);
  return sound ? distribution : damaged(`${stored.name} has no distribution`);
}

function loadLatentDraw(stored: StoredLatentDraw, nodes: Nodes, functions: Functions): LatentDraw {
  const draws = stored.draws.map(({ chances, probabilities }) => ({
    probabilities,
    chances: chances.map(({ weight, effects }) => ({
      weight: loadWeight(weight, functions),
      effects: effects.map((effect) => loadWeight(effect, functions)),
    })),
  }));
  const outcomes = stored.values.map((which) => {
    if (!which) return undefined;
    const [draw, effect] = which;
    return draws[draw]?.probabilities[effect] > 0 ? { ...draws[draw], effect } : damaged("a draw is missing");
  });
  const { shares: values = outcomes.map((_, own) => outcomes.map((_, i) => Number(i === own))), sites = {} } = stored;
  const shares = loadVariable("a draw", { ...stored, values }, nodes, (each) =>
    each.length === outcomes.length && sumsToOne(each) ? each : damaged("a draw has wrong shares"),
  );
  return { outcomes, shares, sites: new Map(Object.entries(sites)) };
}

/** Drops a stored draw or utility whose formula calls a function that the domain no longer has. */
function unlessOutdated<T>(load: () => T): T | undefined {
  try {
    return load();
  } catch (cause) {
    if (cause instanceof InputError && cause.diagnostics[0].code === "unknown-function") return undefined;
    throw cause;
  }
}

/** The rules cannot use a parameter of another length than they declare. */
function sameShape(saved: Continuous | undefined, declared: Continuous): boolean {
  return saved?.mean.length === declared.mean.length;
}

/** `known` is what the domain declared when the snapshot was made. `dayOf` turns a stored day into the one to use. */
function loadMoment(
  stored: StoredMoment,
  compiled: Compiled,
  known: readonly string[],
  dayOf: (stored?: Day) => Day,
): Moment {
  const { turn, rng, size, work, partial, awaited = [] } = stored;
  const { definition } = compiled;
  const { functions } = definition;
  const nodes = loadNodes(stored.nodes);
  if (stored.nodes.some(({ id }) => id >= stored.nextId)) damaged("a node is newer than its dialogue");
  const named = (list: StoredMoment["variables"]) =>
    new Map(list.map((each) => [each.name, loadVariable(each.name, each, nodes, loadValue)]));
  const variables = named(stored.variables);
  const parameters = new Map(stored.parameters.map((each) => [each.name, loadParameter(each)]));
  const network = new Network(stored.nextId, { inference: "auto", samples: 0 }, Rng.restored(rng));
  const added: string[] = [];
  let reshaped = false;
  for (const declared of definition.variables.values()) {
    const { name } = declared;
    if (!known.includes(name) && !variables.has(name) && !parameters.has(name)) added.push(name);
    if (
      declared.kind === "continuous" &&
      parameters.has(name) &&
      !sameShape(parameters.get(name), declared.distribution)
    ) {
      reshaped = true;
      parameters.set(name, declared.distribution);
    }
  }
  // Samples, latent draws and the last utility refer to the parameters' old shapes, so they are dropped.
  const { chosen, samples = [], lessons: waiting = [] } = reshaped ? ({} as Partial<StoredMoment>) : stored;
  const draws = waiting.flatMap((draw) => unlessOutdated(() => loadLatentDraw(draw, nodes, functions)) ?? []);
  const state = new State(variables, parameters, draws, named(samples), new Map(stored.individuals));
  const unchanged = new Set([...(stored.unchanged ?? unchangedInVersion1(known, state, turn, compiled)), ...added]);
  applyDomainEdits(unchanged, state, definition, network);
  return {
    state,
    turn,
    rng,
    nextId: network.nextId,
    size,
    work,
    approximate: stored.approximate ?? (partial?.approximate || stored.nodes.some(({ sampled }) => sampled)),
    dropped: stored.dropped ?? 0,
    chosen: unlessOutdated(() => chosen?.map(([weight, factor]) => [loadWeight(weight, functions), factor] as const)),
    partial: partial && { ...partial, before: loadMoment(partial.before, compiled, known, dayOf) },
    day: dayOf(stored.day),
    changed: [...definition.variables.keys()].filter((name) => !unchanged.has(name)),
    awaited,
  };
}

function checked(given: Snapshot | string): Snapshot {
  // An object goes through text too, so that nothing done to it later can reach the dialogue.
  const text = typeof given === "string" ? given.replace(/^\uFEFF/, "") : JSON.stringify(given);
  const data = parseJson<unknown>(text, () => true, "snapshot");
  const version = (data as Partial<Snapshot> | null)?.version;
  if (typeof version === "number" && version > SNAPSHOT_VERSION) {
    fail(
      "version",
      `This snapshot has version ${version}, from a later release.`,
      undefined,
      "Upgrade probdial to open it.",
    );
  }
  return validated(data, validate, "snapshot");
}

/** Opens a snapshot, or its JSON text, under a domain that may have been edited since. */
export async function restore(
  given: Snapshot | string,
  compiled: Compiled,
  { today: set, clock = localDay }: RestoreOptions,
): Promise<[Identity, Moment, StoredLedger?]> {
  const { version, id, seed, today, inference, planner, explore, declared, moment, ledger } = checked(given);
  const identity = { id, seed, today, inference, planner, explore };
  const dayOf = (stored = dayOfVersion1(today, clock())): Day => {
    if (!isDay(today) || !isDay(stored.today)) damaged("its day is not one");
    return set === undefined ? stored : { today: checkedDay(set), fixed: true };
  };
  const loaded = loadMoment(moment, compiled, declared, dayOf);
  return [identity, version < SNAPSHOT_VERSION ? await migrated(loaded, version, compiled) : loaded, ledger];
}
