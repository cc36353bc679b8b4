import { analyse, type Resources, type WordMask } from "./analysis/analysis.ts";
import { candidatesOf } from "./analysis/candidates.ts";
import { Lattice } from "./model/lattice.ts";
import type { Weights } from "./model/weights.ts";
import { statedIn } from "./prompts.ts";
import type { Context, Hypothesis } from "./reading.ts";

/** A longer text is no turn of a dialogue, and is not understood. */
export const MOST_WORDS = 300;

/** The values that the question just asked named in its own words. */
function listedIn(context: Context, resources: Resources): string[] {
  const at = context.task?.questions.findIndex(({ id }) => id === context.asked[0]) ?? -1;
  if (at < 0 || context.asked.length > 1) return [];
  return statedIn(analyse({ text: context.prompt, probability: 1 }, context, resources), at);
}

/** Undefined if there is nothing to understand. */
export function latticeOf(
  hypothesis: Hypothesis,
  context: Context,
  resources: Resources,
  weights: Weights,
  mask?: WordMask,
): Lattice | undefined {
  const { length } = resources.language.tokenise(hypothesis.text);
  if (length === 0 || length > MOST_WORDS) return undefined;
  const analysis = analyse(hypothesis, context, resources, mask);
  return new Lattice(
    analysis,
    candidatesOf(analysis, () => listedIn(context, resources)),
    weights,
  );
}
