import { isHidden } from "../../engine/dialogue/beliefs.ts";
import { isTemporary } from "../../engine/runtime/reduce.ts";
import { NOTHING_GIVEN } from "./assumptions.ts";
import type { Link, Why } from "./explanation.ts";
import { type History, lastChange, lastUpdate, positionOf } from "./history.ts";
import { follow, type Lead, valueNamed } from "./link.ts";
import { accountOf } from "./tasks/account.ts";

export interface WhyOptions {
  /** The value to explain. By default, the likeliest. */
  readonly value?: string;
  /** As the rules of this round of the turn read it. By default, as the turn left it. */
  readonly round?: number;
  /** Side branches are followed until the chain has this many links. Its main line may be twice as long. */
  readonly links?: number;
}

const LINKS = 8;

/** Traces a value back to its causes. The main line always takes the input that changed last. */
export function explainVariable(history: History, variable: string, options: WhyOptions): Why {
  const { value, round, links: most = LINKS } = options;
  const { rounds } = history;
  const links: Link[] = [];
  const seen = new Set<string>();
  const dateOf = ({ at, name }: Lead) => lastUpdate(history, at, name);
  const keyOf = (lead: Lead) => `${dateOf(lead)} ${lead.name}`;
  const isChanged = ({ at, name }: Lead) => rounds[lastChange(history, at, name)]?.startUp === false;
  let branches: Lead[] = [];
  let hasChange = false;

  const followLine = (start: Lead, limit: number): void => {
    let lead: Lead | undefined = start;
    while (lead && links.length < limit) {
      seen.add(keyOf(lead));
      const { link, leads } = follow(history, lead);
      links.push(link);
      // An input that is unchanged since start-up is followed only while the chain has met no changed one.
      const fresh = leads.filter(isChanged);
      hasChange ||= fresh.length > 0;
      const next = hasChange ? fresh : leads.slice(0, 1);
      const [first, ...rest] = next.filter((each) => !seen.has(keyOf(each)));
      branches.push(...rest);
      lead = first;
    }
    branches = [...(lead ? [lead] : []), ...branches].filter((each) => !seen.has(keyOf(each)));
  };
  const at = positionOf(history, round);
  const focus = value === undefined ? undefined : valueNamed(history, at, variable, value);
  const start = { name: variable, at, value: focus, given: () => NOTHING_GIVEN };
  followLine(start, Math.max(1, 2 * most));
  // A line may end in a rule's own bookkeeping. The nearest branch then takes its place.
  while (branches.length > 0 && links.length < 2 * most && links.every(({ origin }) => origin.type !== "input"))
    followLine(branches[branches.length - 1], 2 * most);
  while (branches.length > 0 && links.length < most) followLine(branches[0], most);
  const further = [...new Set(branches.map(({ name }) => name))];
  return { variable, turn: history.turn, account: accountOf(history, start, links), links, further };
}

/** What was said in the turn. If nothing was, its last decision or else its last update. */
export function outcomeOfTurn({ domain, rounds, turn }: History): string | undefined {
  const { settings, compiled } = domain;
  const traces = rounds.filter((round) => round.turn === turn).map(({ trace }) => trace);
  // A recorded turn begins with what was said, and it is what came of it that needs explaining.
  const says = ({ updated, state }: (typeof traces)[number]) =>
    updated.has(settings.system) && state.variables.has(settings.system);
  if (traces.slice(1).some(says)) return settings.system;
  const updated = traces.flatMap((trace) => [...trace.updated.keys()]);
  const isShown = (name: string) => !isTemporary(name) && !isHidden(compiled, name);
  return traces.findLast(({ plan }) => plan)?.plan?.actions[0] ?? updated.findLast(isShown) ?? updated.at(-1);
}
