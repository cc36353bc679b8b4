import { expect, test } from "vitest";
import { compare } from "./compare.ts";
import { scenarios } from "./generate.ts";
import { forAll } from "./property.ts";
import { Undecided } from "./worlds.ts";

const FEATURES = [
  "index",
  "sets",
  "names",
  "temporary blocking",
  "predictions",
  "rare predictions",
  "forgetting predictions keep",
  "planning index",
  "planning names blocking",
  "planning predictions lookahead",
  "keep weigh",
  "alternatives names",
  "binders sets names",
  "arrays keep",
  "forgetting rare keep weigh",
];

test.each(FEATURES)("the engine agrees with the enumerator on domains with %s", async (title) => {
  const features = Object.fromEntries(title.split(" ").map((feature) => [feature, true]));
  let undecided = 0;
  const check = (scenario) =>
    compare(scenario, { forgetful: features.forgetting }).catch((cause) => {
      if (!(cause instanceof Undecided)) throw cause;
      undecided++;
    });
  const runs = await forAll(scenarios(features), 30, check, FEATURES.indexOf(title));
  expect(undecided).toBeLessThan(runs / 2);
});
