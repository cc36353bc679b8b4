/** The cells of a record, by column. Values are written as in `slot`. */
export type Row = Readonly<Record<string, string>> & { readonly id: string };

/** Where a domain's records are kept. A host implements it for a database, with an index on each column. */
export interface Table {
  /** The number of rows. A rough one will do. */
  readonly size: number;
  /** The rows that have one of these values in the column, whatever their letter case. */
  find(column: string, values: readonly string[]): readonly Row[] | Promise<readonly Row[]>;
}
