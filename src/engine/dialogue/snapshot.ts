import type { Definition } from "../../language/rules/read-domain.ts";
import type { Chances } from "../grounding/chances.ts";
import { ancestry, type Kind, type Node, type States } from "../network/node.ts";
import type { Variable } from "../network/variable.ts";
import type { Site } from "../parameters/sites.ts";
import type { LatentDraw, Shares } from "../runtime/latent-draws.ts";
import { unchangedIn } from "./initial-values.ts";
import type { Hypotheses } from "./input.ts";
import type { StoredLedger } from "./ledger.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";
import type { Day, Moment } from "./moment.ts";
import type { Identity } from "./options.ts";
import {
  type StoredDistribution,
  type StoredValue,
  type StoredWeight,
  storeDistribution,
  storeValue,
  storeWeight,
} from "./stored-values.ts";

export const SNAPSHOT_VERSION = 2;

export interface StoredNode {
  readonly id: number;
  readonly kind: Kind;
  readonly probabilities: readonly number[];
  readonly parents?: readonly number[];
  readonly maps?: readonly States[];
  readonly conditional?: readonly number[];
  /** Null: its parents are independent. */
  readonly basis?: number | null;
  /** The node's `cluster`. */
  readonly severed?: number;
  readonly sampled?: boolean;
}

/** A certain variable has one value and nothing else. */
export interface StoredVariable<T> {
  readonly values: readonly T[];
  readonly node?: number;
  readonly index?: States;
  readonly born?: number;
}

export interface StoredDraw {
  readonly chances: readonly { readonly weight: StoredWeight; readonly effects: readonly StoredWeight[] }[];
  readonly probabilities: readonly number[];
}

/** `values` are the outcomes. `index` points into `shares`, or into `values` if the outcome is known in each world. */
export interface StoredLatentDraw extends StoredVariable<readonly [draw: number, effect: number] | null> {
  readonly draws: readonly StoredDraw[];
  readonly shares?: readonly Shares[];
  readonly sites?: Readonly<Record<string, Site>>;
}

type Named<T> = readonly (T & { readonly name: string })[];

export interface StoredMoment extends Pick<Moment, "turn" | "rng" | "nextId" | "size" | "work"> {
  /** Parents first. */
  readonly nodes: readonly StoredNode[];
  readonly variables: Named<StoredVariable<StoredValue>>;
  readonly samples: Named<StoredVariable<StoredValue>>;
  readonly parameters: Named<StoredDistribution>;
  readonly lessons: readonly StoredLatentDraw[];
  readonly approximate?: boolean;
  readonly dropped?: number;
  readonly individuals: readonly (readonly [prefix: string, last: number])[];
  readonly chosen?: readonly (readonly [weight: StoredWeight, factor: number])[];
  /** These three are missing in version 1. */
  readonly day?: Day;
  readonly awaited?: readonly WorldEffect[];
  /** The declared variables that the dialogue has never changed. On restoring, they follow the domain. */
  readonly unchanged?: readonly string[];
  readonly partial?: {
    readonly before: StoredMoment;
    readonly hypotheses: Hypotheses;
    readonly effects: readonly AskedEffect[];
    /** In version 1, in place of the moment's own. */
    readonly approximate?: boolean;
  };
}

/** A whole dialogue as JSON: see schemas/snapshot.schema.json. */
export interface Snapshot extends Identity {
  readonly format: "probdial-snapshot";
  readonly version: number;
  /** What the domain declared at the time. Whatever it declares later is added on restoring. */
  readonly declared: readonly string[];
  readonly moment: StoredMoment;
  readonly ledger?: StoredLedger;
}

function storeNode({ id, kind, probabilities, parents, maps, conditional, basis, cluster, sampled }: Node): StoredNode {
  if (kind === "root")
    return { id, kind, probabilities, ...(cluster > 0 && { severed: cluster }), ...(sampled && { sampled }) };
  const parentIds = parents.map((parent) => parent.id);
  if (kind === "draw") return { id, kind, probabilities, parents: parentIds, maps, conditional };
  if (kind === "quotient") return { id, kind, probabilities, parents: parentIds, maps };
  return { id, kind, probabilities, parents: parentIds, maps, basis: basis === Infinity ? null : basis };
}

function storeVariable<T, U>(variable: Variable<T>, store: (value: T) => U): StoredVariable<U> {
  const { node, index, born } = variable;
  const values = variable.values.map(store);
  return variable.isCertain ? { values } : { values, node: node.id, index, born };
}

function storeLatentDraw({ outcomes, shares, sites }: LatentDraw): StoredLatentDraw {
  const seen: Chances[] = [];
  const draws: StoredDraw[] = [];
  const values = outcomes.map((which) => {
    if (!which) return null;
    if (!seen.includes(which.chances)) {
      seen.push(which.chances);
      const chances = which.chances.map(({ weight, effects }) => ({
        weight: storeWeight(weight),
        effects: effects.map(storeWeight),
      }));
      draws.push({ chances, probabilities: which.probabilities });
    }
    return [seen.indexOf(which.chances), which.effect] as const;
  });
  const variable = storeVariable(shares, (each) => each);
  return { ...variable, values, draws, shares: variable.values, sites: Object.fromEntries(sites) };
}

function storeMoment(moment: Moment, definition: Definition): StoredMoment {
  const { state, chosen, partial, changed: _changed, ...counters } = moment;
  const named = (variables: typeof state.samples) => {
    return [...variables].map(([name, variable]) => ({ name, ...storeVariable(variable, storeValue) }));
  };
  const uncertain = state.uncertain().filter(({ isCertain }) => !isCertain);
  return {
    ...counters,
    nodes: [...ancestry(uncertain.map(({ node }) => node))].map(storeNode),
    variables: named(state.variables),
    samples: named(state.samples),
    parameters: [...state.parameters].map(([name, distribution]) => ({ name, ...storeDistribution(distribution) })),
    lessons: state.draws.map(storeLatentDraw),
    individuals: [...state.individuals],
    unchanged: unchangedIn(moment, definition),
    ...(chosen && { chosen: chosen.map(([weight, factor]) => [storeWeight(weight), factor] as const) }),
    ...(partial && { partial: { ...partial, before: storeMoment(partial.before, definition) } }),
  };
}

/** The result shares arrays with the moment, so copy it before handing it out. */
export function snapshotOf(
  identity: Identity,
  moment: Moment,
  ledger: StoredLedger | undefined,
  definition: Definition,
): Snapshot {
  const declared = [...definition.variables.keys()];
  return {
    format: "probdial-snapshot",
    version: SNAPSHOT_VERSION,
    ...identity,
    declared,
    moment: storeMoment(moment, definition),
    ...(ledger && { ledger }),
  };
}
