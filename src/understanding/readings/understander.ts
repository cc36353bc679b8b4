import { sum } from "../../base/sum.ts";
import type { Lattice } from "./model/lattice.ts";
import { movesOf } from "./model/moves.ts";
import { NotedWeights, reasonsFor } from "./model/reasons.ts";
import { type Parse, probabilitiesOf, Search } from "./model/search.ts";
import { trustIn } from "./model/trust.ts";
import type { Weights } from "./model/weights.ts";
import { latticeOf } from "./parse.ts";
import { checkIn, promptOf } from "./prompts.ts";
import type { Context, Hypothesis, Move, Prompt, Reading, Understander } from "./reading.ts";
import { type Stagehand, sceneOf } from "./scene/scene.ts";

/** Each reading multiplies the engine's worlds. What is dropped is left to "not understood". */
const MOST_READINGS = 8;
/** Of the whole turn, so an unlikely hypothesis keeps fewer readings. Less than this changes no decision. */
const DUST = 0.005;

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
    if (probabilities[at] < DUST / 20 && merged.size > 1) break;
    const moves = movesOf(lattice.scene, parse);
    const key = JSON.stringify(moves);
    const known = merged.get(key);
    const probability = probabilities[at] * trustIn(lattice.scene, parse);
    if (known) known.probability += probability;
    else merged.set(key, { moves, probability, parse });
  }
  return [...merged.values()].sort((a, b) => b.probability - a.probability);
}

/** `weight` is that of the hypothesis. If all that is left out is dust, the rest is rounded up, and is often certain. */
function worthKeeping(all: readonly Merged[], weight: number, withEmpty = false): Merged[] {
  const counts = ({ probability }: Merged, at: number) => probability * (at === 0 ? 1 : weight) >= DUST;
  const kept = all
    .filter(counts)
    .filter(({ moves }) => moves.length > 0)
    .slice(0, MOST_READINGS);
  const mass = sum(kept.map(({ probability }) => probability));
  if (1 - mass < DUST) return kept.map((each) => ({ ...each, probability: each.probability / mass }));
  return all.filter((each, at) => kept.includes(each) || (withEmpty && each.moves.length === 0 && counts(each, at)));
}

/** Ranks the readings of an utterance by a log-linear model. */
export class LearntUnderstander implements Understander {
  constructor(
    readonly hand: Stagehand,
    readonly weights: Weights,
  ) {}

  understand(hypotheses: readonly Hypothesis[], context: Context): Reading[][] {
    return hypotheses.map((hypothesis) => this.read(hypothesis, context));
  }

  /** What a recorded system turn did. `asks` names the questions that it asks, which are otherwise guessed. */
  readPrompt(text: string, context: Context, asks?: readonly string[]): Prompt {
    const sceneFor = (asked: readonly string[]) =>
      sceneOf({ text, probability: 1 }, { ...context, stage: "statement", asked }, this.hand);
    if (asks) return promptOf(sceneFor([]), this.weights, { asked: asks });
    for (const known of context.task ? this.hand.declaredIn(text, context.task) : []) {
      const prompt =
        known.stage === "check"
          ? checkIn(sceneFor(known.asked), known.asked[0])
          : promptOf(sceneFor([]), this.weights, known);
      if (prompt) return prompt;
    }
    return promptOf(sceneFor([]), this.weights, {});
  }

  private read(hypothesis: Hypothesis, context: Context): Reading[] {
    const lattice = latticeOf(
      hypothesis,
      context,
      this.hand,
      context.explain ? new NotedWeights(this.weights.layers) : this.weights,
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
