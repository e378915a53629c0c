import type { LineageEntry, Problem } from "@lineage/core";
import type { Fact } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import { nameInEvent, toDatasets, TOO_LONG, UNNAMED } from "./datasets.js";
import { DELIVERY_CODES } from "./delivery.js";
import { errorMessageFacet, parentFacet, SPEC_URL, type Subject, withProblems } from "./facets.js";
import { sizeOf, split } from "./limits.js";
import { fitToMarquez, toStorable } from "./marquez.js";
import type { RunSettings } from "./options.js";
import { asParent, rootOf } from "./references.js";
import { FACET_DROPPED, withStructure } from "./structure/index.js";
import type { OutputStatistics, RunEvent, RunReference } from "./types.js";

/** The state of a run at one moment. */
export interface RunState {
  eventType: RunEvent["eventType"];
  eventTime: Date;
  errorMessage?: string;
}

/** What one run touched, and the codes of its problems. */
export interface Touched {
  sources: readonly LineageEntry[];
  sinks: readonly LineageEntry[];
  codes: readonly string[];
  facts: readonly Fact[];
  statistics?: readonly OutputStatistics[] | undefined;
}

/** The codes that an event can gain after its size was measured. */
const LATER_CODES = [UNNAMED.code, TOO_LONG.code, FACET_DROPPED.code, ...DELIVERY_CODES];

export function isEnd(eventType: RunEvent["eventType"]): boolean {
  return eventType === "COMPLETE" || eventType === "FAIL" || eventType === "ABORT";
}

/** An event with no datasets. */
function toEnvelope(run: RunSettings, { eventType, eventTime, errorMessage }: RunState): RunEvent {
  const { producer, parent, fitNames } = run;
  const fit = (reference: RunReference) => (fitNames ? { ...reference, job: fitToMarquez(reference.job) } : reference);

  const facets = { ...run.runFacets };
  if (parent) facets.parent = parentFacet(producer, fit(asParent(parent)), fit(rootOf(parent)));
  if (errorMessage !== undefined) {
    facets.errorMessage = errorMessageFacet(producer, fitNames ? toStorable(errorMessage) : errorMessage);
  }
  return {
    eventType,
    eventTime: eventTime.toISOString(),
    producer,
    schemaURL: `${SPEC_URL}#/$defs/RunEvent`,
    run: { runId: run.runId, facets },
    job: { ...fit(run).job, facets: run.jobFacets },
    inputs: [],
    outputs: [],
  };
}

/**
 * How many bytes of an event are left for its datasets. The rest of the event is measured at its largest: with the
 * longest type, and with every problem code that it may yet gain. If that takes 1,200 bytes and `limit` is 16,384, the
 * datasets get 15,184.
 */
function bytesForDatasets(envelope: RunEvent, limit: number): number {
  const withLongestType: RunEvent = { ...envelope, eventType: "COMPLETE" };
  const largestEnvelope = withProblems(withLongestType, LATER_CODES);
  const left = limit - sizeOf(largestEnvelope);
  if (left < 0) throw new RangeError("limits.bytes is too small for an event of this job");
  return left;
}

/** The subjects of a run's problems, sorted. If they would crowd out its datasets, the codes stand alone. */
function subjectsOf({ facts }: Touched, bytes: number): Subject[] {
  const texts = new Set(
    facts.filter((fact) => fact.kind === "subject").map(({ code, subject }) => JSON.stringify({ code, subject })),
  );
  const subjects = [...texts].sort().map((text) => JSON.parse(text) as Subject);
  return sizeOf(subjects) <= bytes / 4 ? subjects : [];
}

/** One state of one run: an event, or its pieces in the order in which to send them. */
export function eventsOf(run: RunSettings, state: RunState, touched: Touched): RunEvent[] {
  const { producer, applyRules, fitNames, limits } = run;
  // Such an entry gets the code that events have always had for it, below.
  const known = touched.codes.filter((code) => code !== "not-a-name");
  const envelope = withProblems(toEnvelope(run, state), known, subjectsOf(touched, limits.bytes));
  const bytes = bytesForDatasets(envelope, limits.bytes);

  // The smallest piece holds one input and one output, so each may take half.
  const selection = { producer, applyRules, fitNames, nameLength: limits.nameLength, bytes: bytes / 2 };
  const problems: Problem[] = [];
  const bare = {
    inputs: toDatasets(touched.sources, selection, problems),
    outputs: toDatasets(touched.sinks, selection, problems),
  };
  const { facts, statistics = [] } = touched;
  const nameOf = (fqn: Fqn) => nameInEvent(fqn, run);
  const sides = withStructure(
    bare,
    { producer, facts, statistics, nameOf, isLast: isEnd(state.eventType), bytes },
    problems,
  );
  for (const problem of problems) run.onProblem({ ...problem });
  const codes = problems.map(({ code }) => code);
  const event = withProblems(envelope, codes);

  // A `lineage` facet of the job's own making stays.
  const { lineage } = sides;
  if (lineage) event.job = { ...event.job, facets: { lineage, ...event.job.facets } };
  const pieces = split(sides.inputs, sides.outputs, limits.links, lineage ? bytes - sizeOf({ lineage }) : bytes);
  // START must come before the other pieces, and any other type after them.
  const typedIndex = state.eventType === "START" ? 0 : pieces.length - 1;
  return pieces.map(([inputs, outputs], index) => {
    const eventType = index === typedIndex ? state.eventType : "RUNNING";
    // Copied, so that a caller can add a facet to one event alone.
    return JSON.parse(JSON.stringify({ ...event, eventType, inputs, outputs })) as RunEvent;
  });
}
