import { type Details, readDetails } from "./facets/details.js";
import { countOf, fieldsOf, isName, listOf, nameOf, timeOf } from "./facets/values.js";
import { UNKNOWN_SUBJECT } from "./problems.js";
import { hasRollupFacet, type Name } from "./short-name.js";
import type { Dataset, ProblemSubject, Run, RunOutput } from "./types.js";

const EVENT_TYPES = ["START", "RUNNING", "COMPLETE", "ABORT", "FAIL", "OTHER"] as const;

/** What the graph needs of a run event. */
export interface RunEvent {
  type: (typeof EVENT_TYPES)[number];
  time: number;
  runId: string;
  parentRunId: string | undefined;
  step: string | undefined;
  job: Name;
  inputs: Dataset[];
  outputs: RunOutput[];
  problems: string[];
  subjects: ProblemSubject[];
  attempts: Attempts | undefined;
  /** Whether the job says that it runs until it is stopped. */
  isService: boolean;
  details: Details | undefined;
}

export type Attempts = Pick<Run, "lastAttempt"> & { attempts: number; failures: number };

/** The problem of a run with a dataset that has no name, or a list that is no list. */
const UNREADABLE = "unreadable-event";

/** The items that pass `test`. If any does not, the run gets a problem, so that it never passes for complete. */
function itemsOf<T>(list: unknown, test: (item: unknown) => item is T, problems: string[]): T[] {
  if (list === undefined || list === null) return [];
  const items = Array.isArray(list) ? list.filter(test) : [];
  if (!Array.isArray(list) || items.length < list.length) problems.push(UNREADABLE);
  return items;
}

function toDataset(dataset: Name & { facets?: unknown }): Dataset {
  const { namespace, name } = nameOf(dataset);
  return { namespace, name, rolledUp: hasRollupFacet(dataset) };
}

function toOutput(dataset: Name & { facets?: unknown; outputFacets?: unknown }): RunOutput {
  // Airflow has sent it among the dataset's own facets.
  const statistics = fieldsOf(dataset.outputFacets).outputStatistics ?? fieldsOf(dataset.facets).outputStatistics;
  if (!statistics) return toDataset(dataset);
  const rowCount = countOf(fieldsOf(statistics).rowCount);
  const size = countOf(fieldsOf(statistics).size);
  return { ...toDataset(dataset), ...(rowCount !== undefined && { rowCount }), ...(size !== undefined && { size }) };
}

/** A subject that cannot be read becomes `*`, so that accepting the others does not accept it. */
function subjectsOf(list: unknown): ProblemSubject[] {
  return listOf(list).flatMap((item) => {
    const { code, subject } = fieldsOf(item);
    return typeof code === "string" ? [{ code, subject: typeof subject === "string" ? subject : UNKNOWN_SUBJECT }] : [];
  });
}

function attemptsOf(stepFacet: unknown): Attempts | undefined {
  const facet = fieldsOf(stepFacet);
  const attempts = countOf(facet.attempts);
  if (attempts === undefined) return undefined;
  const counts = { attempts, failures: countOf(facet.failures) ?? 0 };
  const { time: timeText, outcome } = fieldsOf(facet.lastAttempt);
  const time = timeOf(timeText);
  if (Number.isNaN(time) || (outcome !== "COMPLETE" && outcome !== "FAIL")) return counts;
  return { ...counts, lastAttempt: { time: new Date(time).toISOString(), outcome } };
}

function refuse(cause: string): never {
  throw new TypeError(`not an OpenLineage run event: ${cause}`);
}

export function readEvent(event: unknown): RunEvent {
  const { eventType, eventTime, run, job, inputs, outputs } = fieldsOf(event);
  const { runId, facets } = fieldsOf(run);
  if (typeof runId !== "string" || runId === "") refuse("it has no run.runId");
  if (!isName(job)) refuse("it has no job.namespace or job.name");
  const time = timeOf(eventTime);
  if (Number.isNaN(time)) refuse("its eventTime is no ISO 8601 time");
  const type = EVENT_TYPES.find((known) => known === (eventType ?? "OTHER"));
  if (!type) refuse(`its eventType is none of ${EVENT_TYPES.join(", ")}`);

  const { parent, lineage_problems: problemsFacet, lineage_step: stepFacet } = fieldsOf(facets);
  const { jobType, lineage } = fieldsOf(fieldsOf(job).facets);
  const { processingType } = fieldsOf(jobType);
  const parentRunId = fieldsOf(fieldsOf(parent).run).runId;
  const step = fieldsOf(stepFacet).name;
  const faults: string[] = [];
  const codes = itemsOf(fieldsOf(problemsFacet).codes, (code) => typeof code === "string", faults);
  const read = itemsOf(inputs, isName, faults);
  const written = itemsOf(outputs, isName, faults);
  return {
    type,
    time,
    // A UUID is the same in either case.
    runId: runId.toLowerCase(),
    parentRunId: typeof parentRunId === "string" ? parentRunId.toLowerCase() : undefined,
    step: typeof step === "string" ? step : undefined,
    job: { namespace: job.namespace, name: job.name },
    inputs: read.map(toDataset),
    outputs: written.map(toOutput),
    details: readDetails(read, written, lineage, () => faults.push(UNREADABLE)),
    problems: codes.concat(faults),
    subjects: subjectsOf(fieldsOf(problemsFacet).subjects),
    attempts: attemptsOf(stepFacet),
    isService: processingType === "SERVICE" || processingType === "STREAMING",
  };
}
