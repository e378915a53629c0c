import { BoundedTrie, type TrieEntry } from "@lineage/bounded-trie";
import type { MetricResults, MetricsFilter } from "@lineage/core";
import { isTablePath } from "@lineage/datasets/internal";

/** The most tables and topics that are listed for one side of one step. */
export const MAX_TABLES = 2000;

/**
 * The limits under which to keep names for {@link listingTables}. Files and tables share a trie, which shows all
 * that it holds and gives each system a fair share. So nine crowded systems still leave room for 2,000 tables.
 */
export const LISTING_LIMITS: Readonly<{ bound: number; capacity: number }> = Object.freeze({
  bound: 10 * MAX_TABLES,
  capacity: 10 * MAX_TABLES,
});

function rollUp(entries: readonly TrieEntry[], bound: number | undefined): TrieEntry[] {
  const files = new BoundedTrie({ bound });
  const tables = new BoundedTrie({ bound: Math.max(MAX_TABLES, files.bound) });
  for (const { path, truncated } of entries) {
    const trie = isTablePath(path) ? tables : files;
    if (truncated) trie.truncate(path);
    else trie.add(path);
  }
  // Files of several systems can roll up into "everything", which would hide the tables. Each system is kept apart then.
  const hidesTables = files.entries().some(({ path }) => !path.length);
  if (!hidesTables) return [...files, ...tables];
  const systems = new Set(entries.filter(({ path }) => !isTablePath(path)).map(({ path }) => path[0]));
  return [...Array.from(systems, (system) => ({ path: system ? [system] : [], truncated: true })), ...tables];
}

/** The same results, with their files rolled up at `bound`, and their tables and topics only past 2,000. */
export function listingTables(results: MetricResults, bound?: number): MetricResults {
  return {
    queryMetrics(filter?: MetricsFilter) {
      const { boundedTries, stringSets } = results.queryMetrics(filter);
      const rolledUp = boundedTries.map(({ step, name, attempted, committed }) => ({
        step,
        name,
        attempted: rollUp(attempted, bound),
        committed: committed && rollUp(committed, bound),
      }));
      return { boundedTries: rolledUp, stringSets };
    },
  };
}
