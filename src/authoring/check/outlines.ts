// An outline is a text with `*` wherever it is not known, such as `slot(*)`. It stands for all that it could become.
import { addTo } from "../../base/lists.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";

export function outlineOfPattern({ parts }: Pattern): string {
  return parts.map((part) => (part.type === "literal" ? part.text : part.type === "space" ? " " : "*")).join("");
}

/** Thousands of outlines that begin alike would take quadratic time. */
const MOST_COMPARISONS = 1_000_000;

const headOf = (outline: string): string => outline.split("*", 1)[0];
const tailOf = (outline: string): string => outline.slice(outline.lastIndexOf("*") + 1);

/** Whether some text fits both. */
function overlap(a: string, b: string): boolean {
  if (!a.includes("*")) return matchesWildcard(b, a);
  if (!b.includes("*")) return matchesWildcard(a, b);
  const [heads, tails] = [
    [headOf(a), headOf(b)],
    [tailOf(a), tailOf(b)],
  ];
  return (
    (heads[0].startsWith(heads[1]) || heads[1].startsWith(heads[0])) &&
    (tails[0].endsWith(tails[1]) || tails[1].endsWith(tails[0]))
  );
}

/** A set of outlines, indexed by their fixed beginnings, so that a look-up does not go through them all. */
export class Outlines {
  readonly sorted: readonly string[];
  private readonly byHead = new Map<string, string[]>();
  private readonly known = new Map<string, boolean>();
  private comparisons = 0;

  constructor(outlines: Iterable<string>) {
    this.sorted = [...new Set(outlines)].sort();
    for (const outline of this.sorted) {
      this.known.set(outline, true);
      if (outline.includes("*")) addTo(this.byHead, headOf(outline), outline);
    }
  }

  /** Whether any outline overlaps this one. Once the budget of comparisons is spent, it answers true. */
  has(outline: string): boolean {
    const found =
      this.known.get(outline) ?? (this.comparisons > MOST_COMPARISONS || !this.overlapping(outline).next().done);
    this.known.set(outline, found);
    return found;
  }

  *overlapping(outline: string): Generator<string> {
    const { sorted, byHead } = this;
    const head = headOf(outline);
    const fixed = head === outline;
    for (
      let i = this.firstFrom(head);
      i < sorted.length && (fixed ? sorted[i] === head : sorted[i].startsWith(head));
      i++
    ) {
      this.comparisons++;
      if (overlap(sorted[i], outline)) yield sorted[i];
    }
    for (let length = fixed ? head.length : head.length - 1; length >= 0 && byHead.size > 0; length--) {
      for (const other of byHead.get(head.slice(0, length)) ?? []) {
        this.comparisons++;
        if (overlap(other, outline)) yield other;
      }
    }
  }

  private firstFrom(text: string): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
