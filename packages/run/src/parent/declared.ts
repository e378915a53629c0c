import { BoundedTrie } from "@lineage/bounded-trie";
import { compileNaming, type Config } from "@lineage/capture/internal";
import { type Lineage, LINEAGE_NAMESPACE, MetricsSnapshot } from "@lineage/core";
import type { Fqn } from "@lineage/fqn";
import { partsOf } from "../job/listener.js";
import { DEFAULT_RULES } from "../rules.js";
import type { Gathered } from "./spool.js";

/**
 * Adds the datasets that the config declares for a job. They go through the rules as a driver's names do, so that they
 * join those of a job that is seen to touch the same data.
 */
export function withDeclared(gathered: Gathered, config: Config, job: string): Gathered {
  const declared = config.jobs?.get(job);
  if (!declared) return gathered;
  const naming = compileNaming([{ rules: { ...DEFAULT_RULES, ...config.rules }, ignore: config.ignore }]);
  function toMetric(datasets: readonly Fqn[], type: Lineage.Type) {
    const attempted = new BoundedTrie({ bound: Infinity, capacity: Infinity });
    for (const dataset of datasets.flatMap((name) => naming(name) ?? [])) attempted.add(partsOf(dataset));
    return { step: "", name: { namespace: LINEAGE_NAMESPACE, name: `${type}_v2` }, attempted };
  }
  const boundedTries = [toMetric(declared.reads, "sources"), toMetric(declared.writes, "sinks")];
  const results = MetricsSnapshot.merge([gathered.results, MetricsSnapshot.from({ boundedTries, stringSets: [] })]);
  return { ...gathered, results };
}
