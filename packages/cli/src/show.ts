import { Lineage, type LineageReport, type MetricsSnapshot } from "@lineage/core";
import { toRunEvents } from "@lineage/openlineage";
import { dotLines, mermaidLines } from "./graph-internals.js";
import { jsonLines } from "./output.js";
import { readSnapshots, type Selection } from "./snapshots.js";
import { toStepDiagram } from "./step-diagram.js";
import { print, warn } from "./terminal.js";
import { toTree } from "./tree.js";

export interface ShowOptions extends Selection {
  format: "text" | "json" | "mermaid" | "dot" | "openlineage";
  job?: string;
  namespace: string;
}

function toEvents(report: LineageReport, { job, namespace }: ShowOptions): string[] {
  if (job === undefined) warn('the job is named "job"; give --job, or a catalog will take all such jobs for one');
  const events = toRunEvents(report, {
    job: { namespace, name: job ?? "job" },
    onProblem: ({ message }) => warn(message),
  });
  return events.map((event) => JSON.stringify(event));
}

/** The steps that recorded names and committed none. Comparing two reports would tell too, at twice the cost. */
function uncommittedSteps(snapshot: MetricsSnapshot, steps: string[] | undefined): Set<string> {
  const names = ["sources", "sinks", "sources_v2", "sinks_v2"].map((name) => ({ namespace: "lineage", name }));
  const { boundedTries, stringSets } = snapshot.queryMetrics({ names, steps });
  const results = [...boundedTries, ...stringSets];
  const hasAny = (values: Iterable<unknown>) => [...values].length > 0;
  const uncommitted = new Set(results.filter(({ attempted }) => hasAny(attempted)).map(({ step }) => step));
  // Without a committed value, the runner cannot tell.
  for (const { step, attempted, committed = attempted } of results) if (hasAny(committed)) uncommitted.delete(step);
  return uncommitted;
}

export async function show(files: string[], options: ShowOptions): Promise<void> {
  const { format, committed, step: steps } = options;
  const snapshot = await readSnapshots(files);
  const uncommitted = uncommittedSteps(snapshot, steps);
  const report = Lineage.report(snapshot, { steps, committedOnly: committed });
  if (!report.steps.length) {
    warn(`no ${options.step ? "such " : ""}step ${committed ? "committed" : "recorded"} any lineage`);
  }
  // What the output has no place for goes in a message, so that it does not pass for complete.
  if (format === "mermaid" || format === "dot") {
    for (const { step, code } of report.problems) warn(`problem in step "${step}": ${code}`);
  }
  if (committed || format === "json" || format === "openlineage") {
    for (const step of uncommitted) warn(`step "${step}" never committed`);
  }

  const formats = {
    text: () => toTree(report, uncommitted),
    json: () => jsonLines(report),
    mermaid: () => mermaidLines(toStepDiagram(report, uncommitted)),
    dot: () => dotLines(toStepDiagram(report, uncommitted)),
    openlineage: () => toEvents(report, options),
  };
  print(formats[format]());
}
