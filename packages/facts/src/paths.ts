// The layout of facts in tries. Snapshots keep these paths, so it is a stored format: a kind's layout never changes.
//
//   metric     path
//   subjects   code, subject      as in ["uncaptured-driver", "ioredis"]
import type { MetricResults } from "@lineage/metrics";
import type { Fact, StepFact } from "./fact.js";

/** The namespace of the metrics that hold facts. */
export const FACTS_NAMESPACE = "lineage.facts";

const SUBJECTS = "subjects";

/** Stands for the parts of a path that its trie has rolled up. */
const MANY = "*";

/** Where a fact is kept: `Metrics.boundedTrie(FACTS_NAMESPACE, metric).add(path)` records it. */
export interface FactPath {
  /** The name of the trie in {@link FACTS_NAMESPACE}. */
  metric: string;
  /** The path in that trie. */
  path: string[];
}

/** Where a fact is kept. */
export function pathOfFact({ code, subject }: Fact): FactPath {
  return { metric: SUBJECTS, path: [code, subject] };
}

/** A metric that a later release has added gives none. */
function factAt(metric: string, path: readonly string[]): Fact | undefined {
  if (metric !== SUBJECTS) return undefined;
  const [code = MANY, subject = MANY] = path;
  return { kind: "subject", code, subject };
}

/** The facts that every attempt recorded, whether or not it failed. */
export function factsOf(results: MetricResults): StepFact[] {
  const { boundedTries } = results.queryMetrics({ names: [{ namespace: FACTS_NAMESPACE }] });
  const found: StepFact[] = [];
  for (const { step, name, attempted } of boundedTries) {
    // A runner's own results may ignore the filter.
    if (name.namespace !== FACTS_NAMESPACE) continue;
    for (const { path } of attempted) {
      const fact = factAt(name.name, path);
      if (fact) found.push({ step, fact });
    }
  }
  return found;
}
