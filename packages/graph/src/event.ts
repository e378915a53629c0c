import { withoutCredentials } from "@lineage/datasets/internal-portable";
import { hasRollupFacet, type Name } from "./short-name.js";
import type { Dataset } from "./types.js";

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
  outputs: Dataset[];
  problems: string[];
}

/** The problem of a run with a dataset that has no name, or a list that is no list. */
const UNREADABLE = "unreadable-event";

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/i;

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

export function isName(value: unknown): value is Name {
  const { namespace, name } = fieldsOf(value);
  return typeof namespace === "string" && typeof name === "string";
}

/** Some producers leave the zone out. Read as local time, their events would sort by where they are read. */
function timeOf(text: unknown): number {
  const match = typeof text === "string" ? ISO_TIME.exec(text) : null;
  if (!match) return NaN;
  const [time, zone] = match;
  return Date.parse(zone ? time : `${time}Z`);
}

/** The items that pass `test`. If any does not, the run gets a problem, so that it never passes for complete. */
function itemsOf<T>(list: unknown, test: (item: unknown) => item is T, problems: string[]): T[] {
  if (list === undefined || list === null) return [];
  const items = Array.isArray(list) ? list.filter(test) : [];
  if (!Array.isArray(list) || items.length < list.length) problems.push(UNREADABLE);
  return items;
}

function toDataset(dataset: Name & { facets?: unknown }): Dataset {
  return { ...withoutCredentials(dataset), rolledUp: hasRollupFacet(dataset) };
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
  const parentRunId = fieldsOf(fieldsOf(parent).run).runId;
  const step = fieldsOf(stepFacet).name;
  const faults: string[] = [];
  const codes = itemsOf(fieldsOf(problemsFacet).codes, (code) => typeof code === "string", faults);
  return {
    type,
    time,
    // A UUID is the same in either case.
    runId: runId.toLowerCase(),
    parentRunId: typeof parentRunId === "string" ? parentRunId.toLowerCase() : undefined,
    step: typeof step === "string" ? step : undefined,
    job: { namespace: job.namespace, name: job.name },
    inputs: itemsOf(inputs, isName, faults).map(toDataset),
    outputs: itemsOf(outputs, isName, faults).map(toDataset),
    problems: codes.concat(faults),
  };
}
