import { hypothesesOf } from "../../../src/engine/dialogue/input.ts";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { poolAttempts } from "../../../src/understanding/speech/pooling.ts";

export const TODAY = "2027-01-02";

export const hypotheses = (heard) => hypothesesOf(heard).map(([text, probability]) => ({ text, probability }));

/** Each attempt is what a recogniser gave, or `{ prompt, heard }`. */
export async function pool(kind, attempts, { ask = "", denied = [], list = undefined, ...attributes } = {}) {
  const language = await loadLanguage("en-GB");
  const own = language.kinds.get(kind) ?? { find: () => [] };
  await own.prepare?.({ attributes }, "en-GB");
  const situation = { today: TODAY, language: "en-GB", question: { ask, attributes } };
  const heard = attempts.map((each) => ({ prompt: each.prompt ?? "", hypotheses: hypotheses(each.heard ?? each) }));
  return poolAttempts(await language.hearing.listener(), own, situation, { heard, denied }, list);
}
