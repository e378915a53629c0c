import { mayHideName } from "@lineage/facts";
import { traceColumn } from "./columns/tree.js";
import type { Network } from "./network.js";
import { mayHide } from "./problem-reach.js";
import { type Problem, problemsOf } from "./problems.js";
import { locationOf, type Name } from "./short-name.js";
import { trace } from "./trace.js";
import type { Caveats, Direction, Job } from "./types.js";

const VERBS = { upstream: "wrote", downstream: "read" };

/** The words of the command and of the page. */
export const CAVEAT_TEXT = {
  noJob: (direction: Direction) => `no job's recent runs ${VERBS[direction]} it`,
  earlier: (direction: Direction) => `left out, since only an earlier run ${VERBS[direction]} a dataset on the way`,
  mayBelong: "these jobs may belong here too, since a problem may hide a name",
};

/** The problems because of which a job's datasets may be incomplete. */
export function doubtsOf(job: Job): Problem[] {
  return problemsOf(job).filter(({ code }) => mayHideName(code));
}

/** The jobs that are not in an answer, and whose problem may hide one of its datasets. */
function jobsThatMayBelong(network: Network, jobs: ReadonlySet<Job>, start: Name, locations: readonly string[]): Job[] {
  const reached = [locationOf(start), ...locations].flatMap(
    (location) => network.withEarlier.byLocation.get(location) ?? [],
  );
  const datasets = [start, ...reached, ...reached.flatMap(({ aliases = [] }) => aliases)];
  // A problem hides datasets by their store, so one dataset of each namespace stands for the rest.
  const samples = [...new Map(datasets.map((dataset) => [dataset.namespace, dataset])).values()];
  const bearsOnAnswer = (job: Job) => doubtsOf(job).some((problem) => samples.some(mayHide(problem, job)));
  const found = network.jobs.filter((job) => !jobs.has(job) && bearsOnAnswer(job));
  // Each step has the problems of its job, which would be named once for each.
  const runIds = new Set(found.map(({ lastRun }) => lastRun.runId));
  return found.filter(({ lastRun }) => lastRun.step === undefined || !runIds.has(lastRun.parentRunId ?? ""));
}

export function caveatsOf(network: Network, start: Name, direction: Direction): Caveats {
  const latest = trace(network, start, direction, Infinity);
  const all = trace(network.withEarlier, start, direction, Infinity);
  return {
    incomplete: [...all.jobs].filter((job) => doubtsOf(job).length > 0),
    mayBelong: jobsThatMayBelong(network, all.jobs, start, [...all.datasets]),
    earlier: network.jobs.filter((job) => all.jobs.has(job) && !latest.jobs.has(job)),
  };
}

/** The same for the trace of a column, which leaves out no earlier run. */
export function columnCaveatsOf(network: Network, start: Name, column: string, direction: Direction): Caveats {
  const { jobs, columns } = traceColumn(network, start, column, direction, Infinity);
  return {
    incomplete: jobs.filter((job) => doubtsOf(job).length > 0),
    mayBelong: jobsThatMayBelong(network, new Set(jobs), start, columns.map(locationOf)),
    earlier: [],
  };
}
