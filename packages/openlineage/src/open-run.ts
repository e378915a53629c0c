import { type LineageEntry, type LineageReport, Metrics, type Problem } from "@lineage/core";
import { checkFunction, checkInteger, checkItems, checkObject } from "./check.js";
import { fromUri } from "@lineage/datasets";
import { formatFqn, type Fqn } from "@lineage/fqn";
import { v7 as uuidv7 } from "uuid";
import { namespaceFromEnv, parentFromEnv } from "./config/run-from-env.js";
import { configuredTransport } from "./config/transport-from-env.js";
import { type Batches, Delivery, DELIVERY_CODES } from "./delivery.js";
import type { RunState } from "./events.js";
import { type DeclaredDatasets, type RunSettings, type SendOptions, toSettings } from "./options.js";
import { checkJob, checkReference } from "./references.js";
import type { RunReport } from "./run-report.js";
import { describe, type Description, type Hints } from "./steps.js";
import { destinationsOf } from "./transports/composite.js";
import { isDisabled, MAX_DELAY_MS, type Transport } from "./transports/transport.js";
import type { Dataset, OpenLineageName, RunEvent, RunReference } from "./types.js";
import { unrecorded } from "./unrecorded.js";

/** How a run is opened. */
export interface OpenRunOptions extends Omit<SendOptions, "listTables"> {
  /** `false` leaves START out. Datasets go in START. */
  start?: boolean | DeclaredDatasets;
  /** A file that gets every event, beside the destinations that the environment names. */
  localFile?: string;
}

/** Gives what the run has touched by now. */
export type Lookup = () => RunReport;

const NOTHING: LineageReport = { sources: [], sinks: [], steps: [], problems: [] };

const EMPTIED: Problem = {
  code: "openlineage-event-emptied",
  message: "An OpenLineage event was emptied: it outgrew limits.bytes, or its names could not be read.",
};

function checkDataset(value: unknown, argument: string): LineageEntry {
  try {
    const fqn = typeof value === "string" ? fromUri(value) : (value as Fqn);
    return { name: formatFqn(fqn), truncated: false, fqn };
  } catch (cause) {
    throw new RangeError(`${argument} must be the location of a dataset, or what fromUri returns`, { cause });
  }
}

function checkDeclared(start: unknown): Hints["declared"] {
  if (typeof start === "boolean") return undefined;
  const { inputs = [], outputs = [] } = checkObject(start, "start");
  return {
    sources: checkItems(inputs, "start.inputs", checkDataset),
    sinks: checkItems(outputs, "start.outputs", checkDataset),
  };
}

function checkTransport(transport: Transport): void {
  const { send } = checkObject(transport, "transport");
  if (typeof send !== "function") throw new TypeError("transport must have a send method");
}

/** A step's START, made from a later event of it. Columns and counts are left to that one. */
function asStart(event: RunEvent): RunEvent {
  function bare({ namespace, name, facets: { lineage_rollup } = {} }: Dataset): Dataset {
    return { namespace, name, ...(lineage_rollup && { facets: { lineage_rollup } }) };
  }
  return { ...event, eventType: "START", inputs: event.inputs.map(bare), outputs: event.outputs.map(bare) };
}

/** A run from its START to its end. Trouble with a catalog is a problem, so no method rejects. */
export class OpenRun implements RunReference {
  readonly job: OpenLineageName;
  readonly runId: string;
  readonly parent: RunReference | undefined;
  /** Tells `onProblem`, and puts the code in every event that is built from now on. It never throws. */
  readonly reportProblem: (problem: Problem) => void;

  readonly #settings: RunSettings;
  readonly #sendsStart: boolean;
  readonly #declared: Hints["declared"];
  /** Each destination, with the steps whose START it has been sent. */
  readonly #destinations: { delivery: Delivery; startedSteps: Set<string> }[];
  readonly #ownCodes = new Set<string>();

