import { BoundedTrie } from "@lineage/bounded-trie";
import type { LineageStore, MetricResults, Problem } from "@lineage/core";
import { checkBoolean, checkObject, checkString } from "./check.js";
import { namespaceFromEnv } from "./config/run-from-env.js";
import { toRunReport } from "./run-report.js";
import { OpenRun } from "./open-run.js";
import { checkTime, type SendOptions } from "./options.js";
import { checkJob, deriveRunId } from "./references.js";
import type { RunReference } from "./types.js";
import { unrecorded } from "./unrecorded.js";

/** How a stored run is sent. */
export interface StoredRunOptions extends SendOptions {
  /** The state of the run. The default is `COMPLETE`. */
  eventType?: "RUNNING" | "COMPLETE" | "FAIL" | "ABORT";
  /** When the run began. Calls with the same job, id and time describe the same run. The default is now. */
  startTime?: Date;
  /** Why the run failed. It is cut to 2,000 characters. */
  errorMessage?: string;
  /** `false` leaves START out, as when an earlier call sent it. The default is `true`. */
  start?: boolean;
  /** With `listTables`, the most files to list. The default is 100. */
  bound?: number;
  /** Leaves out the datasets that only failed or running attempts touched. The default is `false`. */
  committedOnly?: boolean;
}

const EVENT_TYPES = ["RUNNING", "COMPLETE", "FAIL", "ABORT"];

const NOTHING_STORED: Problem = {
  code: "openlineage-nothing-stored",
  message: "A stored run has no names: it touched nothing, its id is wrong, or the store has dropped it.",
};

async function read(source: LineageStore | MetricResults, id: string): Promise<MetricResults> {
  if ("queryMetrics" in source) return source;
  if (typeof source.read !== "function") throw new TypeError("source must be a LineageStore or a MetricsSnapshot");
  const stored = await unrecorded(() => source.read(id));
  const { queryMetrics } = Object(stored) as Partial<MetricResults>;
  if (typeof queryMetrics !== "function") throw new TypeError("store.read must give a MetricsSnapshot");
  return stored;
}

/**
 * Tells a catalog of a run whose workers stored what they touched: START, then its state. Fulfils once that is sent or
 * given up, with the run as the catalog knows it, and whether every event arrived. Trouble with the catalog is a problem,
 * never an error.
 *
 * @param source - The store, or the snapshot that was read from it.
 * @param id - The run's id in the store: any string. The catalog gets a UUIDv7 that is made from it.
 * @throws `TypeError` or `RangeError` for a bad option, or the store's own error, as a rejection. Nothing is sent then.
 */
export async function sendStoredRun(
  source: LineageStore | MetricResults,
  id: string,
  options: StoredRunOptions,
): Promise<RunReference & { sent: boolean }> {
  checkObject(source, "source");
  checkString(id, "id");
  checkObject(options, "options");
  const { eventType = "COMPLETE", startTime = new Date(), errorMessage, steps, listTables = false } = options;
  if (!EVENT_TYPES.includes(eventType)) throw new RangeError(`eventType must be one of ${EVENT_TYPES.join(", ")}`);
  if (checkTime(startTime, "startTime").getTime() < 0) throw new RangeError("startTime must not be before 1970");
  if (errorMessage !== undefined) checkString(errorMessage, "errorMessage");
  checkBoolean(listTables, "listTables");
  const committedOnly = checkBoolean(options.committedOnly ?? false, "committedOnly");
  const { bound } = new BoundedTrie({ bound: options.bound });

  const job = checkJob(options.job, "job", namespaceFromEnv());
  const run = new OpenRun(options, deriveRunId(startTime.getTime(), [job.namespace, job.name, id]));
  const ended = eventType !== "RUNNING";
  const report = toRunReport(await read(source, id), { ended, steps, listTables, bound, committedOnly });
  if (!report.steps.length && ended) run.reportProblem({ ...NOTHING_STORED });

  run.start(startTime, report);
  const sent = await run.end(eventType, () => report, errorMessage);
  const { runId, parent } = run;
  return { job, runId, ...(parent && { parent }), sent };
}
