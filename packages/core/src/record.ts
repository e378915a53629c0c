import { checkExtent, toPath } from "@lineage/bounded-trie/internal";
import { getFqnParts, type Segments } from "@lineage/fqn";
import { LINEAGE_NAMESPACE, Metrics } from "@lineage/metrics";
import type { TrieRecorder } from "@lineage/metrics/internal";
import { RecentFolder, recordIfKnown, remember } from "./fast-path/index.js";

/** Records names in one metric. Each method throws if its name cannot be recorded. */
export class NameRecorder {
  readonly metric: TrieRecorder;
  readonly #recent = new RecentFolder();

  constructor(name: string) {
    this.metric = Metrics.boundedTrie(LINEAGE_NAMESPACE, name) as TrieRecorder;
  }

  addParts(parts: Segments): void {
    const destination = this.metric.destination();
    if (destination) this.metric.record(destination, toPath(parts));
  }

  addName(system: string, subtype: string, segments: Segments, separator: string): void {
    const destination = this.metric.destination();
    if (!destination) return;
    // Other iterables can be read only once, so only arrays take the fast path.
    if (!Array.isArray(segments)) {
      this.metric.record(destination, toPath(getFqnParts(system, subtype, segments, separator)));
      return;
    }
    const list = segments as string[];
    if (recordIfKnown(destination, system, subtype, list, separator)) return;

    const parts = this.#recent.partsOf(system, subtype, list, separator);
    let characters = 0;
    for (const part of parts) characters += part.length;
    checkExtent(parts.length, characters);
    const coverage = this.metric.record(destination, parts);
    remember(destination, system, subtype, list, separator, coverage);
  }
}
