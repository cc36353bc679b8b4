import { keyOf, type LabelledItem } from "../item.ts";
import { accuracyOf, type Outcome } from "./scores.ts";
import { kappa } from "./statistics.ts";

export interface Agreement {
  readonly items: number;
  readonly agreement: number;
  readonly kappa: number;
}

/** The two labellings of each item that is in both lists. */
export function matched(
  first: readonly LabelledItem[],
  second: readonly LabelledItem[],
): [LabelledItem, LabelledItem][] {
  const others = new Map(second.map((item) => [keyOf(item), item]));
  return first.flatMap((item) => {
    const other = others.get(keyOf(item));
    return other ? [[item, other]] : [];
  });
}

/** Over the pairs in which both have `part`. */
export function agreementOn(
  pairs: readonly [LabelledItem, LabelledItem][],
  part: "label" | "antecedent" | "reading",
): Agreement {
  const outcomes: Outcome[] = pairs
    .filter((pair) => pair.every((item) => item[part] !== undefined))
    .map(([a, b]) => ({ truth: String(a[part]), guess: String(b[part]) }));
  return { items: outcomes.length, agreement: accuracyOf(outcomes), kappa: kappa(outcomes) };
}
