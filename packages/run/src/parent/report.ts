import { MetricsSnapshot } from "@lineage/core";
import { type OpenRun, type RunReport, toRunReport } from "@lineage/openlineage/internal";
import type { Gathered } from "./spool.js";

/** What is known of a job that has no spool. */
export const NOTHING: Gathered = {
  results: MetricsSnapshot.merge([]),
  committed: new Map(),
  attempts: new Map(),
  statistics: [],
  leftOut: { files: [], more: false },
  problems: [],
  processes: 0,
  childRuns: 0,
  programs: [],
};

export function toReport(
  { results, committed, attempts, problems }: Gathered,
  ended: boolean,
  openRun: OpenRun,
): RunReport {
  const report = toRunReport(results, { ended, listTables: true, steps: openRun.hasSteps });
  const all = [...report.problems, ...problems].map(({ step, code }) => [`${step}\0${code}`, { step, code }] as const);
  return { ...report, committed, attempts, problems: [...new Map(all).values()] };
}
