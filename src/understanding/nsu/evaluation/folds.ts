import { fail } from "../../../base/diagnostic.ts";
import { addTo } from "../../../base/lists.ts";
import { argmax, range, zeros } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { type CorpusItem, groupOf } from "../item.ts";

/** The fold of each item. A group is never split, unless there are fewer groups than folds. */
export function assignFolds(items: readonly CorpusItem[], count: number, rng: Rng): number[] {
  if (items.length < 2) fail("nsu-folds", "Cross-validation needs at least two items that suit the task.");
  if (items.length < count)
    fail("nsu-folds", `${items.length} items cannot fill ${count} folds.`, undefined, "Lower --folds.");
  const groups = new Map<string | number, number[]>();
  items.forEach((item, at) => {
    const key = groupOf(item) ?? at;
    addTo(groups, key, at);
  });
  const parts = groups.size < count ? range(items.length).map((at) => [at]) : [...groups.values()];
  const folds = zeros(items.length);
  const room = zeros(count);
  for (const part of rng.shuffle(parts).sort((a, b) => b.length - a.length)) {
    const emptiest = argmax(room);
    room[emptiest] -= part.length;
    for (const at of part) folds[at] = emptiest;
  }
  return folds;
}

/** For each fold, what to train on and what to test on. */
export function splits<T>(things: readonly T[], folds: readonly number[]): { train: T[]; test: T[] }[] {
  return range(new Set(folds).size).map((fold) => ({
    train: things.filter((_, at) => folds[at] !== fold),
    test: things.filter((_, at) => folds[at] === fold),
  }));
}

/** Drops the items of the groups under test, which would give their words and their question marks away. */
export function apartFrom(test: readonly CorpusItem[]): <T extends CorpusItem>(items: readonly T[]) => T[] {
  const tested = new Set(test.flatMap((item) => groupOf(item) ?? []));
  return (items) => items.filter((item) => !tested.has(groupOf(item) ?? ""));
}
