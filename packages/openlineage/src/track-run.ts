import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { BoundedTrie, type BoundedTrieOptions } from "@lineage/bounded-trie";
import { MetricsCollector, type MetricsCollectorOptions, type Problem } from "@lineage/core";
import { checkBoolean, checkFunction, checkObject } from "./check.js";
import { toRunReport } from "./run-report.js";
import { startRun } from "./open-run.js";
import type { DeclaredDatasets, SendOptions } from "./options.js";
import { LISTING_LIMITS } from "./tables.js";
import type { RunReference } from "./types.js";

/** How a run is tracked. `bound`, `capacity` and `onProblem` also set up the run's collector. */
export interface TrackRunOptions extends SendOptions, Pick<MetricsCollectorOptions, "bound" | "capacity"> {
  /**
   * `false` leaves START out. Declared datasets go in START, and stand in for a side that is still empty in any later
   * event but COMPLETE. The default is `true`: a START with no datasets.
   */
  start?: boolean | DeclaredDatasets;
  /** Whether FAIL and ABORT carry the error's message, which can hold secrets. The default is `false`. */
  sendErrorMessage?: boolean;
}

/** A run in progress. It can be the `parent` of another. */
export interface TrackedRun extends RunReference {
  /**
   * Sends all that the run has touched so far as RUNNING, and fulfils once that is sent or given up. It never rejects,
   * and does nothing after the work has ended.
   */
  readonly flush: () => Promise<void>;
}

const UNSCOPED: Problem = {
  code: "unscoped",
  message: "A name was recorded outside any step while a run was tracked, so the run may lack it. Use Metrics.bind.",
};

/** Tells of each name that the thread records outside any step. */
const UNSCOPED_CHANNEL = "lineage:unscoped";

/** Anything can be thrown, even a value whose properties throw. */
function endingOf(error: unknown): { eventType: "FAIL" | "ABORT"; message: string } {
  try {
    const { name, message } = Object(error) as { name?: unknown; message?: unknown };
    const eventType = name === "AbortError" ? "ABORT" : "FAIL";
    return { eventType, message: typeof message === "string" ? message : String(error) };
  } catch {
    return { eventType: "FAIL", message: "The thrown value has no text." };
  }
}

/** A name that was rolled up cannot be listed later, so the collector must keep more than the events will show. */
function limitsForListing(options: BoundedTrieOptions): BoundedTrieOptions {
  const capacity = Math.max(new BoundedTrie(options).capacity, LISTING_LIMITS.capacity);
  return { bound: capacity, capacity };
}

/**
 * Runs `work` as a step of a new collector, and tells a catalog: START, then one COMPLETE, FAIL or ABORT with all that the
 * run touched. Settles as `work` did, once that is sent or given up. Trouble with the catalog, or with its settings in the
 * environment, is a problem, never an error.
 *
 * @throws `TypeError` or `RangeError`, as a rejection and before `work` starts, for a bad option.
 */
export async function trackRun<T>(
  options: TrackRunOptions,
  work: (metrics: MetricsCollector, run: TrackedRun) => T | PromiseLike<T>,
): Promise<T> {
  checkObject(options, "options");
  const { bound, capacity, onProblem, steps, listTables = false, sendErrorMessage = false } = options;
  checkBoolean(listTables, "listTables");
  checkBoolean(sendErrorMessage, "sendErrorMessage");
  checkFunction(work, "work");

  const limits = listTables ? limitsForListing({ bound, capacity }) : { bound, capacity };
  const metrics = new MetricsCollector({ ...limits, onProblem });
  const run = startRun(options, (problem) => metrics.reportProblem(problem));

  let hasUnscopedName = false;
  const noteUnscopedName = () => (hasUnscopedName = true);
  subscribe(UNSCOPED_CHANNEL, noteUnscopedName);
  const soFar = (ended: boolean) => {
    if (hasUnscopedName) run.reportProblem({ ...UNSCOPED });
    hasUnscopedName = false;
    return toRunReport(metrics.results(), { ended, steps, listTables, bound });
  };
  const end = (eventType: "COMPLETE" | "FAIL" | "ABORT", errorMessage?: string) => {
    unsubscribe(UNSCOPED_CHANNEL, noteUnscopedName);
    metrics.close();
    return run.end(eventType, () => soFar(true), errorMessage);
  };

  const { job, runId, parent } = run;
  const tracked: TrackedRun = { job, runId, ...(parent && { parent }), flush: () => run.flush(() => soFar(false)) };
  let result: T;
  try {
    result = await metrics.step(job.name, () => work(metrics, tracked));
  } catch (error) {
    const { eventType, message } = endingOf(error);
    await end(eventType, sendErrorMessage ? message : undefined);
    throw error;
  }
  await end("COMPLETE");
  return result;
}
