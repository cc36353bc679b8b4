/** The best cell of a dynamic programme over two sequences. `cell` gives each from its three neighbours. */
function bestCell<T>(
  a: ArrayLike<T>,
  b: ArrayLike<T>,
  cell: (same: boolean, diagonal: number, beside: number) => number,
): number {
  const row = new Int32Array(b.length + 1);
  let best = 0;
  for (let i = 0; i < a.length; i++) {
    let diagonal = 0;
    for (let j = 1; j <= b.length; j++) {
      const above = row[j];
      row[j] = cell(a[i] === b[j - 1], diagonal, Math.max(above, row[j - 1]));
      diagonal = above;
      best = Math.max(best, row[j]);
    }
  }
  return best;
}

export function longestCommonRun<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  return bestCell(a, b, (same, diagonal) => (same ? diagonal + 1 : 0));
}

export function longestCommonSubsequence<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  return bestCell(a, b, (same, diagonal, beside) => (same ? diagonal + 1 : beside));
}

/** The Smith–Waterman score, with 2 for a match and -1 for a mismatch or a gap. */
export function localAlignment<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  return bestCell(a, b, (same, diagonal, beside) => Math.max(0, diagonal + (same ? 2 : -1), beside - 1));
}
