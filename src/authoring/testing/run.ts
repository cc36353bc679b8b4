import { type Diagnostic, error, faultsOf, type Span } from "../../base/diagnostic.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { StartOptions } from "../../engine/dialogue/options.ts";
import { placed } from "../transcripts/transcript.ts";
import { noteReached, type RuleCoverage } from "./coverage.ts";
import { judgeEffects, outcomesGiven } from "./effects.ts";
import { type Edit, judgeCheck, judgeReplies, type Mismatch, recordReplies } from "./judge.ts";
import type { Test } from "./test-file.ts";
import { inputLines } from "./write.ts";

export interface Failure extends Mismatch {
  /** The input after which it happened. */
  readonly input: string | undefined;
}

export interface Outcome {
  readonly name: string;
  readonly span: Span;
  readonly failures: readonly Failure[];
  /** What kept the test from running to its end, or from testing anything. */
  readonly errors: readonly Diagnostic[];
  readonly warnings: readonly Diagnostic[];
  /** What --update would change. */
  readonly edits: readonly Edit[];
}

export interface FileOutcome {
  readonly file: string;
  readonly outcomes: readonly Outcome[];
  readonly updated: boolean;
  readonly coverage: readonly RuleCoverage[];
}

export function isPassed({ failures, errors }: Outcome): boolean {
  return failures.length + errors.length === 0;
}

export function broken(name: string, span: Span, cause: unknown): Outcome {
  return { name, span, failures: [], errors: faultsOf(cause), warnings: [], edits: [] };
}

/** Runs a test to its end, and adds the cases that held to `reached`. A test never acts on the world. */
export async function runTest(
  test: Test,
  domain: Domain,
  options: StartOptions,
  reached?: Set<Span>,
): Promise<Outcome> {
  const { name, span, settings, exchanges } = test;
  const expectsNothing = exchanges.every(
    ({ replies, checks, effects }) => replies.length + checks.length + effects.length === 0,
  );
  const failures: Failure[] = [];
  const warnings: Diagnostic[] = [];
  const edits: Edit[] = [];
  let errors: readonly Diagnostic[] = [];
  try {
    const dialogue = await domain.start({
      ...options,
      planner: !settings.recording,
      explain: !!reached,
      effects: "skip",
      outcomes: outcomesGiven(exchanges[0].effects),
    });
    for (const exchange of exchanges) {
      const { turn } = exchange;
      const outcomes = outcomesGiven(exchange.effects);
      if (turn) {
        const sent = dialogue.send(outcomes ? { ...turn, outcomes } : turn);
        await sent.catch((cause) => Promise.reject(placed(cause, { turn, span: exchange.span })));
      }
      const { said, trace } = dialogue.last;
      if (reached && trace) noteReached(trace, reached);
      warnings.push(...dialogue.last.warnings.map((warning) => ({ ...warning, span: warning.span ?? exchange.span })));
      if (expectsNothing && !settings.recording && said.length > 0) edits.push(recordReplies(exchange, said));
      for (const mismatch of [
        ...exchange.checks.map((check) => judgeCheck(check, dialogue)),
        judgeEffects(exchange.effects, dialogue.last),
        judgeReplies(exchange, said),
      ]) {
        if (!mismatch) continue;
        failures.push({ ...mismatch, input: turn && inputLines(turn).join(" ") });
        edits.push(...mismatch.edits);
      }
    }
  } catch (cause) {
    errors = broken(name, span, cause).errors;
  }
  if (expectsNothing && errors.length === 0) {
    const hint = edits.length > 0 ? "--update adds what the system says." : "Add a ? line.";
    errors = [error("no-expectation", "This test expects nothing, so it could never fail.", span, hint)];
  }
  return { name, span, failures, errors, warnings, edits };
}
