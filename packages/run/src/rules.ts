import type { DatasetRules } from "@lineage/datasets";

/** The rules that are on for what a run captures, unless its config turns them off: tomorrow's run gives today's names. */
export const DEFAULT_RULES: Readonly<DatasetRules> = Object.freeze({
  partitions: true,
  dates: true,
  fileDates: true,
  tableFiles: true,
});
