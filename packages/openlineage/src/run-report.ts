import { Lineage, type LineageReport, type MetricResults, type StepLineage } from "@lineage/core";
import { factsOf, type StepFact } from "@lineage/facts";
import { withoutScratch } from "./scratch.js";
import { listingTables } from "./tables.js";
import type { OutputStatistics, StepAttempts } from "./types.js";

/** How much of what a step touched its successful attempts did. */
export type Committed = "all" | "some" | "none";

/** All that events say of what a run has touched. */
export interface RunReport extends LineageReport {
  facts?: readonly StepFact[];
  /** By a step's full name. With it, each step's run can end as that step did. */
  committed?: ReadonlyMap<string, Committed>;
  /** By a step's full name. These and the statistics are no sets, so only `lineage run` has them. */
  attempts?: ReadonlyMap<string, StepAttempts>;
  statistics?: readonly OutputStatistics[];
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

/** What a run's events need of its results, and what they say of the run. */
export interface RunReportOptions {
  /** Whether the run has ended. Until then, the tables that it made are held back. */
  ended: boolean;
  steps?: boolean | undefined;
  listTables?: boolean | undefined;
  bound?: number | undefined;
  committedOnly?: boolean | undefined;
}

export function toRunReport(results: MetricResults, options: RunReportOptions): RunReport {
  const { steps, listTables, bound, committedOnly } = options;
  const shown = listTables ? listingTables(results, bound) : results;
  const report = Lineage.report(shown, { committedOnly });
  const committed = steps ? committedBySteps(report, Lineage.report(shown, { committedOnly: true })) : undefined;
  return { ...withoutScratch(report, factsOf(results), options), ...(committed && { committed }) };
}
