import fc from "fast-check";

/**
 * Checks a property on the same generated cases each time, and throws what the failing case threw. For a longer search
 * with other cases, and 20 s to make each failure small: TIMES=30 SEED=7 SHRINK=20 npx vitest run test/engine/reference
 */
export async function forAll(arbitrary, runs, check, salt = 0) {
  const { TIMES = 1, SEED = 1, SHRINK } = process.env;
  let failedAt = Number.POSITIVE_INFINITY;
  const property = fc.asyncProperty(arbitrary, async (value) => {
    if (Date.now() > failedAt + 1000 * SHRINK) return;
    try {
      await check(value);
    } catch (cause) {
      failedAt = Math.min(failedAt, Date.now());
      throw cause;
    }
  });
  const numRuns = Math.ceil(runs * TIMES);
  const details = await fc.check(property, { seed: 100 * SEED + salt, numRuns, unbiased: true, endOnFailure: !SHRINK });
  if (details.failed) throw details.errorInstance;
  return numRuns;
}
