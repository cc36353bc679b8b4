import type { Kind, Situation } from "../kinds/kind.ts";
import type { Attempts } from "../readings/reading.ts";
import type { Listener } from "./listener.ts";
import type { Pooled } from "./pool.ts";
import type { SpokenVocabulary } from "./transcription.ts";

/** What a language has for speech. The model, and the code that uses it, are loaded when a turn first needs them. */
export interface Hearing {
  readonly vocabulary: SpokenVocabulary;
  listener(): Promise<Listener>;
  /** A question whose kind is not spoken symbol by symbol takes a name, unless it has a `list`. */
  pool(kind: Kind, situation: Situation, attempts: Attempts, list?: readonly string[]): Promise<Pooled>;
}

/** The size of the cache of pooled results. Matching a record needs the same ones again in each later turn. */
const MOST_REMEMBERED = 48;

export function hearingOf(
  vocabulary: SpokenVocabulary,
  isMonthFirst: boolean,
  model: () => Promise<{ text: string }>,
): Hearing {
  let loaded: Promise<Listener> | undefined;
  const load = async () =>
    new (await import("./listener.ts")).Listener(JSON.parse((await model()).text), vocabulary, isMonthFirst);
  const listener = () => (loaded ??= load());
  const recent = new Map<string, { kind: Kind; list: readonly string[] | undefined; pooled: Pooled }>();
  return {
    vocabulary,
    listener,
    async pool(kind, situation, attempts, list) {
      const { today, question } = situation;
      const heard = attempts.heard.map(({ prompt, hypotheses }) => [
        prompt,
        hypotheses.map(({ text, probability }) => [text, probability]),
      ]);
      const key = JSON.stringify([today, question?.ask, question?.attributes, heard, attempts.denied]);
      const known = recent.get(key);
      if (known?.kind === kind && known.list === list) return known.pooled;
      const pooled = (await import("./pooling.ts")).poolAttempts(await listener(), kind, situation, attempts, list);
      recent.set(key, { kind, list, pooled });
      if (recent.size > MOST_REMEMBERED) recent.delete(recent.keys().next().value as string);
      return pooled;
    },
  };
}
