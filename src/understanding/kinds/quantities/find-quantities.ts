import { mentionsOf, type Outcome, type Parsed } from "../grammar/phrase.ts";
import type { Mention, Situation } from "../kind.ts";
import { type Duration, fieldsOf, writeLength } from "./lengths.ts";
import { type Count, writeNumber } from "./numbers.ts";

function exactly(value: string | undefined): Outcome<string> {
  return value === undefined ? "vague" : [[value, 1]];
}

/** `more` names a category whose phrases are offered besides, though they lie in longer ones. */
export function findCounts(parsed: Parsed, kind: string, { question }: Situation, more = ""): Mention[] {
  const currency = question?.attributes.currency;
  const resolved = parsed
    .wholes<Count>(kind)
    .concat(parsed.edges<Count>(more))
    .map((edge) => {
      const { value, currencies } = edge.meaning;
      // Fifty euros are an unknown number of dollars.
      const isForeign = currency && currencies && !currencies.includes(currency);
      return { edge, outcome: exactly(value === undefined || isForeign ? undefined : writeNumber(value)) };
    });
  return mentionsOf(parsed.speech, resolved);
}

/** People ask for a pause with short lengths, and above all with "a second" and "a minute". */
function formOf({ months, days, seconds, form }: Duration): string {
  if (months + days > 0 || seconds > 600) return form;
  return seconds <= 5 || seconds === 60 ? "moment" : "short";
}

export function findDurations(parsed: Parsed): Mention[] {
  const resolved = parsed.wholes<Duration>("duration").map((edge) => {
    const fields = fieldsOf(edge.meaning);
    return { edge, outcome: exactly(fields && writeLength(fields)), form: formOf(edge.meaning) };
  });
  return mentionsOf(parsed.speech, resolved);
}
