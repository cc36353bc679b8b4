import type { Locale } from "../../../speech/kinds.ts";
import type { Hearing, Listener } from "../../../speech/listener.ts";
import { VOCABULARY } from "./vocabulary.ts";

export function englishHearing({ isMonthFirst }: Locale): Hearing {
  let listener: Promise<Listener> | undefined;
  const load = async () => {
    const { Listener } = await import("../../../speech/listener.ts");
    const { text } = await import("../../../../generated/english-speech.js");
    return new Listener(JSON.parse(text), VOCABULARY, isMonthFirst);
  };
  return { vocabulary: VOCABULARY, listener: () => (listener ??= load()) };
}
