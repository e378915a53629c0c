// The one way out of a driver:   driver → tools.record → the rules → a sink
import { Lineage, Metrics } from "@lineage/core";
import { type Fact, FACTS_NAMESPACE, pathOfFact } from "@lineage/facts";
import type { TrieRecorder } from "@lineage/metrics/internal";
import type { FileUse, LocalFile, Recording } from "./driver.js";

/** Takes all that drivers learn. */
export interface Sink {
  /** Looks at a local file before an operation starts. What it gives comes back in the operation's touches. */
  localFile(path: string, use: FileUse): LocalFile;
  record(call: Recording): void;
  /** Says that names may be missing if the process dies before the function that this gives is called. */
  owe?(): () => void;
}

const metrics = new Map<string, TrieRecorder>();

function metricNamed(name: string): TrieRecorder {
  const metric = metrics.get(name) ?? (Metrics.boundedTrie(FACTS_NAMESPACE, name) as TrieRecorder);
  metrics.set(name, metric);
  return metric;
}

/** For each list of facts, the metric of its first, and what stands for each step that has the list already. */
const recordedLists = new WeakMap<readonly Fact[], { metric: TrieRecorder; steps: WeakSet<object> }>();

export function recordFacts(facts: readonly Fact[]): void {
  const [first] = facts;
  if (!first) return;
  let recorded = recordedLists.get(facts);
  if (!recorded) {
    recorded = { metric: metricNamed(pathOfFact(first).metric), steps: new WeakSet() };
    recordedLists.set(facts, recorded);
  }
  // `earlier` is the same for all attempts at a step, until its collector is drained. The first attempt has none.
  const destination = recorded.metric.destination();
  const step = destination?.earlier ?? destination;
  if (!step || recorded.steps.has(step)) return;
  recorded.steps.add(step);
  for (const { metric, path } of facts.map(pathOfFact)) metricNamed(metric).add(path);
}

/** Records in the current step. */
export const STEP_SINK: Sink = {
  localFile: (path) => ({ path }),
  record({ reads = [], writes = [], facts = [] }) {
    for (const { dataset } of reads) Lineage.getSources().add(dataset);
    for (const { dataset } of writes) Lineage.getSinks().add(dataset);
    recordFacts(facts);
  },
};
