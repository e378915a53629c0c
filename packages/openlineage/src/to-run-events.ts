import type { LineageReport } from "@lineage/core";
import { checkObject, checkString } from "./check.js";
import { v7 as uuidv7 } from "uuid";
import { checkTime, type RunOptions, toSettings } from "./options.js";
import { describe } from "./steps.js";
import type { RunEvent } from "./types.js";

/** The state of a run that events describe. */
export interface RunEventOptions extends RunOptions {
  /** The default is `COMPLETE`. */
  eventType?: RunEvent["eventType"];
  /** The run's UUID. The default is a new UUIDv7. */
  runId?: string;
  /** The default is now. */
  eventTime?: Date;
  /** Why the run failed. It is cut to 2,000 characters. */
  errorMessage?: string;
}

const EVENT_TYPES = ["START", "RUNNING", "COMPLETE", "ABORT", "FAIL", "OTHER"];

/**
 * Describes one state of a run, and sends nothing. That takes one event, unless `limits` splits it: then the first of
 * a `START`, or the last of any other type, has that type, and the rest are `RUNNING`. With `steps`, each step's run is
 * described in the same state. Send them in order. Given `runId` and `eventTime`, equal arguments give equal events.
 *
 * @throws `TypeError` or `RangeError` for a bad option. An entry with no usable name is a problem, not an error.
 */
export function toRunEvents(report: LineageReport, options: RunEventOptions): RunEvent[] {
  checkObject(report, "report");
  if (![report.sources, report.sinks, report.problems].every(Array.isArray)) {
    throw new TypeError("report must be what Lineage.report returns");
  }
  checkObject(options, "options");
  const { eventType = "COMPLETE", runId = uuidv7(), eventTime = new Date(), errorMessage } = options;
  if (!EVENT_TYPES.includes(eventType)) throw new RangeError(`eventType must be one of ${EVENT_TYPES.join(", ")}`);
  checkTime(eventTime, "eventTime");
  if (errorMessage !== undefined) checkString(errorMessage, "errorMessage");

  const { job, parent, onProblem } = options;
  const run = toSettings(options, { job, runId, parent, onProblem });
  const { own, steps } = describe(run, { eventType, eventTime, errorMessage }, report);
  const children = [...steps.values()].flat();
  return eventType === "START" ? [...own, ...children] : [...children, ...own];
}
