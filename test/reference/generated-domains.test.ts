import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "./compare.ts";
import { scenarios } from "./generate.ts";
import { Undecided } from "./worlds.ts";

// For a longer search, with 20 s to make each failure small: SHRINK=20 RUNS=2000 SEED=7 npx vitest run test/reference
const numRuns = Number(process.env.RUNS ?? 40);
const seed = Number(process.env.SEED ?? 1);

test.each([
  "conditions",
  "sets",
  "names",
  "temporary blocking",
  "predictions",
  "rare",
  "planning",
  "planning names blocking",
  "planning predictions lookahead",
  "keep weigh",
  "alternatives names",
  "binders sets names",
  "arrays keep",
])("the engine agrees with the enumerator on domains with %s", async (title) => {
  const features = Object.fromEntries(title.split(" ").map((feature) => [feature, true]));
  let undecided = 0;
  const property = fc.asyncProperty(scenarios(features), async (scenario) => {
    await compare(scenario).catch((cause) => {
      if (!(cause instanceof Undecided)) throw cause;
      undecided++;
    });
  });
  const { failed, errorInstance } = await fc.check(property, {
    seed,
    numRuns,
    unbiased: true,
    interruptAfterTimeLimit: process.env.SHRINK ? 1000 * process.env.SHRINK : undefined,
    endOnFailure: !process.env.SHRINK,
  });
  if (failed) throw errorInstance;
  expect(undecided).toBeLessThan(numRuns / 3);
});
