/** Numbers that differ by less than this count as equal, so that rounding decides nothing. */
export const EPSILON = 1e-9;
