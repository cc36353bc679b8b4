import { fail, type Span } from "../../base/diagnostic.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { RoundTrace } from "../../engine/runtime/trace.ts";
import type { Why, WhyNot } from "./explanation.ts";
import type { History, Round } from "./history.ts";
import { findRules, ruleIds } from "./references.ts";
import { explainVariable, outcomeOfTurn, type WhyOptions } from "./why.ts";
import { explainRule, type WhyNotOptions } from "./why-not.ts";

export interface TurnOption {
  /** As `dialogue.turn` counts. By default, the latest. */
  readonly turn?: number;
}

interface Kept {
  readonly turn: number;
  readonly startUp: boolean;
  readonly traces: readonly RoundTrace[];
}

const TURNS = 1000;

/** Explains the turns of a dialogue that was started with `explain`, from its latest turn on. */
export class Explainer {
  private readonly kept: Kept[] = [];

  constructor(
    private readonly domain: Domain,
    private readonly dialogue: Dialogue,
    /** `turns`: how many are kept. Each holds on to its state. */
    { turns = TURNS }: { readonly turns?: number } = {},
  ) {
    if (!dialogue.last.trace) {
      fail("no-trace", "This dialogue keeps no trace to explain it by.", undefined, "Start it with { explain: true }.");
    }
    const keep = () => {
      const { turn, last } = dialogue;
      // A turn that was undone, or a partial one that was revised, gives way.
      while ((this.kept.at(-1)?.turn ?? -1) >= turn) this.kept.pop();
      const traces = last.trace ?? [];
      if (this.kept.push({ turn, traces, startUp: turn === 0 || this.restarts(traces) }) > turns) this.kept.shift();
    };
    keep();
    dialogue.on("turn", keep);
  }

  /** Where a value came from: the rules, modules and decisions behind it, back through earlier turns. */
  why(variable: string, options: WhyOptions & TurnOption = {}): Why {
    return explainVariable(this.history(options), variable, options);
  }

  /** Why the system said what it did, or did not. Undefined if the turn updated nothing. */
  whyTurn(options: Pick<WhyOptions, "links"> & TurnOption = {}): Why | undefined {
    const history = this.history(options);
    const variable = outcomeOfTurn(history);
    return variable === undefined ? undefined : explainVariable(history, variable, options);
  }

  /** What kept a rule from firing. It is named by its id, its model's id, or a place in it: `file:line`. */
  whyNot(rule: string | Span, options: WhyNotOptions & TurnOption = {}): WhyNot[] {
    const history = this.history(options);
    return findRules(this.domain.definition, rule).map((found) => explainRule(history, found, options));
  }

  ruleIds(): string[] {
    return ruleIds(this.domain.definition);
  }

  /** A restart begins with the declared variables, and with no others. */
  private restarts([first]: readonly RoundTrace[]): boolean {
    const { variables } = this.domain.definition;
    if (!first) return variables.size === 0 && this.dialogue.names(true).length === 0;
    const declared = [...variables.values()].filter(({ kind }) => kind === "discrete");
    const isNew = (name: string) => first.updated.has(name);
    if (first.updated.size !== declared.length) return false;
    return declared.every(({ name }) => isNew(name)) && [...first.state.variables.keys()].every(isNew);
  }

  private history({ turn = this.dialogue.turn }: TurnOption): History {
    const { domain, dialogue, kept } = this;
    const last = turn <= dialogue.turn ? kept.findLastIndex((each) => each.turn === turn) : -1;
    if (last < 0) {
      fail(
        "unknown-turn",
        `Turn ${turn} cannot be explained.`,
        undefined,
        `Turns ${kept[0].turn} to ${dialogue.turn} can.`,
      );
    }
    const first = kept.findLastIndex(({ startUp }, i) => startUp && i <= last);
    const rounds: Round[] = [];
    for (const { turn, startUp, traces } of kept.slice(Math.max(first, 0), last + 1)) {
      for (let i = 0; i < traces.length; i++) {
        rounds.push({ position: rounds.length, turn, number: i + 1, startUp, trace: traces[i] });
      }
    }
    return { domain, turn, rounds };
  }
}
