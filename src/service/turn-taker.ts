// Takes turns on stored dialogues. A turn is stored before its effects are performed, so one that loses a race does
// nothing to the world, and one whose process dies can be finished by another.
import type { EffectOutcome } from "../base/turn.ts";
import type { Dialogue } from "../engine/dialogue/dialogue.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import type { WorldEffect } from "../engine/dialogue/module.ts";
import type { Faults } from "./faults.ts";
import type { Input } from "./input.ts";
import type { Metrics } from "./metrics.ts";
import { DEFAULTS, type ServiceOptions } from "./options.ts";
import { begin, beginFirst, proceed } from "./progress.ts";
import { Recent } from "./recent.ts";
import { conclude } from "./reply.ts";
import { newSession, type Progress, type Session, type TurnRequest, type Unfinished } from "./session.ts";
import type { Change, StoredDialogue } from "./store.ts";

/** After this many failures a turn is undone, so that its dialogue can go on. */
export const MOST_TRIES = 8;
const CACHE_SIZE = 2000;

/** A dialogue as this process last read or wrote it. */
export interface LoadedDialogue {
  readonly id: string;
  readonly revision: string | undefined;
  readonly session: Session;
  readonly snapshot: StoredDialogue["snapshot"];
}

/** Each method gives the reply as JSON, or undefined if another process wrote first. */
export class TurnTaker {
  /** Live dialogues by revision, which saves restoring them. Only the store says which revision is the latest. */
  private readonly live = new Recent<Dialogue>(CACHE_SIZE);
  /** Outcomes by effect id, so that the backend is not called again if the store fails after a success. */
  private readonly performed = new Recent<EffectOutcome | undefined>(CACHE_SIZE);
  private readonly lease: number;

  constructor(
    private readonly domain: Domain,
    private readonly options: ServiceOptions,
    private readonly metrics: Metrics,
    private readonly faults: Faults,
  ) {
    this.lease = options.lease ?? DEFAULTS.lease;
  }

  async take(
    id: string,
    found: LoadedDialogue | undefined,
    request: TurnRequest,
    input: Input,
  ): Promise<string | undefined> {
    const { seed = DEFAULTS.seed } = this.options;
    const loaded = found ?? { id, revision: undefined, session: newSession(id, seed), snapshot: null };
    const dialogue = await this.open(loaded);
    const progress = await (loaded.snapshot === null
      ? beginFirst(dialogue, request, input)
      : begin(dialogue, loaded.session, request, input));
    return this.carryOut(loaded, dialogue, { ...progress, failures: 0, before: loaded.snapshot }, false);
  }

  /** Finishes a turn that failed, or whose process died. */
  async resume(loaded: LoadedDialogue, unfinished: Unfinished, isAwaited: boolean): Promise<string | undefined> {
    return this.carryOut(loaded, await this.open(loaded), unfinished, unfinished.request.isKeyless && !isAwaited);
  }

  private open({ revision = "", session, snapshot }: LoadedDialogue): Promise<Dialogue> | Dialogue {
    const { today, clock, inference } = this.options;
    const options = { effects: "defer", today, clock } as const;
    if (snapshot === null) return this.domain.start({ ...options, id: session.name, seed: session.seed, inference });
    // It leaves the cache, since it is about to change and the change may never be stored.
    const live = this.live.get(revision);
    this.live.delete(revision);
    return live ?? this.domain.restore(snapshot, options);
  }

  private async carryOut(from: LoadedDialogue, dialogue: Dialogue, start: Unfinished, isOwed: boolean) {
    let [loaded, unfinished] = [from, start];
    while (unfinished.effects.length > 0) {
      const { lease } = this;
      const leased = await this.write(loaded, { ...loaded.session, unfinished }, dialogue.snapshotText(), { lease });
      if (!leased) return undefined;
      loaded = leased;
      try {
        unfinished = { ...unfinished, ...(await this.perform(loaded, dialogue, unfinished)) };
      } catch (cause) {
        await this.postpone(loaded, unfinished, cause);
        throw cause;
      }
    }
    return this.finish(loaded, dialogue, unfinished, isOwed);
  }

