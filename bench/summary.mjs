const rounded = (number, digits) => Number(number.toFixed(digits));

/** How many dialogues had each outcome, and the mean of their turns with its standard error. */
export function summaryOf(results, outcomes) {
  const counts = outcomes.map((outcome) => [outcome, results.filter((result) => result.outcome === outcome).length]);
  const mean = results.reduce((sum, { turns }) => sum + turns, 0) / results.length;
  const variance = results.reduce((sum, { turns }) => sum + (turns - mean) ** 2, 0) / (results.length - 1);
  const error = Math.sqrt(variance / results.length);
  return { ...Object.fromEntries(counts), "mean user turns": rounded(mean, 2), "standard error": rounded(error, 2) };
}
