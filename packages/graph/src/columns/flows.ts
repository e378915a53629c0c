import type { Name } from "../short-name.js";

/**
 * What a flow's target makes of its source. `derived` is certain, where the producer does not say how. `steers` decides a
 * value, as a CASE condition does. `filters` only chooses rows, so no value passes.
 */
export type How = "copied" | "computed" | "aggregated" | "derived" | "steers" | "filters" | "may";

/** A column, or with none given, any column of a dataset. */
export interface ColumnEnd extends Name {
  readonly column?: string;
}

/** `job` is the job's own code, in which data cannot be followed. */
export type End = ColumnEnd | "job";

/** One edge of the graph of columns. */
export interface Flow {
  from: End;
  to: End;
  how: How;
  /** Set if it leads into a view, which needs no job. */
  isView?: true;
  /** Set if only an earlier run had it: when that started. */
  lastSeen?: string;
}

/** Whether a flow says no more than that one dataset depends on another. */
export function namesOnlyDatasets({ from, to, how }: Flow): boolean {
  return how === "may" && [from, to].every((end) => end !== "job" && end.column === undefined);
}
