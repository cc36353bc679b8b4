/** Numbers that differ by less than this count as equal, so that rounding decides nothing. */
export const EPSILON = 1e-9;

/** A value is likelier than an earlier one only if its probability is greater by more than this. */
export const TIE = 1e-12;
