import { expect, test } from "vitest";
import { Rng } from "../../src/base/rng.ts";

test("every part of a seed counts", () => {
  const seeds = [0, 0.12, 0.57, 1, 1.5, 1 + 2 ** -52, -1, 2 ** 31, -(2 ** 31), 2 ** 32, 2 ** 32 + 1, 1e300];
  expect(new Set(seeds.map((seed) => Rng.seeded(seed).uniform())).size).toBe(seeds.length);
});

test("close fractions give unrelated first draws", () => {
  const draws = Array.from({ length: 1000 }, (_, i) => Rng.seeded((i + 0.5) / 1000).below(10));
  for (let digit = 0; digit < 10; digit++) expect(draws.filter((draw) => draw === digit).length).toBeGreaterThan(65);
});
