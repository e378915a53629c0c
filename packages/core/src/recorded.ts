import type { TrieEntry } from "@lineage/bounded-trie";
import { LINEAGE_NAMESPACE, type MetricResult, type MetricResults } from "@lineage/metrics";

/** The tries' names carry this suffix; the bare names are string sets. */
export const TRIE_SUFFIX = "_v2";

/** Which part of a job's results to report. */
export interface LineageReportOptions {
  /** Leaves out what only failed or running attempts recorded. A result with no committed value gives its attempted. */
  committedOnly?: boolean;
  /** Keeps the steps that hold one of these as a run of whole `/`-separated parts. */
  steps?: readonly string[];
}

/** A trie's entry or a string set's member, with its step. */
export interface Recorded extends TrieEntry {
  step: string;
}

/** All that is recorded under one name of the lineage namespace, in tries and string sets alike. */
export function readRecorded(results: MetricResults, name: string, selection: LineageReportOptions = {}): Recorded[] {
  if (typeof (results as Partial<MetricResults> | undefined)?.queryMetrics !== "function") {
    throw new TypeError("results must have a queryMetrics method, as collector.results() does");
  }
  const names = [name, name + TRIE_SUFFIX];
  const { boundedTries, stringSets } = results.queryMetrics({
    names: names.map((each) => ({ namespace: LINEAGE_NAMESPACE, name: each })),
    steps: selection.steps,
  });

  function read<T>(list: readonly MetricResult<Iterable<T>>[], toEntry: (value: T) => TrieEntry): Recorded[] {
    // A runner's own results may ignore the filter, and a sink must never be taken for a source.
    return list
      .filter((result) => result.name.namespace === LINEAGE_NAMESPACE && names.includes(result.name.name))
      .flatMap(({ step, attempted, committed }) => {
        const values = selection.committedOnly ? [...(committed ?? attempted)] : [...attempted, ...(committed ?? [])];
        return values.map((value) => ({ ...toEntry(value), step }));
      });
  }

  return [...read(boundedTries, (entry) => entry), ...read(stringSets, (text) => ({ path: [text], truncated: false }))];
}
