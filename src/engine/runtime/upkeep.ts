import { compact } from "../network/compaction.ts";
import { rowsOf } from "../network/components.ts";
import { linkedTo } from "../network/conditioning.ts";
import { ancestry } from "../network/node.ts";
import { PREDICTION } from "./agreement.ts";
import { compactDraws } from "./latent-draws.ts";
import type { State } from "./state.ts";
import type { TurnWorld } from "./world.ts";

/** Tells when the network is next to be compacted. */
export interface Growth {
  /** Its rows after the last compaction. */
  readonly size: number;
  /** The rows that were made since it was last measured. */
  readonly work: number;
}

/** Up to this many latent draws cost less to keep than to compact. */
const FEW_DRAWS = 2;
/** If evidence is expected, components are checked each time that the new rows pass this share of the budget. */
const SHARE_BETWEEN_COUNTS = 1 / 4;

const sizeOf = (state: State): number => rowsOf(ancestry(state.uncertain().map(({ node }) => node)));

/**
 * Samples lose their link to their causes when the turn ends, unless the causes are replaced by samples too. That adds
 * noise to their marginals, so `auto` does it only if a sampled prediction could carry evidence back to them.
 */
function keepSampledLinks({ state, network }: TurnWorld): void {
  const { particles } = network;
  if (!particles) return;
  const predicts = [...state.variables].some(([name, { node }]) => node.sampled && name.endsWith(PREDICTION));
  if (!network.isSampling && !predicts) return;
  const variables = state.uncertain();
  for (const i of linkedTo(particles, variables)) variables[i] = network.sampled(variables[i]);
  state.replace(variables);
}

function keepOpenDraws({ state, network }: TurnWorld): void {
  const [variables, kept] = compactDraws(network, state.uncertain(), state.draws.length);
  state.replace(variables);
  state.draws = state.draws.filter((_, position) => kept.has(position));
}

/** Bounds the state at the end of a turn. Compacting when the network has doubled costs a constant share of the work. */
export function boundState(world: TurnWorld, before: Growth): Growth {
  const { state, network, settings, engine } = world;
  const { budget } = settings;
  keepSampledLinks(world);
  if (state.draws.length > FEW_DRAWS && network.work > 0) keepOpenDraws(world);
  const { size } = before;
  const work = before.work + network.work;
  const { expectsEvidence } = engine;
  if (work <= (expectsEvidence ? SHARE_BETWEEN_COUNTS * budget : 2 * (size + budget))) return { size, work };
  const isDue = sizeOf(state) > 2 * size + budget;
  if (isDue || expectsEvidence) state.replace(compact(network, state.uncertain(), { budget, isDue, expectsEvidence }));
  return { size: isDue ? sizeOf(state) : size, work: 0 };
}
