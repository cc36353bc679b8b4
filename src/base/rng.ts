import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sum } from "./sum.ts";

/** The one source of randomness. The same seed gives the same draws. */
export class Rng {
  private constructor(private readonly generator: ReturnType<typeof xoroshiro128plus>) {}

  static seeded(seed: number): Rng {
    // The library's own seeding keeps only 32 bits of a whole number, so any other seed goes in by its two halves.
    const [low, high] = new Int32Array(Float64Array.of(seed).buffer);
    const generator = (seed | 0) === seed ? xoroshiro128plus(seed) : xoroshiro128plusFromState([high, ~low, low, 1]);
    // Without a jump, the first draws of all small seeds are nearly equal.
    generator.jump();
    return new Rng(generator);
  }

  static restored(state: readonly number[]): Rng {
    return new Rng(xoroshiro128plusFromState(state));
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }

  clone(): Rng {
    return new Rng(this.generator.clone());
  }

  /** In [0, 1). */
  uniform(): number {
    return uniformFloat64(this.generator);
  }

  /** A whole number in [0, count). */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index, drawn in proportion to its weight. */
  weighted(weights: readonly number[]): number {
    let remaining = this.uniform() * sum(weights);
    for (let i = 0; i < weights.length; i++) {
      remaining -= weights[i];
      if (remaining < 0) return i;
    }
    return weights.findLastIndex((weight) => weight > 0);
  }

  /** Shuffles in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}
