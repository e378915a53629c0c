import { checkObject } from "./check.js";
import type { Facet, RunEvent, RunReference, StepAttempts } from "./types.js";

/**
 * DataHub takes the last part of a producer's path for the engine of a parent run, so it ends in the engine's name. The
 * project owns no address, and `.invalid` is reserved for one that leads nowhere.
 */
export const PRODUCER = "https://lineage.invalid/nodejs";
export const SPEC_URL = "https://openlineage.io/spec/2-0-2/OpenLineage.json";

// Catalogs store this, so a change of a facet's shape needs a new number.
const OWN_FACETS = "urn:lineage:openlineage:facets:1-0-0";
const STANDARD_FACETS = "https://openlineage.io/spec/facets";

/** An error's text can be a whole response or query, and must not push the last event of a run over a limit. */
const MAX_MESSAGE_LENGTH = 2000;

/** @param file - The schema's file, where that is not named after the type. */
export function standardFacet(producer: string, type: string, version: string, fields: object, file = type): Facet {
  return { _producer: producer, _schemaURL: `${STANDARD_FACETS}/${version}/${file}.json#/$defs/${type}`, ...fields };
}

function own(producer: string, type: string, fields: object): Facet {
  return { _producer: producer, _schemaURL: `${OWN_FACETS}:${type}`, ...fields };
}

/** A run in the shape that the `parent` facet and `OPENLINEAGE_CONTEXT` share. */
export function toLink({ job, runId }: RunReference): object {
  return { run: { runId }, job };
}

export function parentFacet(producer: string, parent: RunReference, root: RunReference): Facet {
  return standardFacet(producer, "ParentRunFacet", "1-2-0", { ...toLink(parent), root: toLink(root) });
}

export function engineFacet(producer: string): Facet {
  return standardFacet(producer, "ProcessingEngineRunFacet", "1-1-1", {
    name: "nodejs",
    version: process.versions.node,
  });
}

export function jobTypeFacet(producer: string, streaming: boolean, jobType: "JOB" | "STEP"): Facet {
  const processingType = streaming ? "STREAMING" : "BATCH";
  return standardFacet(producer, "JobTypeJobFacet", "2-0-4", { processingType, integration: "NODEJS", jobType });
}

export function errorMessageFacet(producer: string, text: string): Facet {
  const message =
    text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH - 1).replace(/\p{Cs}$/u, "")}…` : text;
  return standardFacet(producer, "ErrorMessageRunFacet", "1-0-1", { message, programmingLanguage: "JavaScript" });
}

export function rollupFacet(producer: string): Facet {
  return own(producer, "LineageRollupDatasetFacet", { rolledUp: true });
}

export function stepFacet(producer: string, name: string, attempts: StepAttempts | undefined): Facet {
  return own(producer, "LineageStepRunFacet", { name, ...attempts });
}

/** What one problem is about. */
export interface Subject {
  code: string;
  subject: string;
}

/** The event with these codes added to its `lineage_problems` facet. The event itself is not changed. */
export function withProblems(event: RunEvent, added: readonly string[], subjects: readonly Subject[] = []): RunEvent {
  if (!added.length) return event;
  const before = event.run.facets?.lineage_problems;
  const codes = [...new Set([...((before?.codes ?? []) as string[]), ...added])].sort();
  const fields = { ...before, codes, ...(subjects.length > 0 && { subjects }) };
  const facets = { ...event.run.facets, lineage_problems: own(event.producer, "LineageProblemsRunFacet", fields) };
  return { ...event, run: { ...event.run, facets } };
}

/** A copy of a user's facets, each with the two fields that the schema requires. */
export function checkFacets(facets: unknown, argument: "runFacets" | "jobFacets", producer: string) {
  const _schemaURL = `${SPEC_URL}#/$defs/${argument === "runFacets" ? "RunFacet" : "JobFacet"}`;
  const entries = Object.entries(checkObject(facets, argument)).map(([key, facet]): [string, Facet] => {
    const where = `${argument}.${key}`;
    if (key.startsWith("lineage_")) throw new RangeError(`${where}: keys that start with lineage_ are reserved`);
    checkObject(facet, where);
    try {
      return [key, { _producer: producer, _schemaURL, ...(JSON.parse(JSON.stringify(facet)) as object) }];
    } catch (cause) {
      throw new TypeError(`${where} must be plain JSON`, { cause });
    }
  });
  return Object.fromEntries(entries);
}
