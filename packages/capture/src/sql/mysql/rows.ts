import type { Statement } from "@lineage/sql/internal";

/**
 * How many rows a statement inserted, changed or deleted, if that can be told.
 *
 * @param affected - The server's own count, in which a row that is replaced or upserted is two.
 * @param summary - Its message, which it gives for several rows: `Records: 3  Duplicates: 1  Warnings: 0`.
 */
export function rowsOf({ changes = [] }: Statement, affected: number | undefined, summary = ""): number | undefined {
  const [first, second] = changes;
  if (affected === undefined || !first) return affected;
  // The words are in the server's language. The first number is always the rows that were offered, or matched.
  const [offered, duplicates = 0] = summary.match(/\d+/g) ?? [];
  if (first.kind === "update") return Math.max(affected, first.skipsRows ? 0 : Number(offered ?? 0));
  const isUpsert = second?.kind === "update";
  if (!isUpsert && !first.replaces) return affected;
  if (offered === undefined) return Math.min(affected, 1);
  // Each duplicate is once too many in the count, whether or not it was changed. With IGNORE, they mean something else.
  return second?.skipsRows ? undefined : affected - Number(duplicates);
}
