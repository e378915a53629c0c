/** A column of a table. */
export interface Column {
  /** The table's parts, as the statement gives them, such as `["fleet", "ships"]`. */
  table: string[];
  /** The column's name. */
  column: string;
}

/** A column that a statement fills or returns, with the columns that it is made of. */
export interface OutputColumn {
  /** The table that it is written to. It is absent where the column goes to the caller. */
  table?: string[];
  /** The column's name. For one that is returned, it is the name that the server gives it. */
  column: string;
  /** Its sources, each once. One that `steers` only chooses the value: a CASE condition, or a window's key. */
  from: (Column & { how: "copied" | "computed" | "aggregated" | "steers" })[];
  /** Whether its value has a parameter in it, or can be made of no column at all. */
  fromCaller: boolean;
}

/** What SQL does with columns. */
export interface Columns {
  /** The columns that it fills, and then those that it returns, in order. */
  outputs: OutputColumn[];
  /** The columns that choose, join, group or order rows. The list is sorted, with no repeats. */
  filters: Column[];
  /** Every column that it reads, for whatever purpose. The list is sorted, with no repeats. */
  used: Column[];
}

/** Gives the names of a table's columns, in order, or `undefined` if there is no such table. */
export type Catalog = (table: readonly string[]) => readonly string[] | undefined;

/** Says why columns cannot be told. It may hold a name from the SQL, but never a value. */
export class UnresolvedColumns extends Error {
  constructor(reason: string) {
    super(`Cannot tell which columns the SQL touches: ${reason}`);
  }
}
