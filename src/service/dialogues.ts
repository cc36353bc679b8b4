// Handles requests for stored dialogues, including retries, races, expiry and unfinished turns.
import type { Faults } from "./faults.ts";
import { digestOf, type Input } from "./input.ts";
import { DialogueQueues } from "./queues.ts";
import { refuse } from "./refusal.ts";
import type { Reply, Session } from "./session.ts";
import type { Found, Store } from "./store.ts";
import type { LoadedDialogue, TurnTaker } from "./turn-taker.ts";

/** In milliseconds: how long a request waits for an unfinished turn, and how often it looks. */
const [MOST_WAIT, POLL] = [15_000, 50];
const [MOST_RESUMED, MOST_EXPIRED] = [100, 500];

type Read = LoadedDialogue & Omit<Found, "session">;

export class Dialogues {
  private readonly queues = new DialogueQueues();

  constructor(
    private readonly store: Store,
    private readonly taker: TurnTaker,
    private readonly faults: Faults,
  ) {}

  get isClosed(): boolean {
    return this.queues.isClosed;
  }

  /** Gives the reply as JSON. Without a key, the request is never taken for a retry. */
  take(id: string, given: string | undefined, input: Input): Promise<string> {
    const key = given ?? crypto.randomUUID();
    return this.retry(id, async () => {
      const [digest, found] = await Promise.all([digestOf(input), this.read(id, key)]);
      const unfinished = found?.session.unfinished;
      const earlier = found?.turn ?? (unfinished?.request.key === key ? unfinished.request : undefined);
      if (earlier && earlier.digest !== digest) refuse("key-reused", "This key was used for another input.");
      if (found?.turn) return found.turn.reply;
      if (!unfinished) return this.taker.take(id, found, { key, digest, isKeyless: given === undefined }, input);
      const reply = await this.awaitTurn(found, earlier !== undefined);
      return earlier && reply;
    });
  }

  async latest(id: string): Promise<(Reply & { readonly pending: boolean }) | undefined> {
    const session = (await this.read(id))?.session;
    return session && { ...session.reply, pending: session.unfinished !== undefined };
  }

  /** A turn whose effects are under way is finished first. */
  async remove(id: string): Promise<void> {
    await this.retry(id, async () => {
      const found = await this.read(id);
      if (!found?.session.unfinished) return !found || (await this.store.remove(id, found.revision)) || undefined;
      await this.awaitTurn(found, false);
      return undefined;
    });
  }

  /** Takes up the turns that no request has come back for, and deletes the dialogues that have expired. */
  async sweep(): Promise<void> {
    for (const id of await this.store.due(MOST_RESUMED)) {
      if (this.queues.has(id) || this.isClosed) continue;
      const resume = async () => {
        const found = await this.read(id);
        if (found?.isDue) await this.awaitTurn(found, false);
      };
      this.queues.run(id, resume).catch((cause) => this.faults.log("An unfinished turn failed", cause));
    }
    while (!this.isClosed && (await this.store.expire(MOST_EXPIRED)) === MOST_EXPIRED);
  }

  close(): Promise<void> {
    return this.queues.close();
  }

  /** Tries again for as long as `attempt` gives undefined. */
  private retry<T>(id: string, attempt: () => Promise<T | undefined>): Promise<T> {
    const deadline = Date.now() + MOST_WAIT;
    return this.queues.run(id, async () => {
      while (Date.now() < deadline) {
        const result = await attempt();
        if (result !== undefined) return result;
      }
      return refuse("unavailable", "An earlier turn of this dialogue is not finished. Send the request again.");
    });
  }

  /** Finishes the unfinished turn if it is due, and otherwise waits a moment for the process that has it. */
  private async awaitTurn(found: Read, isOwn: boolean): Promise<string | undefined> {
    const { unfinished } = found.session;
    if (unfinished && found.isDue) return this.taker.resume(found, unfinished, isOwn);
    if (this.isClosed) refuse("unavailable", "This process is stopping. Send the request again.");
    await new Promise((resolve) => setTimeout(resolve, POLL));
    return undefined;
  }

  private async read(id: string, key?: string): Promise<Read | undefined> {
    const found = await this.store.read(id, key);
    if (!found?.isExpired) return found && { ...found, id, session: JSON.parse(found.session) as Session };
    return (await this.store.remove(id, found.revision)) ? undefined : this.read(id, key);
  }
}
