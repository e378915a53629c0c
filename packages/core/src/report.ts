import type { MetricResults } from "@lineage/metrics";
import { isWholeSystem, type LineageEntry, sortEntries, toEntry, withoutCovered } from "./entry.js";
import { type LineageReportOptions, readRecorded } from "./recorded.js";

/** What one step read and wrote. No entry covers another in the same list. */
export interface StepLineage {
  /** The step's full name. */
  step: string;
  /** What it read. */
  sources: LineageEntry[];
  /** What it wrote. */
  sinks: LineageEntry[];
}

/** What a job read and wrote. Every list is sorted, and has no repeats. */
export interface LineageReport {
  /** The union of the steps' sources. */
  sources: LineageEntry[];
  /** The union of the steps' sinks. */
  sinks: LineageEntry[];
  /** The steps that read or wrote something. */
  steps: StepLineage[];
  /** The codes of the problems met by any attempt, and for an entry with no `fqn`, `system-rolled-up` or `not-a-name`. */
  problems: { step: string; code: string }[];
}

export function buildReport(results: MetricResults, options: LineageReportOptions): LineageReport {
  if (Object(options) !== options) throw new TypeError("options must be an object");
  const found = new Map<string, { sources: LineageEntry[]; sinks: LineageEntry[]; codes: Set<string> }>();
  const inStep = (step: string) => {
    let lists = found.get(step);
    if (!lists) found.set(step, (lists = { sources: [], sinks: [], codes: new Set() }));
    return lists;
  };
  for (const type of ["sources", "sinks"] as const) {
    for (const recorded of readRecorded(results, type, options)) inStep(recorded.step)[type].push(toEntry(recorded));
  }
  for (const { step, path } of readRecorded(results, "problems", { steps: options.steps })) {
    inStep(step).codes.add(path.join(""));
  }

  const steps: StepLineage[] = [];
  const problems: LineageReport["problems"] = [];
  for (const step of [...found.keys()].sort()) {
    const { codes, ...lists } = inStep(step);
    const sources = sortEntries(withoutCovered(lists.sources));
    const sinks = sortEntries(withoutCovered(lists.sinks));
    if (sources.length || sinks.length) steps.push({ step, sources, sinks });
    for (const entry of [...sources, ...sinks]) {
      if (!entry.fqn) codes.add(isWholeSystem(entry) ? "system-rolled-up" : "not-a-name");
    }
    for (const code of [...codes].sort()) problems.push({ step, code });
  }
  return {
    sources: sortEntries(steps.flatMap((step) => step.sources)),
    sinks: sortEntries(steps.flatMap((step) => step.sinks)),
    steps,
    problems,
  };
}
