import { initialSettings, type Learner, type Settings } from "../learners/learner.ts";

/** A step multiplies or divides a parameter by this, then by its square root, and so on. */
const FIRST_STEP = 4;
const LEAST_STEP = 1.9;

/** Moves one parameter at a time while that raises the score, until none moves: Dragone (2015), section 3.2.3. */
export function coordinateAscent(
  parameters: Learner["parameters"],
  scoreOf: (settings: Settings) => number,
  start = initialSettings({ parameters }),
): Settings {
  const scores = new Map<string, number>();
  const score = (settings: Settings) => {
    const key = JSON.stringify(settings);
    if (!scores.has(key)) scores.set(key, scoreOf(settings));
    return scores.get(key) as number;
  };
  let best = start;
  for (let before: Settings | undefined; before !== best; ) {
    before = best;
    for (const [name, { least, most, whole }] of Object.entries(parameters)) {
      for (let step = FIRST_STEP; step >= LEAST_STEP; step = Math.sqrt(step)) {
        const moves = [best[name] * step, best[name] / step].map((value) => ({
          ...best,
          [name]: Math.min(most, Math.max(least, whole ? Math.round(value) : value)),
        }));
        best = moves.find((move) => score(move) > score(best)) ?? best;
      }
    }
  }
  return best;
}
