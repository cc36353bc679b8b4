import type { Spender } from "../../base/meter.ts";
import type { Value } from "../../base/value.ts";
import type { Settings } from "./settings.ts";

export interface FunctionContext extends Spender {
  readonly settings: Settings;
  /** The dialogue's day, as YYYY-MM-DD. */
  readonly today: string;
  /** A number that this dialogue has not used with `prefix`. One use of a rule gets the same number for one `key`. */
  fresh(prefix: string, key: string): number;
}

/** What `name(arg, …)` calls in values and weights. */
export interface DomainFunction {
  /** The result depends on the arguments, the settings and the day alone, so it may be remembered from turn to turn. */
  readonly pure?: boolean;
  call(args: readonly Value[], context: FunctionContext): Value;
}

export type Functions = ReadonlyMap<string, DomainFunction>;
