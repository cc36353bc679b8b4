import { inKeyOrder } from "../../base/json.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect, ModuleHost } from "./module-host.ts";

/** Past this many different effects the counts begin afresh, so that a dialogue does not grow with its turns. */
const MOST_COUNTED = 1000;

export interface StoredLedger {
  readonly floor: number;
  readonly counts: readonly (readonly [digest: string, count: number])[];
}

/** The counts that a turn has changed, by digest. */
export type Draft = Map<string, number>;

/**
 * 64-bit FNV-1a, since Web Crypto needs a secure page. Snapshots store the digest, so it must not change. Keys are
 * sorted because a database may reorder them.
 */
function digestOf({ module, payload }: AskedEffect): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([module, payload], inKeyOrder))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/**
 * Gives each effect an idempotency key, from its content and the number of equal effects committed before it. Every
 * retry thus has the same id, without a record of failures that a crash could lose.
 */
export class Ledger {
  /** The count of any effect that is not in `counts`. It rises when those are cleared, so no id is used twice. */
  private floor: number;
  private readonly counts: Map<string, number>;
  /** The outcomes, by id, of what was performed in a turn that then failed. */
  private readonly performed = new Map<string, EffectOutcome | undefined>();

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

  /** Gives the effect its id, and counts it in the draft of its turn. */
  name(effect: AskedEffect, draft: Draft): WorldEffect {
    const digest = digestOf(effect);
    const count = this.count(digest, draft) + 1;
    draft.set(digest, count);
    return { ...effect, id: `${this.dialogue}/${digest}/${count}` };
  }

  /** Lets the next try of an effect that failed have the same id, since even an error may hide a success. */
  release(effect: WorldEffect, draft: Draft): void {
    const digest = digestOf(effect);
    const count = this.count(digest, draft);
    if (effect.id.endsWith(`/${count}`)) draft.set(digest, count - 1);
  }

  /** Makes a turn's counts permanent, once the turn has succeeded. */
  commit(effects: readonly WorldEffect[], draft: Draft): void {
    for (const { id } of effects) this.performed.delete(id);
    for (const [digest, count] of draft) this.counts.set(digest, count);
    if (this.counts.size <= MOST_COUNTED) return;
    for (const count of this.counts.values()) this.floor = Math.max(this.floor, count);
    this.counts.clear();
    this.performed.clear();
  }

  async perform(effect: WorldEffect, modules: ModuleHost): Promise<EffectOutcome | undefined> {
    if (this.performed.has(effect.id)) return this.performed.get(effect.id);
    const outcome = await modules.perform(effect);
    if (outcome?.error === undefined) this.performed.set(effect.id, outcome);
    return outcome;
  }

  private count(digest: string, draft: Draft): number {
    return draft.get(digest) ?? this.counts.get(digest) ?? this.floor;
  }
}
