import { sum } from "../../base/sum.ts";
import { analyse, type Resources } from "./analysis/analysis.ts";
import type { Lattice } from "./model/lattice.ts";
import { movesOf } from "./model/moves.ts";
import { reasonsFor, TracingWeights } from "./model/reasons.ts";
import { type Parse, probabilitiesOf, Search } from "./model/search.ts";
import { trustIn } from "./model/trust.ts";
import type { Weights } from "./model/weights.ts";
import { latticeOf } from "./parse.ts";
import { checkIn, promptOf } from "./prompts.ts";
import type { Context, Hypothesis, Move, Prompt, Reading, Understander } from "./reading.ts";

/** Each reading multiplies the engine's worlds. What is dropped is left to "not understood". */
const MOST_READINGS = 8;
/** The threshold for keeping a reading, as a share of the whole turn. An unlikely hypothesis thus keeps fewer. */
const NEGLIGIBLE = 0.005;

interface Merged {
  readonly moves: readonly Move[];
  probability: number;
  /** The likeliest of the parses that give these moves. */
  readonly parse: Parse;
}

function ranked(lattice: Lattice): Merged[] {
  const parses = new Search(lattice).parses().sort((a, b) => b.score - a.score);
  const probabilities = probabilitiesOf(parses);
  const merged = new Map<string, Merged>();
  for (const [at, parse] of parses.entries()) {
    // The second is kept as the rival against which the first is explained.
    if (probabilities[at] < NEGLIGIBLE / 20 && merged.size > 1) break;
    const moves = movesOf(lattice.analysis, parse);
    const key = JSON.stringify(moves);
    const known = merged.get(key);
    const probability = probabilities[at] * trustIn(lattice.analysis, parse);
    if (known) known.probability += probability;
    else merged.set(key, { moves, probability, parse });
  }
  return [...merged.values()].sort((a, b) => b.probability - a.probability);
}

/** `weight` is the hypothesis's probability. If the dropped mass is negligible, the rest is renormalised. */
function worthKeeping(all: readonly Merged[], weight: number, withEmpty = false): Merged[] {
  const counts = ({ probability }: Merged, at: number) => probability * (at === 0 ? 1 : weight) >= NEGLIGIBLE;
  const kept = all
    .filter(counts)
    .filter(({ moves }) => moves.length > 0)
    .slice(0, MOST_READINGS);
  const mass = sum(kept.map(({ probability }) => probability));
  if (1 - mass < NEGLIGIBLE) return kept.map((each) => ({ ...each, probability: each.probability / mass }));
  return all.filter((each, at) => kept.includes(each) || (withEmpty && each.moves.length === 0 && counts(each, at)));
}

/** Ranks the readings of an utterance by a log-linear model. */
export class LearntUnderstander implements Understander {
  constructor(
    readonly resources: Resources,
    readonly weights: Weights,
  ) {}

  understand(hypotheses: readonly Hypothesis[], context: Context): Reading[][] {
    return hypotheses.map((hypothesis) => this.read(hypothesis, context));
  }

  /** What a recorded system turn did. `asks` names the questions that it asks, which are otherwise guessed. */
  readPrompt(text: string, context: Context, asks?: readonly string[]): Prompt {
    const analysisFor = (asked: readonly string[]) =>
      analyse({ text, probability: 1 }, { ...context, stage: "statement", asked }, this.resources);
    if (asks) return promptOf(analysisFor([]), this.weights, { asked: asks });
    for (const known of context.task ? this.resources.declaredIn(text, context.task) : []) {
      const prompt =
        known.stage === "check"
          ? checkIn(analysisFor(known.asked), known.asked[0])
          : promptOf(analysisFor([]), this.weights, known);
      if (prompt) return prompt;
    }
    return promptOf(analysisFor([]), this.weights, {});
  }

  private read(hypothesis: Hypothesis, context: Context): Reading[] {
    const lattice = latticeOf(
      hypothesis,
      context,
      this.resources,
      context.explain ? new TracingWeights(this.weights.layers) : this.weights,
    );
    if (!lattice) return [];
    const all = ranked(lattice);
    return worthKeeping(all, hypothesis.probability, context.explain).map(({ moves, probability, parse }) => {
      const rival = all.find((other) => other.parse !== parse);
      return context.explain && rival
        ? { moves, probability, reasons: reasonsFor(lattice, parse, rival.parse) }
        : { moves, probability };
    });
  }
}
