import type { WorldEffect } from "./module.ts";
import type { AskedEffect, ModuleHost } from "./module-host.ts";

/** Past this many different effects the counts begin afresh, so that a dialogue does not grow with its turns. */
const MOST_COUNTED = 1000;

export interface StoredLedger {
  readonly floor: number;
  readonly counts: readonly (readonly [digest: string, count: number])[];
}

/** A database may hand a snapshot back with its keys in another order. */
function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** 64-bit FNV-1a, since browsers lend their hashes only to secure pages. Snapshots hold it, so it must not change. */
function digestOf({ module, payload }: AskedEffect): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([module, payload], inOrder))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/**
 * Names a dialogue's effects by what they ask for, and by how often that was committed before.
 * A failure thus needs no record, which a crash could lose: until an effect is committed, each try has the same id.
 */
export class Ledger {
  /** Where the count of an effect that is not listed begins. */
  private floor: number;
  private readonly counts: Map<string, number>;
  /** The ids that were performed in a turn that then failed. */
  private readonly performed = new Set<string>();

  constructor(
    private readonly dialogue: string,
    stored?: StoredLedger,
  ) {
    this.floor = stored?.floor ?? 0;
    this.counts = new Map(stored?.counts);
  }

  /** Undefined while there is nothing to store. */
  get stored(): StoredLedger | undefined {
    return this.floor > 0 || this.counts.size > 0 ? { floor: this.floor, counts: [...this.counts] } : undefined;
  }

  /** One turn's effects with their ids, and the function that counts them once the turn stands. */
  name(asked: readonly AskedEffect[]): [effects: WorldEffect[], commit: () => void] {
    const counts = new Map<string, number>();
    const effects = asked.map((effect) => {
      const digest = digestOf(effect);
      const count = (counts.get(digest) ?? this.counts.get(digest) ?? this.floor) + 1;
      counts.set(digest, count);
      return { ...effect, id: `${this.dialogue}/${digest}/${count}` };
    });
    const commit = () => {
      for (const { id } of effects) this.performed.delete(id);
      for (const [digest, count] of counts) this.counts.set(digest, count);
      if (this.counts.size <= MOST_COUNTED) return;
      for (const count of this.counts.values()) this.floor = Math.max(this.floor, count);
      this.counts.clear();
      this.performed.clear();
    };
    return [effects, commit];
  }

  async perform(effects: readonly WorldEffect[], modules: ModuleHost): Promise<void> {
    for (const effect of effects) {
      if (!this.performed.has(effect.id)) await modules.perform(effect);
      this.performed.add(effect.id);
    }
  }
}
