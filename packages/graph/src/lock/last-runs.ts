import { append, keyOf } from "../datasets.js";
import type { LineageGraph } from "../graph.js";
import { type Problem, problemsOf, toProblemLists } from "../problems.js";
import type { Name } from "../short-name.js";
import { isFromEarlierRunOf } from "../steps.js";
import type { Dataset, Job, Run } from "../types.js";

/** A job's last run, together with the runs that are its steps. */
export interface LastRun {
  run: Run;
  isService: boolean;
  reads: Dataset[];
  writes: Dataset[];
  problems: Problem[];
  /** The steps with no last event, which is the one that holds their names. */
  unendedSteps: string[];
}

/** The last run of each job. With `only`, of that job and of the jobs that its last run started. */
export function lastRuns(graph: LineageGraph, only: Name | undefined): LastRun[] {
  const jobs = graph.jobs();
  // A graph may be told to give no runs but the last.
  const runs = [...jobs.map(({ lastRun }) => lastRun), ...graph.runs()];
  const byId = new Map(runs.map((run) => [run.runId, run]));
  const children = new Map<string | undefined, Run[]>();
  for (const run of byId.values()) append(children, run.parentRunId, run);

  function isStep(run: Run): boolean {
    if (run.step === undefined) return false;
    return byId.has(run.parentRunId ?? "") || jobs.some((job) => isFromEarlierRunOf(run, job));
  }

  /** `run` and those under it, as far as each passes `belongs`. */
  function family(run: Run, belongs: (child: Run) => boolean): Run[] {
    const found = new Set([run]);
    for (const { runId } of found) {
      for (const child of children.get(runId) ?? []) if (belongs(child)) found.add(child);
    }
    return [...found];
  }

  function withSteps({ lastRun: run, service }: Job): LastRun {
    const all = family(run, isStep);
    return {
      run,
      isService: service === true,
      reads: all.flatMap(({ inputs }) => inputs),
      writes: all.flatMap(({ outputs }) => outputs),
      problems: problemsOf(toProblemLists(all.flatMap(problemsOf))),
      unendedSteps: all.flatMap(({ step = "", state }, at) => (at > 0 && state === "RUNNING" ? [step] : [])),
    };
  }

  const checked = jobs.filter(({ lastRun }) => !isStep(lastRun));
  if (!only) return checked.map(withSteps);

  const named = jobs.find((job) => keyOf(job) === keyOf(only));
  if (!named) throw new Error(`the events have no run of "${only.name}"`);
  if (isStep(named.lastRun)) throw new Error(`"${only.name}" is a step, which is checked as a part of its job`);
  const started = new Set(family(named.lastRun, () => true).map(({ job }) => keyOf(job)));
  return checked.filter((job) => started.has(keyOf(job))).map(withSteps);
}
