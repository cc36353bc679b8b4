import { mentionsOf, type Outcome, type Parsed, type Resolved } from "../grammar/phrase.ts";
import type { Edge } from "../grammar/site.ts";
import type { Mention, Situation } from "../kind.ts";
import { type Duration, fieldsOf, writeLength } from "./lengths.ts";
import { type Count, writeNumber } from "./numbers.ts";

function exactly(value: string | undefined): Outcome<string> {
  return value === undefined ? "vague" : [[value, 1]];
}

/** The probability of an amount in a foreign currency, if the question names none. It is low enough to be checked. */
const FOREIGN = 0.7;

export interface Counting {
  readonly kind: string;
  /** A category whose phrases are offered besides, though they lie in longer ones. */
  readonly more?: string;
  /** The region's currency, for amounts. */
  readonly local?: string;
}

export function findCounts(parsed: Parsed, { kind, more = "", local }: Counting, { question }: Situation): Mention[] {
  const currency = question?.attributes.currency;
  const resolved = parsed
    .maximal<Count>(kind)
    .concat(parsed.edges<Count>(more))
    .map((edge): Resolved => {
      const { value, currencies } = edge.meaning;
      const isIn = (wanted: string | undefined) => !wanted || !currencies || currencies.includes(wanted);
      // Fifty euros are an unknown number of dollars.
      const written = value !== undefined && isIn(currency) ? writeNumber(value) : undefined;
      if (written === undefined || currency || isIn(local)) return { edge, outcome: exactly(written) };
      return { edge, outcome: [[written, FOREIGN]], form: "foreign" };
    });
  return mentionsOf(parsed.speech, resolved);
}

/** People ask for a pause with short lengths, and above all with "a second" and "a minute". */
function formOf({ months, days, seconds, form }: Duration): string {
  if (months + days > 0 || seconds > 600) return form;
  return seconds <= 5 || seconds === 60 ? "moment" : "short";
}

export function findDurations(parsed: Parsed, { isExpected }: Situation): Mention[] {
  const resolved = parsed.maximal<Duration>("duration").map((edge) => {
    const fields = fieldsOf(edge.meaning);
    return { edge, outcome: exactly(fields && writeLength(fields)), form: formOf(edge.meaning) };
  });
  // "How long?" "Thirty." lacks its unit.
  const isWhole = ({ start, end }: Edge) => start === 0 && end === parsed.speech.length;
  const bare = isExpected && resolved.length === 0 ? parsed.maximal<Count>("number").filter(isWhole) : [];
  return mentionsOf(parsed.speech, [...resolved, ...bare.map((edge): Resolved => ({ edge, outcome: "vague" }))]);
}
