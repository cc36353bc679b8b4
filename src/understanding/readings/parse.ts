import { Lattice } from "./model/lattice.ts";
import type { Weights } from "./model/weights.ts";
import { statedIn } from "./prompts.ts";
import type { Context, Hypothesis } from "./reading.ts";
import { candidatesOf } from "./scene/candidates.ts";
import { type Hides, type Stagehand, sceneOf } from "./scene/scene.ts";

/** A longer text is no turn of a dialogue, and is not understood. */
export const MOST_WORDS = 300;

/** The values that the question just asked named in its own words. */
function listedIn(context: Context, hand: Stagehand): string[] {
  const at = context.task?.questions.findIndex(({ id }) => id === context.asked[0]) ?? -1;
  if (at < 0 || context.asked.length > 1) return [];
  return statedIn(sceneOf({ text: context.prompt, probability: 1 }, context, hand), at);
}

/** Undefined if there is nothing to understand. */
export function latticeOf(
  hypothesis: Hypothesis,
  context: Context,
  hand: Stagehand,
  weights: Weights,
  hides?: Hides,
): Lattice | undefined {
  const { length } = hand.language.tokenise(hypothesis.text);
  if (length === 0 || length > MOST_WORDS) return undefined;
  const scene = sceneOf(hypothesis, context, hand, hides);
  return new Lattice(
    scene,
    candidatesOf(scene, () => listedIn(context, hand)),
    weights,
  );
}
