import { BREAK } from "./grammar.ts";
import type { ChannelModel } from "./model.ts";
import { UNKNOWN } from "./transcription.ts";

/** A `ChannelModel` as arrays. Probabilities are divided by the background's, so that uninformative symbols weigh 1. */
export class Channel {
  /** The last stands for every symbol that the model does not know. */
  readonly symbols: readonly string[];
  /** By `said * symbols.length + heard`. */
  readonly heard: Float64Array;
  readonly deleted: Float64Array;
  readonly inserted: Float64Array;
  readonly break: number;
  private readonly indices: ReadonlyMap<string, number>;

  constructor(readonly model: ChannelModel) {
    const { background, heardAs, inserted } = model;
    this.symbols = [...Object.keys(background), UNKNOWN];
    this.indices = new Map(this.symbols.map((symbol, i) => [symbol, i]));
    this.break = this.indexOf(BREAK);
    const ratio = (said: string, heard: string) =>
      said === UNKNOWN || heard === UNKNOWN ? 1 : (heardAs[said][heard] ?? 0) / background[heard] + heardAs[said]["*"];
    const ratios = (said: string) =>
      this.symbols.map((heard) => (said === BREAK && heard === UNKNOWN ? 0 : ratio(said, heard)));
    this.heard = Float64Array.from(this.symbols.flatMap(ratios));
    this.deleted = Float64Array.from(this.symbols, (symbol) => heardAs[symbol]?.[""] ?? 0);
    this.inserted = Float64Array.from(this.symbols, (symbol) => inserted[symbol] ?? 0);
  }

  indexOf(symbol: string): number {
    return this.indices.get(symbol) ?? this.symbols.length - 1;
  }
}
