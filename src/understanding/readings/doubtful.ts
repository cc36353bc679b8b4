/** The probability for a value or a task that is to be checked: above a half, but below the policy's threshold. */
export const DOUBTFUL = 0.6;