  /** @throws `TypeError` or `RangeError` for a bad option. */
  constructor(options: OpenRunOptions, runId: string, onProblem = options.onProblem ?? Metrics.reportProblem) {
    const { transport, localFile, start = true, waitMs = 10_000 } = options;
    checkFunction(onProblem, "onProblem");
    if (transport !== undefined) checkTransport(transport);
    checkInteger(waitMs, "waitMs", 1, MAX_DELAY_MS);
    this.#sendsStart = start !== false;
    this.#declared = checkDeclared(start);

    const report = (problem: Problem) => {
      try {
        onProblem(problem);
      } catch {
        // A strict onProblem has been told. A catalog must still not fail the job, or replace the job's own error.
      }
    };
    this.reportProblem = (problem) => {
      this.#ownCodes.add(problem.code);
      report(problem);
    };

    const job = checkJob(options.job, "job", namespaceFromEnv());
    const readsParent = options.parent === undefined && !isDisabled();
    const parent = readsParent ? parentFromEnv(this.reportProblem) : (options.parent ?? undefined);
    this.#settings = toSettings(options, { job, runId, parent, onProblem: report });
    this.job = { ...job };
    this.runId = runId;
    this.parent = parent && checkReference(parent, "parent");

    const chosen = () => transport ?? unrecorded(() => configuredTransport(this.reportProblem, localFile));
    this.#destinations = (isDisabled() ? [] : destinationsOf(chosen())).map((each) => ({
      delivery: new Delivery(each, waitMs, report),
      startedSteps: new Set(),
    }));
  }

  /** Whether each step is sent as a run of its own. */
  get hasSteps(): boolean {
    return this.#settings.steps;
  }

  /**
   * Queues START. `known` is what a run that is already over has touched. Its end will repeat that, so START takes only
   * as much as fits one event.
   *
   * @throws `RangeError` if no event of this run fits the limits.
   */
  start(eventTime = new Date(), known?: LineageReport): void {
    // The end meets the same names again, and reports them.
    const settings = known ? { ...this.#settings, onProblem: () => undefined } : this.#settings;
    const { own } = this.#describe(settings, { eventType: "START", eventTime }, known ?? NOTHING);
    const batches = [own.slice(0, 1), known ? [] : own.slice(1)].map(this.#beforeEnd);
    if (this.#sendsStart) for (const { delivery } of this.#destinations) delivery.open(batches);
  }

  /** Sends RUNNING. Calls that pile up share one event, and one after the end does nothing. */
  async flush(lookup: Lookup): Promise<void> {
    const flushes = this.#destinations.map(({ delivery, startedSteps }) =>
      delivery.flush(() => {
        const description = this.#describeSafely({ eventType: "RUNNING", eventTime: new Date() }, lookup);
        return this.#toBatches(description, startedSteps).map(this.#beforeEnd);
      }),
    );
    await Promise.all(flushes);
  }

  /** Sends the last events. Fulfils once they are sent or given up, with whether every event of the run arrived. */
  async end(eventType: RunEvent["eventType"], lookup: Lookup, errorMessage?: string): Promise<boolean> {
    const description = this.#describeSafely({ eventType, eventTime: new Date(), errorMessage }, lookup);
    const closings = this.#destinations.map(({ delivery, startedSteps }) =>
      delivery.close(this.#toBatches(description, startedSteps)),
    );
    return (await Promise.all(closings)).every(Boolean);
  }

  /**
   * The events that may go out before a run's end. In Marquez an empty side erases the job's edges on that side, and a
   * streaming job never gets them back. `streaming` and `start: false` are there to keep them.
   */
  readonly #beforeEnd = (events: RunEvent[]): RunEvent[] => {
    const keepsEdges = this.#settings.streaming || !this.#sendsStart;
    return keepsEdges ? events.filter(({ inputs, outputs }) => inputs.length > 0 && outputs.length > 0) : events;
  };

  #describe(settings: RunSettings, state: RunState, report: RunReport): Description {
    const problems = [
      ...report.problems.filter(({ code }) => !DELIVERY_CODES.includes(code)),
      ...Array.from(this.#ownCodes, (code) => ({ step: "", code })),
    ];
    const hints = {
      openSteps: this.#destinations.flatMap(({ startedSteps }) => [...startedSteps]),
      // Only a run that completed is sure to have touched all that it ever does.
      declared: state.eventType === "COMPLETE" ? undefined : this.#declared,
    };
    return describe(settings, state, { ...report, problems }, hints);
  }

  #describeSafely(state: RunState, lookup: Lookup): Description {
    try {
      return this.#describe(this.#settings, state, lookup());
    } catch {
      this.#settings.onProblem({ ...EMPTIED });
      // The run and its steps must still end in the catalog.
      const bare = { ...this.#settings, limits: { ...this.#settings.limits, bytes: Infinity } };
      const problems = [{ step: "", code: EMPTIED.code }];
      return this.#describe(bare, { ...state, errorMessage: undefined }, { ...NOTHING, problems });
    }
  }

  /** New steps start, then come all pieces but each run's last, then the steps' last, and then the job's. */
  #toBatches({ own, steps }: Description, startedSteps: Set<string>): Batches {
    const starts: RunEvent[] = [];
    for (const [step, [first]] of steps) {
      if (first && this.#sendsStart && !startedSteps.has(step)) starts.push(asStart(first));
      startedSteps.add(step);
    }
    const children = [...steps.values()];
    const pieces = [own, ...children].flatMap((events) => events.slice(0, -1));
    const lastOfSteps = children.flatMap((events) => events.slice(-1));
    return [this.#beforeEnd(starts), pieces, lastOfSteps, own.slice(-1)];
  }
}

/**
 * Opens a new run, and queues its START.
 *
 * @throws `TypeError` or `RangeError` for a bad option.
 */
export function startRun(options: OpenRunOptions, onProblem = options.onProblem): OpenRun {
  const run = new OpenRun(options, uuidv7(), onProblem);
  run.start();
  return run;
}
