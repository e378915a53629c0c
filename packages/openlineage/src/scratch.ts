import type { LineageEntry, LineageReport } from "@lineage/core";
import { type FlowFact, flowsAround, scratchTables, type StepFact } from "@lineage/facts";

/** The names that more than one step touched. */
function sharedBySteps({ steps }: LineageReport): string[] {
  const seen = new Set<string>();
  return steps.flatMap(({ sources, sinks }) => {
    const names = [...new Set([...sources, ...sinks].map(({ name }) => name))];
    const shared = names.filter((name) => seen.has(name));
    for (const name of names) seen.add(name);
    return shared;
  });
}

/** The facts, with the flows through scratch tables joined: within each step if steps are runs, and else across them. */
function factsAround(facts: readonly StepFact[], scratch: ReadonlySet<string>, steps: boolean): StepFact[] {
  const flowsOf = new Map<string, FlowFact[]>();
  const others: StepFact[] = [];
  for (const { step, fact } of facts) {
    const owner = steps ? step : "";
    const flows = flowsOf.get(owner) ?? [];
    flowsOf.set(owner, flows);
    if (fact.kind === "flow") flows.push(fact);
    else others.push({ step, fact });
  }
  const joined = [...flowsOf].flatMap(([step, flows]) => flowsAround(flows, scratch).map((fact) => ({ step, fact })));
  return others.concat(joined);
}

/** A report and its facts, without the run's scratch tables. */
export function withoutScratch(
  report: LineageReport,
  facts: readonly StepFact[],
  { ended, steps = false }: { ended: boolean; steps?: boolean | undefined },
): LineageReport & { facts: readonly StepFact[] } {
  const scratch = scratchTables(
    facts.map(({ fact }) => fact),
    ended,
  );
  // Where steps are runs of their own, a table that two of them share is all that joins them.
  if (steps && ended) for (const name of sharedBySteps(report)) scratch.delete(name);
  if (scratch.size === 0) return { ...report, facts };

  const isKept = ({ name, truncated }: LineageEntry) => truncated || !scratch.has(name);
  const keep = <T extends Pick<LineageReport, "sources" | "sinks">>(lists: T): T => {
    return { ...lists, sources: lists.sources.filter(isKept), sinks: lists.sinks.filter(isKept) };
  };
  const keptSteps = report.steps.map(keep).filter(({ sources, sinks }) => sources.length + sinks.length > 0);
  return { ...keep(report), steps: keptSteps, facts: factsAround(facts, scratch, steps) };
}
