import { append, keyOf } from "../datasets.js";
import type { LineageGraph } from "../graph.js";
import type { Dataset, Job, Run } from "../types.js";

/** A job's last run, together with the runs that are its steps. */
export interface LastRun {
  run: Run;
  reads: Dataset[];
  writes: Dataset[];
  problems: string[];
  /** The steps with no last event, which is the one that holds their names. */
  unendedSteps: string[];
}

/** The last run of each job. With `only`, of that job and of the jobs that its last run started. */
export function lastRuns(graph: LineageGraph, only: Job | undefined): LastRun[] {
  const runs = graph.runs();
  const byId = new Map(runs.map((run) => [run.runId, run]));
  const children = new Map<string | undefined, Run[]>();
  for (const run of runs) append(children, run.parentRunId, run);

  const isStep = ({ step, parentRunId = "" }: Run) => step !== undefined && byId.has(parentRunId);

  /** `run` and those under it, as far as each passes `belongs`. */
  function family(run: Run, belongs: (child: Run) => boolean): Run[] {
    const found = new Set([run]);
    for (const { runId } of found) {
      for (const child of children.get(runId) ?? []) if (belongs(child)) found.add(child);
    }
    return [...found];
  }

  function withSteps(run: Run): LastRun {
    const all = family(run, isStep);
    return {
      run,
      reads: all.flatMap(({ inputs }) => inputs),
      writes: all.flatMap(({ outputs }) => outputs),
      problems: [...new Set(all.flatMap(({ problems }) => problems))].sort(),
      unendedSteps: all.flatMap(({ step = "", state }, at) => (at > 0 && state === "RUNNING" ? [step] : [])),
    };
  }

  if (only && isStep(only.lastRun)) throw new Error(`"${only.name}" is a step, which is checked as a part of its job`);
  const started = only && new Set(family(only.lastRun, () => true).map(({ job }) => keyOf(job)));
  return graph
    .jobs()
    .filter((job) => !isStep(job.lastRun) && (started?.has(keyOf(job)) ?? true))
    .map(({ lastRun }) => withSteps(lastRun));
}
