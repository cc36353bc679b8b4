import type { Diagnostic } from "../../base/diagnostic.ts";
import type { WorldEffect } from "./module.ts";
import type { TurnResult } from "./result.ts";

export interface DialogueEvents {
  readonly warning: Diagnostic;
  /** Each thing that the system says. */
  readonly say: string;
  readonly effect: WorldEffect;
  /** Sent after the turn's other events. */
  readonly turn: TurnResult;
}

export type Listener<E extends keyof DialogueEvents> = (event: DialogueEvents[E]) => void;

export class Listeners {
  private entries: readonly (readonly [keyof DialogueEvents, Listener<never>])[] = [];

  add<E extends keyof DialogueEvents>(event: E, listener: Listener<E>): () => void {
    const entry = [event, listener] as const;
    this.entries = [...this.entries, entry];
    return () => {
      this.entries = this.entries.filter((other) => other !== entry);
    };
  }

  announce(result: TurnResult): void {
    if (this.entries.length === 0) return;
    const events = { warning: result.warnings, say: result.said, effect: result.effects, turn: [result] };
    for (const [event, all] of Object.entries(events)) {
      const listeners = this.entries.filter(([heard]) => heard === event);
      for (const each of all) for (const [, listener] of listeners) call(listener, each);
    }
  }
}

/** The turn has happened, so a listener's failure must not look like the turn's. It is uncaught, as in an EventTarget. */
function call(listener: Listener<never>, event: unknown): void {
  try {
    listener(event as never);
  } catch (cause) {
    queueMicrotask(() => {
      throw cause;
    });
  }
}
