// What a log's turn numbers and time stamps say about the order of its rows.

/** Two positions can be compared only if they have the same `scale`. */
export interface Position {
  readonly scale: string;
  readonly at: number;
}

/** The scale of times without a day. They begin again at midnight, so a smaller one may be the later. */
export const BARE_CLOCK = "clock";

const NUMBERED = /^\D{0,9}?(-?\d+(?:[.,]\d+)?)$/;
const ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:/;
const CLOCK = /(\d+(?::\d\d){1,2})([.,]\d+)?(?:\s*([ap])\.?m\b\.?)?/i;

const decimal = (text: string): number => Number(text.replace(",", "."));

function secondsOf([, digits, fraction = "", half]: RegExpExecArray): number {
  const parts = digits.split(":").map(Number);
  if (!half) return parts.reduce((total, part) => total * 60 + part) + decimal(fraction);
  const [hours, minutes, seconds = 0] = parts;
  return ((hours % 12) + (/p/i.test(half) ? 12 : 0)) * 3600 + minutes * 60 + seconds + decimal(fraction);
}

/** A label that has no number, such as a random id, is a scale of its own. */
export function turnPosition(text: string): Position {
  const number = NUMBERED.exec(text.replace(/(?<=[a-z])-/i, ""))?.[1];
  return number === undefined ? { scale: `label ${text}`, at: 0 } : { scale: "number", at: decimal(number) };
}

/** A date like 01/02/2027 is ambiguous, so it is never parsed. Its times are compared only within that date. */
export function timePosition(text: string): Position {
  const instant = ISO.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(instant)) return { scale: "instant", at: instant };
  const clock = CLOCK.exec(text);
  if (!clock) return turnPosition(text);
  const day = text.replace(CLOCK, "").trim();
  return { scale: /\d/.test(day) ? `day ${day}` : BARE_CLOCK, at: secondsOf(clock) };
}