  private async perform(
    { id, revision = "" }: LoadedDialogue,
    dialogue: Dialogue,
    progress: Progress,
  ): Promise<Progress> {
    const { lease, options, faults } = this;
    const renew = () => options.store.renew(id, revision, lease).catch((cause) => faults.log("A lease lapses", cause));
    const renewal = setInterval(renew, lease / 4);
    try {
      const outcomes: (EffectOutcome | undefined)[] = [];
      for (const effect of progress.effects) outcomes.push(await this.outcomeOf(effect));
      return await proceed(dialogue, progress, outcomes);
    } finally {
      clearInterval(renewal);
    }
  }

  private async outcomeOf(effect: WorldEffect): Promise<EffectOutcome | undefined> {
    if (this.performed.has(effect.id)) return this.performed.get(effect.id);
    const outcome = await this.domain.perform(effect).catch((cause) => {
      this.metrics.add("effects", 1, "unknown");
      throw cause;
    });
    this.metrics.add("effects", 1, outcome?.error === undefined ? "done" : "error");
    if (outcome?.error === undefined) this.performed.set(effect.id, outcome);
    else this.faults.note(`The effect ${effect.id} ended in an error`, outcome.error);
    return outcome;
  }

  private async postpone(loaded: LoadedDialogue, unfinished: Unfinished, cause: unknown): Promise<void> {
    const { session, snapshot } = loaded;
    const failures = unfinished.failures + 1;
    if (failures < MOST_TRIES) {
      // By default 1, 2, 4 and then 8 seconds.
      const lease = (this.lease / 5) * 2 ** Math.min(failures - 1, 3);
      await this.write(loaded, { ...session, unfinished: { ...unfinished, failures } }, snapshot, { lease });
    } else if (await this.write(loaded, { ...session, unfinished: undefined }, unfinished.before, {})) {
      const ids = unfinished.exchanges.flatMap(({ effects }) => effects.map(({ id }) => id));
      this.faults.log(
        `A turn was undone after ${failures} tries, though ${ids.join(", ")} may have taken place`,
        cause,
      );
    }
  }

  private async finish(loaded: LoadedDialogue, dialogue: Dialogue, progress: Progress, isOwed: boolean) {
    const { metrics, options } = this;
    const { session } = loaded;
    const { turns, misunderstandings, ...concluded } = conclude(this.domain, dialogue, session, progress);
    const { key, digest } = progress.request;
    // A transcript with a gap would be one of another dialogue.
    const isRecorded = session.isRecorded && options.record === true;
    const record = isRecorded ? JSON.stringify(progress.exchanges) : null;
    const turn = { key, position: session.requests, digest, reply: JSON.stringify(concluded.reply), record };
    const next = {
      ...session,
      ...concluded,
      isRecorded,
      isOwed,
      requests: session.requests + 1,
      unfinished: undefined,
    };
    const written = await this.write(loaded, next, dialogue.snapshotText(), { turn });
    if (!written) return undefined;
    this.live.set(written.revision, dialogue);
    metrics.add("dialogues", Number(session.requests === 0));
    metrics.add("turns", turns);
    metrics.add("misunderstandings", misunderstandings);
    metrics.add("handovers", Number(next.reply.over === "handover" && session.reply.over !== "handover"));
    for (const task of next.reply.completed) metrics.add("completions", 1, task);
    return turn.reply;
  }

  private async write(
    loaded: LoadedDialogue,
    session: Session,
    snapshot: LoadedDialogue["snapshot"],
    rest: Pick<Change, "lease" | "turn">,
  ) {
    const { store, expiry: life = DEFAULTS.expiry } = this.options;
    const revision = crypto.randomUUID();
    const change = { basis: loaded.revision, revision, session: JSON.stringify(session), snapshot, life, ...rest };
    return (await store.write(loaded.id, change)) ? { id: loaded.id, revision, session, snapshot } : undefined;
  }
}
