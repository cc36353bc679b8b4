import type { Span } from "../../base/diagnostic.ts";
import type { EffectOutcome, Turn, Written } from "../../base/turn.ts";
import type { Setup } from "../transcripts/transcript.ts";

/** From `low` to `high`. A single number stands for all that rounds to it. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export type Relation = "=" | "!=" | "contains" | "!contains";

/** A `?` line. */
export interface Check extends Claim {
  readonly source: string;
  readonly span: Span;
  readonly lastLine: number;
}

export interface Claim {
  readonly variable: string;
  readonly relation: Relation;
  /** `*` stands for any text. */
  readonly value: string;
  /** Without it, the check is of the most probable value. */
  readonly probability?: Range;
}

/** An `M:` line, with the lines that continue it. Empty text expects silence. */
export interface Reply {
  readonly text: string;
  readonly span: Span;
  readonly lastLine: number;
}

/** A `!` line. */
export interface ExpectedEffect extends Pick<Check, "source" | "span" | "lastLine"> {
  /** `! none`: there is no effect. */
  readonly isNone: boolean;
  /** Without these, any module and any payload fit. */
  readonly module?: string;
  readonly payload?: unknown;
  /** What follows `->`. */
  readonly outcome?: EffectOutcome;
}

/** An input and what is expected after it. Start-up has no input. */
export interface Exchange {
  readonly turn?: Turn;
  readonly span: Span;
  /** Where the input ends, and so where replies can be added. */
  readonly lastLine: number;
  readonly replies: readonly Reply[];
  readonly checks: readonly Check[];
  readonly effects: readonly ExpectedEffect[];
}

/** When `trigger` is updated and its most probable value fits `pattern`, `module` sets `variable`. */
export interface StandIn {
  readonly module: string;
  readonly trigger: string;
  readonly pattern: string;
  readonly variable: string;
  readonly value: Written;
}

export interface TestSettings extends Setup {
  /** Relative to the test file. */
  readonly domain?: string;
  /** `M:` lines are inputs, and the planner stays silent. */
  readonly recording: boolean;
  readonly standIns: readonly StandIn[];
}

export interface Test {
  readonly name: string;
  readonly span: Span;
  readonly settings: TestSettings;
  readonly exchanges: readonly Exchange[];
}
