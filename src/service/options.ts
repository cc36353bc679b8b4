import type { StartOptions } from "../engine/dialogue/options.ts";
import type { Store } from "./store.ts";

export interface ServiceOptions extends Pick<StartOptions, "seed" | "today" | "clock" | "inference"> {
  readonly store: Store;
  /**
   * The bearer token that every request but health needs. Without one, only requests to a loopback name are answered.
   * `false` answers all, for a host that checks its callers itself.
   */
  readonly token?: string | false;
  /** The sites whose pages may call it, such as `https://example.org`. */
  readonly origins?: readonly string[];
  /** The milliseconds after its latest turn at which a dialogue is deleted. A day by default. */
  readonly expiry?: number;
  /** Keeps what was said in each dialogue, for `probdial export`. */
  readonly record?: boolean;
  /**
   * The milliseconds after which the unfinished turn of a process that died goes to another. 5,000 by default. The waits
   * between the tries of an effect scale with it.
   */
  readonly lease?: number;
  /** Takes each fault. `console.error` by default. */
  readonly log?: (line: string) => void;
  /** Logs the messages of errors too, which may quote a user. */
  readonly logWords?: boolean;
}

export const DEFAULTS = { seed: 1, expiry: 24 * 60 * 60 * 1000, lease: 5000 };
