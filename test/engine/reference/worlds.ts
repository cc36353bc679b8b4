// The state as one list of `[world, probability]`. A pending value of `x` is stored as `x'`.
import { match } from "./patterns.ts";
import { isSet, membersOf, merged, NONE, product, read, sortedKeys, sum } from "./values.ts";

/** Thrown where the language allows several answers, or the list grows too long to be worth the time. */
export class Undecided extends Error {}

const MOST_WORLDS = 400;

export const namesOf = (worlds) => Object.keys(worlds[0][0]);
export const pendingIn = (worlds) => namesOf(worlds).flatMap((name) => (name.endsWith("'") ? [name.slice(0, -1)] : []));

/** Replaces each world by the weighted worlds that follow from it. */
export function branch(worlds, successors) {
  const next = merged(worlds.flatMap(([world, p]) => successors(world).map(([each, q]) => [sortedKeys(each), p * q])));
  if (next.length > MOST_WORLDS) throw new Undecided("too many worlds");
  return next;
}

export const jointOf = (worlds, names) => merged(worlds.map(([world, p]) => [names.map((n) => world[n] ?? NONE), p]));
export const marginalOf = (worlds, name) => jointOf(worlds, [name]).map(([[value], p]) => [value, p]);

/** Draws new values independently. `updates` maps each name to a list of `[value, probability]`. */
export const withUpdates = (world, updates) =>
  product(Object.entries(updates).map(([name, outcomes]) => outcomes.map(([value, p]) => [`${name}'`, value, p]))).map(
    (drawn) => [{ ...world, ...Object.fromEntries(drawn) }, drawn.reduce((weight, [, , p]) => weight * p, 1)],
  );

/** Missing mass goes to None, and a sum above 1 is scaled down. */
export function completed(written) {
  const outcomes = Object.entries(typeof written === "string" ? { [written]: 1 } : written);
  const total = sum(outcomes.map(([, p]) => p));
  const scaled = outcomes.map(([value, p]) => [read(value), p / Math.max(total, 1)]);
  return merged([...scaled, [NONE, total < 1 - 1e-9 ? 1 - total : 0]]);
}

export const without = (worlds, unwanted) =>
  branch(worlds, (world) => [[Object.fromEntries(Object.entries(world).filter(([name]) => !unwanted(name))), 1]]);

/** Evidence that leaves no world possible is ignored. */
function conditioned(worlds, likelihood) {
  const total = sum(worlds.map(([world, p]) => p * likelihood(world)));
  return total > 0 ? branch(worlds, (world) => [[world, likelihood(world) / total]]) : worlds;
}

function agreement(predicted, observed) {
  if (predicted === NONE || observed === NONE) return 0.02;
  if (predicted === observed) return 1;
  if (!isSet(predicted) || !isSet(observed)) return match(predicted, observed) ? 1 : 0;
  const members = membersOf(predicted);
  return members.filter((member) => membersOf(observed).includes(member)).length / (members.length || 1);
}

/** Rounding decides on which side of a threshold such a number falls. */
export function below(number, threshold) {
  if (Math.abs(number - threshold) < 1e-9) throw new Undecided("on a threshold");
  return number < threshold;
}

function withoutEmpty(worlds) {
  const empty = namesOf(worlds).filter((name) => worlds.every(([world]) => world[name] === NONE));
  return empty.length === 0 ? worlds : without(worlds, (name) => empty.includes(name));
}

/** `weighed` is the likelihood that `<weigh>` left in each world. */
export function reduced(before) {
  const updated = pendingIn(before);
  const used = updated.filter((name) => namesOf(before).includes(`${name}^p`));
  let worlds = conditioned(before, (world) => world.weighed ?? 1);
  for (const name of used) worlds = conditioned(worlds, (world) => agreement(world[`${name}^p`], world[`${name}'`]));
  const spent = ["weighed", ...updated, ...used.map((name) => `${name}^p`)];
  worlds = branch(
    without(worlds, (name) => spent.includes(name) || /\^[to]$/.test(name)),
    (world) => [[Object.fromEntries(Object.entries(world).map(([name, value]) => [name.replace("'", ""), value])), 1]],
  );
  return withoutEmpty(worlds);
}
