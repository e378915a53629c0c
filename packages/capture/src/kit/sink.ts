// The one way out of a driver:   driver → tools.record → the rules → a sink
import { Lineage, Metrics } from "@lineage/core";
import { type Fact, FACTS_NAMESPACE, pathOfFact } from "@lineage/facts";
import type { FileUse, LocalFile, Recording } from "./driver.js";

/** Takes all that drivers learn. */
export interface Sink {
  /** Looks at a local file before an operation starts. What it gives comes back in the operation's touches. */
  localFile(path: string, use: FileUse): LocalFile;
  record(call: Recording): void;
}

export function recordFact(fact: Fact): void {
  const { metric, path } = pathOfFact(fact);
  Metrics.boundedTrie(FACTS_NAMESPACE, metric).add(path);
}

/** Records in the current step. */
export const STEP_SINK: Sink = {
  localFile: (path) => ({ path }),
  record({ reads = [], writes = [], facts = [] }) {
    for (const { dataset } of reads) Lineage.getSources().add(dataset);
    for (const { dataset } of writes) Lineage.getSinks().add(dataset);
    for (const fact of facts) recordFact(fact);
  },
};
