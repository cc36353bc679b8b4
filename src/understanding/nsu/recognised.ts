import type { Item, Utterance } from "./item.ts";

/** As a speech recogniser would give it: no capitals, no punctuation, and with `pitch` a rise for a question mark. */
export function recognised<T extends Utterance>(utterance: T, pitch = false): T {
  const text = utterance.text
    .toLowerCase()
    .replace(/[.,?!;:"…]+(?!\d)/g, "")
    .trim();
  return { ...utterance, text, rising: pitch ? utterance.rising || /\?\s*$/.test(utterance.text) : undefined };
}

export function recognisedItem<T extends Item>(item: T, pitch = false): T {
  return { ...recognised(item, pitch), context: item.context.map((utterance) => recognised(utterance, pitch)) };
}
