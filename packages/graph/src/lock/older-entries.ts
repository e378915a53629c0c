// A lock that an earlier release wrote has the names of that release's rules. They still allow the same data.
import { startWithoutFileDates, withoutFileDates } from "@lineage/datasets/internal-portable";
import { fileDatabaseOf } from "../short-name.js";

/**
 * How today's rules spell an entry: `sales-2031-03-01.csv` is `sales-{date}.csv`, and the pattern `sales-2031-*` is
 * `sales-{date}*`.
 */
export function underTodaysRules(entry: string): string {
  if (fileDatabaseOf(entry) && entry.includes("/")) {
    const table = entry.lastIndexOf("/");
    entry = withoutFileDates(entry.slice(0, table)) + entry.slice(table);
  }
  return entry.endsWith("*") ? `${startWithoutFileDates(entry.slice(0, -1))}*` : withoutFileDates(entry);
}
