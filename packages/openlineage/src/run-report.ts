import { Lineage, type LineageReport, type MetricResults, type StepLineage } from "@lineage/core";
import { factsOf, type StepFact } from "@lineage/facts";
import { listingTables } from "./tables.js";

/** How much of what a step touched its successful attempts did. */
export type Committed = "all" | "some" | "none";

/** All that events say of what a run has touched. */
export interface RunReport extends LineageReport {
  facts?: readonly StepFact[];
  /** By a step's full name. With it, each step's run can end as that step did. */
  committed?: ReadonlyMap<string, Committed>;
}

function namesIn({ sources, sinks }: StepLineage): string {
  return JSON.stringify([sources, sinks].map((side) => side.map(({ name }) => name)));
}

function committedBySteps(attempted: LineageReport, committed: LineageReport): Map<string, Committed> {
  const committedNames = new Map(committed.steps.map((lineage) => [lineage.step, namesIn(lineage)]));
  function shareOf(lineage: StepLineage): Committed {
    const names = committedNames.get(lineage.step);
    if (names === undefined) return "none";
    return names === namesIn(lineage) ? "all" : "some";
  }
  return new Map(attempted.steps.map((lineage) => [lineage.step, shareOf(lineage)]));
}

/** What a run with these options needs to know of its results. */
export function toRunReport(
  results: MetricResults,
  { steps, listTables, bound }: { steps?: boolean; listTables?: boolean; bound?: number },
): RunReport {
  const shown = listTables ? listingTables(results, bound) : results;
  const report: RunReport = { ...Lineage.report(shown), facts: factsOf(results) };
  if (steps) report.committed = committedBySteps(report, Lineage.report(shown, { committedOnly: true }));
  return report;
}
