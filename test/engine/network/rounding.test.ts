import { expect, test } from "vitest";
import { Rng } from "../../../src/base/rng.ts";
import { Network } from "../../../src/engine/network/network.ts";

test("a rounding error does not grow where links are forgotten and the variables joined again", () => {
  const network = new Network(1, { inference: "exact", samples: 0 }, Rng.seeded(1));
  let outcomes = [
    [true, 0.3],
    [false, 0.7 + 1e-15],
  ];
  for (let turn = 0; turn < 40; turn++) {
    outcomes = network.combine(network.root(outcomes), network.root(outcomes), (a, b) => a !== b).outcomes();
  }
  expect(outcomes[0][1] + outcomes[1][1]).toBeCloseTo(1, 10);
});
