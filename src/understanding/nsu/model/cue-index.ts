import { sum } from "../../../base/sum.ts";
import type { Emit, Part } from "../cues/cue.ts";

/** The kinds of cue, in the order of their rows. `values` holds `parts` parts for each cue, and "" for one that it lacks. */
export type Cues = readonly { readonly kind: string; readonly parts: number; readonly values: readonly Part[] }[];

/** Emits the cues that hold of something. */
export type Source = (emit: Emit) => void;

export function countOf(cues: Cues): number {
  return sum(cues.map(({ parts, values }) => values.length / parts));
}

/** V8 hashes a number much faster than a boolean. */
const keyOf = (part: Part): string | number => (typeof part === "boolean" ? Number(part) : part);

class Branch {
  row: number | undefined;
  private next: Map<string | number, Branch> | undefined;

  get(part: Part): Branch | undefined {
    return this.next?.get(keyOf(part));
  }

  grow(part: Part): Branch {
    let branch = this.get(part);
    if (!branch) {
      branch = new Branch();
      this.next ??= new Map();
      this.next.set(keyOf(part), branch);
    }
    return branch;
  }
}

/** Finds the row of a cue, in a tree with a level for each part. */
export class CueIndex {
  private readonly root = new Branch();
  private count = 0;

  constructor(cues: Cues = []) {
    for (const { kind, parts, values } of cues) {
      for (let at = 0; at < values.length; at += parts) {
        const part = (place: number) => (place < parts ? values[at + place] : "");
        this.add(kind, part(0), part(1), part(2), part(3));
      }
    }
  }

  /** Gives the cue the next row. */
  add(kind: string, a: Part = "", b: Part = "", c: Part = "", d: Part = ""): number {
    let branch = this.root.grow(kind).grow(a);
    if (b !== "" || c !== "" || d !== "") branch = branch.grow(b);
    if (c !== "" || d !== "") branch = branch.grow(c);
    if (d !== "") branch = branch.grow(d);
    branch.row = this.count++;
    return branch.row;
  }

  rowOf(kind: string, a: Part = "", b: Part = "", c: Part = "", d: Part = ""): number | undefined {
    let branch = this.root.get(kind)?.get(a);
    if (b !== "" || c !== "" || d !== "") branch = branch?.get(b);
    if (c !== "" || d !== "") branch = branch?.get(c);
    if (d !== "") branch = branch?.get(d);
    return branch?.row;
  }

  /** The rows of the known cues among those that `source` emits. */
  rowsOf(source: Source): number[] {
    const rows: number[] = [];
    source((kind, a, b, c, d) => {
      const row = this.rowOf(kind, a, b, c, d);
      if (row !== undefined) rows.push(row);
    });
    return rows;
  }
}
