// The model of mishearing, as a language stores it. scripts/train-speech.mjs learns it from recorded calls.

/** A code is spelt, a name is spelt or said whole, and a date has symbols of its own. */
export type ChannelName = "code" | "spelt" | "said" | "date";

/** How one way of speaking comes out of a recogniser: a stochastic edit distance (Ristad and Yianilos, 1998). */
export interface ChannelModel {
  /** Each symbol's share of all that is heard. */
  readonly background: Readonly<Record<string, number>>;
  /** For each symbol said, the chance of each symbol heard. "" is none, and "*" is shared as the background is. */
  readonly heardAs: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The chance that a symbol is heard where none was said, over its share of the background. */
  readonly inserted: Readonly<Record<string, number>>;
  /** The chance that a piece of each form is the right one. */
  readonly forms: Readonly<Record<string, number>>;
  /** The chances that the recording starts late or ends early, at a break and at any other symbol. */
  readonly cuts: Readonly<Record<"startAtBreak" | "start" | "endAtBreak" | "end", number>>;
  /** The chance that an attempt has nothing to do with the value. */
  readonly stray: number;
}

export interface SpeechModel {
  readonly credit: string;
  readonly channels: Readonly<Record<ChannelName, ChannelModel>>;
  /** Words that recognisers write for a spelt symbol, with the chance of each: "said" is often "z". */
  readonly words: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** For each family of values, the weights of the features in pool.ts. */
  readonly weights: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Common first names and surnames from a public list, with spaces between. */
  readonly names: string;
}
