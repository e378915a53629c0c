import { BoundedTrie } from "@lineage/bounded-trie";
import type { MetricResult, MetricResults, MetricsSnapshot } from "@lineage/metrics";
import type { StepFact } from "./fact.js";
import { factAt, FACTS_NAMESPACE } from "./paths.js";

type Entries = Iterable<{ path: readonly string[] }>;

/** A trie shows a hundred entries, which suits names for people. It holds far more, and facts need them all. */
function allHeldBy(trie: BoundedTrie): Entries {
  const json = trie.toJSON();
  return BoundedTrie.fromJSON({ ...json, bound: json.capacity });
}

function triesOf(results: MetricResults): readonly MetricResult<Entries>[] {
  const { boundedTries } = results.queryMetrics({ names: [{ namespace: FACTS_NAMESPACE }] });
  // A runner's own results may ignore the filter.
  const holdsFacts = ({ name }: MetricResult<unknown>) => name.namespace === FACTS_NAMESPACE;
  const shown = boundedTries.filter(holdsFacts);
  const isRolledUp = shown.some(({ attempted }) => attempted.some(({ truncated }) => truncated));
  const whole = isRolledUp ? (results as Partial<MetricsSnapshot>).data?.().boundedTries : undefined;
  return (
    whole?.filter(holdsFacts).map(({ step, name, attempted }) => ({ step, name, attempted: allHeldBy(attempted) })) ??
    shown
  );
}

/**
 * The facts that every attempt recorded, whether or not it failed.
 *
 * @throws `SyntaxError` where a stored fact is damaged.
 */
export function factsOf(results: MetricResults): StepFact[] {
  const found: StepFact[] = [];
  for (const { step, name, attempted } of triesOf(results)) {
    for (const { path } of attempted) {
      const fact = factAt(name.name, path);
      if (fact) found.push({ step, fact });
    }
  }
  return found;
}
