import { bareName, keyOf } from "../datasets.js";
import type { LineageGraph } from "../graph.js";
import type { Name } from "../short-name.js";
import { type LockFolders, updated } from "./entries.js";
import { breachesOf, doubtsAbout, type Finding, SIDES } from "./findings.js";
import { type Lock, type LockedJob, lockOf } from "./format.js";
import { type LastRun, lastRuns } from "./last-runs.js";

/** An entry that an update put in the lock, or took out. */
export interface LockChange {
  /** Which of the two. */
  change: "added" | "removed";
  /** The job's list that has changed. */
  kind: "reads" | "writes";
  /** The entry. */
  dataset: string;
}

/** What the lock says of one job's last run. */
export interface LockResult extends Name {
  /** The run that was checked. */
  runId: string;
  /** Why it does not pass. With none, it does. */
  findings: Finding[];
  /** After an update. */
  changes?: LockChange[];
}

/** Which jobs to check, and whether to change the lock. */
export interface LockOptions {
  /** The absolute path of the lock's folder, and then those above it to which an entry may lead up with `../`. */
  folders: LockFolders;
  /** Keeps to this job and those that its last run started. */
  only?: Name | undefined;
  /** Gives a lock that allows what the runs touched. */
  update?: boolean | undefined;
  /** With `update`, drops no entry. */
  add?: boolean | undefined;
}

/** The outcome of `checkLock`. The check has passed if no result has a finding, and no job is absent. */
export interface LockReport {
  /** One for each job that was checked, sorted. */
  results: LockResult[];
  /** The lock's jobs that were due to be checked, and have no run. */
  absent: Name[];
  /** The lock, sorted, with the changes of an update. */
  lock: Lock;
}

/** A lock's jobs, by `keyOf`. */
type LockedJobs = Map<string, LockedJob>;

function checkRun(last: LastRun, jobs: LockedJobs, { folders }: LockOptions): LockResult {
  const { job, runId } = last.run;
  const locked = jobs.get(keyOf(job));
  return { ...job, runId, findings: [...doubtsAbout(last, locked), ...breachesOf(last, locked, folders)] };
}

function without(entries: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return entries.filter((entry) => !excluded.has(entry));
}

/** Brings the job's part of `jobs` up to date. */
function lockRun(last: LastRun, jobs: LockedJobs, { folders, add = false }: LockOptions): LockResult {
  const { job, runId } = last.run;
  const findings = doubtsAbout(last, jobs.get(keyOf(job)));
  // A service may not yet have been asked for all that it does.
  const keepAll = add || findings.length > 0 || (last.isService && last.run.state !== "COMPLETE");
  const before = jobs.get(keyOf(job)) ?? { ...job, reads: [], writes: [] };
  const after = { ...before };
  for (const kind of SIDES) after[kind] = updated(before[kind], last[kind], folders, keepAll);
  jobs.set(keyOf(job), after);
  const changes = SIDES.flatMap((kind) => [
    ...without(before[kind], after[kind]).map((dataset): LockChange => ({ change: "removed", kind, dataset })),
    ...without(after[kind], before[kind]).map((dataset): LockChange => ({ change: "added", kind, dataset })),
  ]);
  return { ...job, runId, findings, changes };
}

/**
 * Holds each job's last run to a lock, as `lineage check` does. It does not change `lock`.
 *
 * @throws `Error` if there is no run to check.
 */
export function checkLock(graph: LineageGraph, lock: Lock, options: LockOptions): LockReport {
  const { only, update } = options;
  const runs = lastRuns(graph, only);
  if (runs.length === 0) throw new Error("the events have no runs");
  const jobs: LockedJobs = new Map(lock.jobs.map((job) => [keyOf(job), job]));
  const results = runs.map((last) => (update ? lockRun(last, jobs, options) : checkRun(last, jobs, options)));

  // A job that did not run, perhaps because the script before it failed, must not pass by its absence.
  const checked = new Set(results.map(keyOf));
  const due = only || update ? [] : lock.jobs;
  const absent = due.filter((locked) => !checked.has(keyOf(locked))).map(bareName);
  return { results, absent, lock: lockOf(jobs.values()) };
}
