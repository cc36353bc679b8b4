import { refuse } from "./refusal.ts";

/** The requests of one dialogue that a process has in hand at a time. */
export const MOST_WAITING = 64;

/** Runs each dialogue's work in order and one piece at a time, so that none takes more than its share. */
export class Lanes {
  private readonly lanes = new Map<string, { end: Promise<unknown>; length: number }>();
  isClosed = false;

  has(id: string): boolean {
    return this.lanes.has(id);
  }

  run<T>(id: string, work: () => Promise<T>): Promise<T> {
    if (this.isClosed) refuse("unavailable", "This process is stopping. Send the request again.");
    const lane = this.lanes.get(id) ?? { end: Promise.resolve(), length: 0 };
    if (lane.length >= MOST_WAITING) refuse("busy", "Too many requests are waiting for this dialogue.");
    this.lanes.set(id, lane);
    lane.length++;
    const result = lane.end.then(work);
    const leave = () => --lane.length === 0 && this.lanes.delete(id);
    lane.end = result.then(leave, leave);
    return result;
  }

  /** Takes no more work, and waits for what it has. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.lanes.values()].map(({ end }) => end));
  }
}
