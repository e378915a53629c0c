// The Job resource of BigQuery's REST reference (v2), as far as lineage needs it. No SQL is run or parsed.

/** What BigQuery would find on running a query. Tables are written `project.dataset.table`. */
export interface QueryOutcome {
  /** `SELECT` unless given. */
  readonly statementType?: string;
  readonly referencedTables?: readonly string[];
  /** The table that DML or DDL changes. */
  readonly target?: string;
  /** The new name in a rename. */
  readonly renamedTo?: string;
  readonly cacheHit?: boolean;
  /** The statements of a script, each of which is a child job. */
  readonly children?: readonly QueryOutcome[];
  /** How many of them `jobs.list` leaves out. */
  readonly unlisted?: number;
  /** The dataset that a `DROP SCHEMA` drops, as `project.dataset`. */
  readonly targetDataset?: string;
  /** Until its results are asked for a second time, every request about it meets a limit. */
  readonly limited?: boolean;
  /** The job ends with an error. */
  readonly fails?: boolean;
  /** `jobs.query` answers before the job is done. */
  readonly slow?: boolean;
  /** `jobs.insert` starts the job, but answers as it would to a retry. */
  readonly retried?: boolean;
  /** `jobs.get` is refused, or never answered. */
  readonly lookUp?: "refused" | "hangs";
}

export interface Configuration {
  readonly dryRun?: boolean;
  readonly query?: { readonly query?: string; readonly destinationTable?: object };
}

export interface JobReference {
  readonly projectId: string;
  readonly jobId: string;
  readonly location: string;
}

const ANONYMOUS_DATASET = `_${"0123456789abcdef".repeat(3).slice(0, 40)}`;

export const FAILURE = { reason: "invalidQuery", message: "The job failed" };

function table(id: string | undefined): object | undefined {
  if (id === undefined) return undefined;
  const [projectId, datasetId, ...rest] = id.split(".");
  return { projectId, datasetId, tableId: rest.join(".") };
}

/** A job that has ended. */
export function finishedJob(jobReference: JobReference, given: Configuration, outcome: QueryOutcome): object {
  const status = outcome.fails ? { state: "DONE", errorResult: FAILURE, errors: [FAILURE] } : { state: "DONE" };
  if (!given.query) return { jobReference, status, configuration: given, statistics: {} };

  const { children, target, cacheHit = false, statementType = children ? "SCRIPT" : "SELECT" } = outcome;
  const isDdl = /^(?:CREATE|DROP|ALTER)_/.test(statementType);
  const anonymous = `${jobReference.projectId}.${ANONYMOUS_DATASET}.anon${jobReference.jobId.replaceAll("-", "_")}`;
  const filledIn = statementType === "SELECT" ? anonymous : isDdl ? undefined : target;
  const query = {
    statementType,
    cacheHit,
    referencedTables: cacheHit ? undefined : outcome.referencedTables?.map(table),
    ddlTargetTable: isDdl ? table(target) : undefined,
    ddlTargetDataset: table(outcome.targetDataset),
    ddlDestinationTable: table(outcome.renamedTo),
  };
  return {
    jobReference,
    status,
    configuration: { ...given, query: { destinationTable: table(filledIn), ...given.query } },
    statistics: { query, numChildJobs: children && String(children.length) },
  };
}
