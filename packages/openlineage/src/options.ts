import { isDate } from "node:util/types";
import { Metrics, type Problem } from "@lineage/core";
import { checkBoolean, checkFunction, checkString } from "./check.js";
import type { DatasetRules } from "@lineage/datasets";
import { compileRules } from "@lineage/datasets/internal";
import type { Fqn } from "@lineage/fqn";
import { checkFacets, engineFacet, jobTypeFacet, PRODUCER } from "./facets.js";
import { checkLimits, type EventLimits } from "./limits.js";
import { checkJob, checkReference, checkRunId } from "./references.js";
import type { Transport } from "./transports/transport.js";
import type { Facet, OpenLineageName, RunReference } from "./types.js";

/** What is the same in every event of a run. */
export interface RunOptions {
  /** The job, under the same name on every run. */
  job: OpenLineageName;
  /** The run that started this one, such as a scheduler's task. */
  parent?: RunReference;
  /** Maps each name to its dataset, for lineage that was recorded without rules, as Beam's is. */
  rules?: DatasetRules;
  /** Splits what would be too large an event into several, which together keep every input-output pair. */
  limits?: EventLimits;
  /** Describes each step as a child run, which has the step's datasets in place of the job. The default is `false`. */
  steps?: boolean;
  /** Marks the job as STREAMING, not BATCH, and sends no event with an empty side but the last. The default is `false`. */
  streaming?: boolean;
  /** Escapes what Marquez refuses in a name, such as the brackets of `postgres://[::1]:5432`. The default is `false`. */
  fitNames?: boolean;
  /** More facets for the run, by key. `_producer` and `_schemaURL` are added where they are missing. */
  runFacets?: Record<string, object>;
  /** More facets for the job, likewise. */
  jobFacets?: Record<string, object>;
  /** The URI of the software that makes the events. DataHub needs it to have a path. */
  producer?: string;
  /** Gets each problem. The default emits one process warning for each code. */
  onProblem?: (problem: Problem) => void;
}

/** How a run is described and sent. */
export interface SendOptions extends Omit<RunOptions, "job" | "parent"> {
  /** The job, under the same name on every run. Its namespace defaults to `OPENLINEAGE_NAMESPACE`, or else `default`. */
  job: { name: string; namespace?: string };
  /** The run that started this one. The default is the one that the environment names; `null` is none. */
  parent?: RunReference | null;
  /** Takes the events to the catalog. The default is `transportFromEnv()`. */
  transport?: Transport;
  /** The longest wait for a catalog that takes no event, at the end and in each flush. The default is 10,000. */
  waitMs?: number;
  /** Lists up to 2,000 tables and topics one by one, while files still roll up at `bound`. The default is `false`. */
  listTables?: boolean;
}

/** What a job is expected to touch: locations, or names as `fromUri` gives them. */
export interface DeclaredDatasets {
  /** What it will read. */
  inputs?: readonly (string | Fqn)[];
  /** What it will write. */
  outputs?: readonly (string | Fqn)[];
}

/** A run's options, checked, and with the defaults filled in. */
export interface RunSettings extends RunReference {
  applyRules: (fqn: Fqn) => Fqn;
  limits: Required<EventLimits>;
  steps: boolean;
  streaming: boolean;
  fitNames: boolean;
  runFacets: Record<string, Facet>;
  jobFacets: Record<string, Facet>;
  producer: string;
  onProblem: (problem: Problem) => void;
}

export function checkTime(value: unknown, argument: string): Date {
  if (!isDate(value) || Number.isNaN(value.getTime())) throw new TypeError(`${argument} must be a valid Date`);
  return value;
}

/** @param run - What its caller has worked out from the options, or in their place. */
export function toSettings(
  options: Omit<RunOptions, "job" | "parent">,
  run: RunReference & Pick<RunOptions, "onProblem">,
): RunSettings {
  const { job, runId, parent, onProblem = Metrics.reportProblem } = run;
  const { rules = {}, limits = {}, steps = false, streaming = false, fitNames = false } = options;
  const { runFacets = {}, jobFacets = {}, producer = PRODUCER } = options;
  checkFunction(onProblem, "onProblem");
  const isUri = /^[!-~]+$/.test(checkString(producer, "producer")) && URL.canParse(producer);
  if (!isUri) throw new RangeError("producer must be a URI");
  return {
    job: checkJob(job, "job"),
    runId: checkRunId(runId, "runId"),
    parent: parent === undefined ? undefined : checkReference(parent, "parent"),
    applyRules: compileRules(rules),
    limits: checkLimits(limits),
    steps: checkBoolean(steps, "steps"),
    streaming: checkBoolean(streaming, "streaming"),
    fitNames: checkBoolean(fitNames, "fitNames"),
    runFacets: { processing_engine: engineFacet(producer), ...checkFacets(runFacets, "runFacets", producer) },
    jobFacets: { jobType: jobTypeFacet(producer, streaming, "JOB"), ...checkFacets(jobFacets, "jobFacets", producer) },
    producer,
    onProblem,
  };
}
