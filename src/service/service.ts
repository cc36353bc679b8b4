import { checkedDay } from "../base/day.ts";
import { fail } from "../base/diagnostic.ts";
import type { Domain } from "../engine/dialogue/domain.ts";
import { Dialogues } from "./dialogues.ts";
import { Faults } from "./faults.ts";
import { Metrics } from "./metrics.ts";
import { DEFAULTS, type ServiceOptions } from "./options.ts";
import { routes } from "./routes.ts";
import { TurnTaker } from "./turn-taker.ts";

export interface Service {
  readonly fetch: (request: Request) => Promise<Response>;
  /** Finishes the turns in hand, and refuses others. It leaves the store open. */
  close(): Promise<void>;
}

/** Serves a domain's dialogues. Any number of services can share a store. */
export function createService(domain: Domain, options: ServiceOptions): Service {
  const { store, today, expiry = DEFAULTS.expiry, lease = DEFAULTS.lease } = options;
  const { log = console.error, logWords = false } = options;
  if (!store) fail("bad-option", 'A service needs the option "store".');
  if (![expiry, lease].every((span) => span > 0 && span <= Number.MAX_SAFE_INTEGER)) {
    fail("bad-option", 'The options "expiry" and "lease" must be numbers of milliseconds above 0.');
  }
  if (today !== undefined) checkedDay(today);
  const [metrics, faults] = [new Metrics(), new Faults(log, logWords)];
  for (const { id } of domain.definition.assistant.tasks) metrics.add("completions", 0, id);
  const dialogues = new Dialogues(store, new TurnTaker(domain, options, metrics, faults), faults);
  const app = routes(dialogues, options, metrics, faults);

  let sweeping: Promise<void> | undefined;
  const sweep = async () => {
    await dialogues.sweep().catch((cause) => faults.log("The store could not be swept", cause));
    sweeping = undefined;
  };
  const sweeper = setInterval(() => (sweeping ??= sweep()), lease / 5);

  return {
    fetch: async (request) => app.fetch(request),
    async close() {
      clearInterval(sweeper);
      await Promise.all([dialogues.close(), sweeping]);
    },
  };
}
