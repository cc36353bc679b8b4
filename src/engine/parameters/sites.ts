// Expectation propagation (Minka, 2001). A site is what one observation added to a parameter's natural parameters. When
// more is learnt about that observation, its site is taken out and made anew, so that nothing counts twice.
import { type Continuous, gaussian } from "../../base/continuous.ts";
import { withAlphas } from "./posterior.ts";

export type Site = readonly number[];

/** The alphas, or a Gaussian's precisions and then its means times those. A component without variance gives 0. */
function naturalOf(distribution: Continuous): readonly number[] {
  if (distribution.family !== "gaussian") return distribution.alphas;
  const precisions = distribution.variance.map((variance) => (variance > 0 ? 1 / variance : 0));
  return [...precisions, ...precisions.map((precision, i) => precision * distribution.mean[i])];
}

export function siteBetween(cavity: Continuous, posterior: Continuous): Site {
  const before = naturalOf(cavity);
  return naturalOf(posterior).map((each, i) => each - before[i]);
}

/** The distribution without the site. Undefined if that leaves no distribution. */
export function cavityOf(distribution: Continuous, site: Site): Continuous | undefined {
  const natural = naturalOf(distribution).map((each, i) => each - site[i]);
  if (distribution.family !== "gaussian") {
    return natural.every((alpha) => alpha > 0) ? withAlphas(distribution, natural) : undefined;
  }
  const { mean, variance } = distribution;
  if (variance.some((each, i) => each > 0 && !(natural[i] > 0))) return undefined;
  return gaussian(
    mean.map((each, i) => (variance[i] > 0 ? natural[mean.length + i] / natural[i] : each)),
    variance.map((each, i) => (each > 0 ? 1 / natural[i] : 0)),
  );
}
