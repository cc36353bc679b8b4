/** Aligned columns: the first to the left, the others to the right. */
export function columns(rows: readonly (readonly (string | number)[])[], gap = "  "): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => String(row[at]).length)));
  return rows.map((row) =>
    row.map((cell, at) => (at === 0 ? String(cell).padEnd(widths[0]) : String(cell).padStart(widths[at]))).join(gap),
  );
}

export const figure = (value: number): string => (Number.isNaN(value) ? "-" : value.toFixed(3));
