export interface Slope {
  readonly value: number;
  readonly gradient: Float64Array;
}

/** How many past steps estimate the curvature. */
const MEMORY = 7;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  const result = new Float64Array(a.length);
  for (let at = 0; at < a.length; at++) result[at] = a[at] + factor * b[at];
  return result;
}

interface Step {
  readonly move: Float64Array;
  /** Of the gradient. */
  readonly change: Float64Array;
}

/** The gradient, times the inverse of the curvature that the steps suggest. `steps` has the latest first. */
function newtonStep(gradient: Float64Array, steps: readonly Step[]): Float64Array {
  let direction = gradient;
  const shares = steps.map(({ move, change }) => {
    const share = dot(move, direction) / dot(move, change);
    direction = plus(direction, -share, change);
    return share;
  });
  const [latest] = steps;
  const scale = latest
    ? dot(latest.move, latest.change) / dot(latest.change, latest.change)
    : 1 / Math.sqrt(dot(gradient, gradient));
  direction = direction.map((value) => value * scale);
  for (let at = steps.length - 1; at >= 0; at--) {
    const { move, change } = steps[at];
    direction = plus(direction, shares[at] - dot(change, direction) / dot(move, change), move);
  }
  return direction;
}

/** Minimises a smooth convex function from the origin, by limited-memory BFGS with a backtracking line search. */
export function minimise(slopeAt: (point: Float64Array) => Slope, size: number, iterations: number): Float64Array {
  let point: Float64Array = new Float64Array(size);
  let here = slopeAt(point);
  let steps: Step[] = [];
  for (let iteration = 0; iteration < iterations && dot(here.gradient, here.gradient) > 1e-10; iteration++) {
    const direction = newtonStep(here.gradient, steps);
    const descent = dot(direction, here.gradient);
    let length = 1;
    let there = slopeAt(plus(point, -length, direction));
    while (there.value > here.value - 1e-4 * length * descent) {
      length /= 2;
      if (length < 1e-9) return point;
      there = slopeAt(plus(point, -length, direction));
    }
    const step = { move: direction.map((value) => -length * value), change: plus(there.gradient, -1, here.gradient) };
    if (dot(step.move, step.change) > 0) steps = [step, ...steps.slice(0, MEMORY - 1)];
    point = plus(point, 1, step.move);
    here = there;
  }
  return point;
}
