// The syntax of wordings: `@day` is a gap for a value, and a part in square brackets may be left out.

/** Splitting by it puts the optional parts at the odd places. */
export const OPTIONAL_PART = /\[([^[\]]*)\]/;

const NAME = String.raw`[\w\u00c0-\u1fff]+`;

/** `@name`, with a test such as `=no` or a counted noun such as ` guest(s)`. An e-mail address has none. */
export const GAP = new RegExp(String.raw`(?<!\w)@(${NAME})(?:=(${NAME})|( ${NAME})\((${NAME})\))?`, "g");

/** Whether a gap can name it. */
export const isGapName = (id: string): boolean => new RegExp(`^${NAME}$`).test(id);

export function gapsIn(wording: string): string[] {
  return [...wording.matchAll(GAP)].map(([, name]) => name);
}

/** Those outside square brackets. */
export function neededGapsIn(wording: string): string[] {
  return wording.split(OPTIONAL_PART).flatMap((part, at) => (at % 2 === 0 ? gapsIn(part) : []));
}
