import { refuse } from "./refusal.ts";

/** How many requests for one dialogue may be running or queued in a process. */
export const MOST_WAITING = 64;

/** Runs each dialogue's work in order and one piece at a time, so that none takes more than its share. */
export class DialogueQueues {
  private readonly queues = new Map<string, { end: Promise<unknown>; length: number }>();
  isClosed = false;

  has(id: string): boolean {
    return this.queues.has(id);
  }

  run<T>(id: string, work: () => Promise<T>): Promise<T> {
    if (this.isClosed) refuse("unavailable", "This process is stopping. Send the request again.");
    const queue = this.queues.get(id) ?? { end: Promise.resolve(), length: 0 };
    if (queue.length >= MOST_WAITING) refuse("busy", "Too many requests are waiting for this dialogue.");
    this.queues.set(id, queue);
    queue.length++;
    const result = queue.end.then(work);
    const leave = () => --queue.length === 0 && this.queues.delete(id);
    queue.end = result.then(leave, leave);
    return result;
  }

  /** Takes no more work, and waits for what it has. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.queues.values()].map(({ end }) => end));
  }
}
