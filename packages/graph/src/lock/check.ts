import { keyOf } from "../datasets.js";
import type { LineageGraph } from "../graph.js";
import type { Name } from "../short-name.js";
import type { Job } from "../types.js";
import { type LockFolders, updated } from "./entries.js";
import { breachesOf, doubtsAbout, type Finding, SIDES } from "./findings.js";
import type { Lock } from "./format.js";
import { type LastRun, lastRuns } from "./last-runs.js";

/** An entry that `--update` put in the lock, or took out. */
interface Change {
  change: "added" | "removed";
  kind: (typeof SIDES)[number];
  dataset: string;
}

/** What the lock says of one job's last run. */
export interface LockResult extends Name {
  runId: string;
  findings: Finding[];
  changes?: Change[];
}

function checkRun(last: LastRun, lock: Lock, folders: LockFolders): LockResult {
  const { job, runId } = last.run;
  const locked = lock.get(keyOf(job));
  return { ...job, runId, findings: [...doubtsAbout(last, locked), ...breachesOf(last, locked, folders)] };
}

function without(entries: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return entries.filter((entry) => !excluded.has(entry));
}

/** Brings the job's part of `lock` up to date. */
function lockRun(last: LastRun, lock: Lock, folders: LockFolders): LockResult {
  const { job, runId } = last.run;
  const findings = doubtsAbout(last, lock.get(keyOf(job)));
  const before = lock.get(keyOf(job)) ?? { ...job, reads: [], writes: [] };
  const after = { ...before };
  for (const kind of SIDES) after[kind] = updated(before[kind], last[kind], folders, findings.length > 0);
  lock.set(keyOf(job), after);
  const changes = SIDES.flatMap((kind) => [
    ...without(before[kind], after[kind]).map((dataset): Change => ({ change: "removed", kind, dataset })),
    ...without(after[kind], before[kind]).map((dataset): Change => ({ change: "added", kind, dataset })),
  ]);
  return { ...job, runId, findings, changes };
}

export interface LockOptions {
  folders: LockFolders;
  /** Keeps to this job and those that its last run started. */
  only?: Job | undefined;
  /** Changes the lock to allow what the runs touched. */
  update?: boolean;
}

/** Holds each job's last run to a lock. `absent` has the lock's jobs that were due to be checked, and have no run. */
export function checkLock(graph: LineageGraph, lock: Lock, { folders, only, update }: LockOptions) {
  const runs = lastRuns(graph, only);
  if (runs.length === 0) throw new Error("the events have no runs");
  const results = runs.map((last) => (update ? lockRun(last, lock, folders) : checkRun(last, lock, folders)));

  // A job that did not run, perhaps because the script before it failed, must not pass by its absence.
  const checked = new Set(results.map(keyOf));
  const due = only || update ? [] : [...lock.values()];
  return { results, absent: due.filter((locked) => !checked.has(keyOf(locked))) };
}
