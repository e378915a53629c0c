import { append, bareName, keyOf } from "./datasets.js";
import type { History } from "./history.js";
import type { Network } from "./network.js";
import type { RunRecord } from "./run-record.js";
import { locationOf, type Name } from "./short-name.js";
import { isFromEarlierRunOf } from "./steps.js";
import { viewsNextTo, waysOf } from "./trace.js";
import type { Job, Run, StaleDataset, Status } from "./types.js";
import { walk } from "./walk.js";

/** The histories of all jobs, by `keyOf`. */
type Histories = ReadonlyMap<string, History>;

function hasFailed({ lastRun }: Job): boolean {
  return lastRun.state === "FAIL" || lastRun.state === "ABORT";
}

function hasFailedAttempts({ failures = 0 }: Run): boolean {
  return failures > 0;
}

/**
 * The jobs whose last run did not go well, or has not ended. A step that touches nothing sends no event, so one that failed
 * once would stay here for good. It is left out once its job has completed without it, or its service has started again.
 */
function jobsToLookAt({ jobs }: Network): Job[] {
  const wentOn = jobs.filter(({ lastRun, service }) => lastRun.state === "COMPLETE" || service);
  return jobs
    .filter(({ lastRun }) => lastRun.state !== "COMPLETE" || hasFailedAttempts(lastRun))
    .filter(({ lastRun }) => !wentOn.some((parent) => isFromEarlierRunOf(lastRun, parent)));
}

/** A run and its steps all end at one moment, so their times do not tell in which order they touched a dataset. */
function arePartsOfOneRun(a: RunRecord, b: RunRecord): boolean {
  const wholeOf = (run: RunRecord) => (run.step === undefined ? run.runId : (run.parentRunId ?? run.runId));
  return wholeOf(a) === wholeOf(b);
}

/** For each job, the other jobs whose last completed run began before it finished writing one of their inputs. */
function readersBehind(network: Network, histories: Histories): Map<Job, Job[]> {
  const writes = new Map<string, { writer: Job; run: RunRecord }[]>();
  for (const writer of network.jobs) {
    const lastWrites = histories.get(keyOf(writer))?.lastWrites() ?? [];
    for (const [location, run] of lastWrites) append(writes, location, { writer, run });
  }

  const behind = new Map<Job, Job[]>();
  for (const reader of network.jobs) {
    const runs = histories.get(keyOf(reader))?.currentRuns() ?? [];
    const completed = runs.find(({ state }) => state === "COMPLETE");
    if (!completed) continue;
    const places = reader.inputs.flatMap((input) => network.withEarlier.containment.overlapping(locationOf(input)));
    for (const { writer, run } of places.flatMap((place) => writes.get(place) ?? [])) {
      const isNewer = run.end > completed.start && !arePartsOfOneRun(run, completed);
      if (writer !== reader && isNewer) append(behind, writer, reader);
    }
  }
  return behind;
}

/** The locations that some jobs write, and all that is made from those by other jobs and by views. */
function outputsFrom(network: Network, jobs: readonly Job[]): Set<string> {
  // A night with no rows leaves a job with no output, and it is still the writer.
  const outputsOf = (job: Job) => (job.outputs.length > 0 ? job : (job.earlier ?? job)).outputs.map(locationOf);
  const start = jobs.flatMap(outputsOf);
  const reached = walk(start, Infinity, waysOf(network, "downstream"));
  const found = new Set([...start, ...[...reached.jobs].flatMap(outputsOf)]);
  for (const location of found) {
    for (const alias of network.containment.sameAs(location)) found.add(alias);
    for (const view of viewsNextTo(network, location, "downstream")) found.add(view);
  }
  return found;
}

function staleDatasets(network: Network, histories: Histories, failed: ReadonlySet<Job>): StaleDataset[] {
  const behind = readersBehind(network, histories);
  const causes = new Map<string, Name[]>();
  for (const root of network.jobs) {
    const writersOfStale = [...(failed.has(root) ? [root] : []), ...new Set(behind.get(root))];
    for (const location of outputsFrom(network, writersOfStale)) append(causes, location, bareName(root));
  }
  return network.withEarlier.datasets.flatMap((dataset) => {
    const because = causes.get(locationOf(dataset));
    return because ? [{ ...bareName(dataset), because }] : [];
  });
}

export function statusOf(network: Network, histories: Histories): Status {
  const jobs = jobsToLookAt(network);
  const failed = jobs.filter(hasFailed);
  const failedAttempts = jobs.filter((job) => !hasFailed(job) && hasFailedAttempts(job.lastRun));
  return {
    failed,
    running: jobs.filter(({ lastRun }) => lastRun.state === "RUNNING"),
    stale: staleDatasets(network, histories, new Set(failed)),
    ...(failedAttempts.length > 0 && { failedAttempts }),
  };
}
