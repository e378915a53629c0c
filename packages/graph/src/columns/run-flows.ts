// Makes the flows of a job whole: what its facets leave unsaid may pass through its code.
import { append, bareName, type Datasets, type Side, SIDES } from "../datasets.js";
import type { DatasetDetails } from "../facets/details.js";
import type { RunRecord } from "../run-record.js";
import { locationOf, type Name } from "../short-name.js";
import type { Job } from "../types.js";
import type { ColumnEnd, End, Flow } from "./flows.js";

/** The flows that a run's facets state, and those that are assumed where they state none. */
interface RunFlows {
  stated: Flow[];
  assumed: Flow[];
}

/** A job may have a thousand runs that have not ended, all different. */
const RUNS_COMPARED = 20;

const intoCode = (from: Name): Flow => ({ from: bareName(from), to: "job", how: "may" });
const outOfCode = (to: ColumnEnd): Flow => ({ from: "job", to, how: "may" });

function placeOf(end: End): string {
  return end === "job" ? "" : locationOf(end);
}

function without(datasets: Datasets, ends: readonly End[]): Name[] {
  const named = new Set(ends.map(placeOf));
  return [...datasets].filter(([location]) => !named.has(location)).map(([, dataset]) => bareName(dataset));
}

/** @param undescribed - What the run wrote and no flow leads to. Any input may reach it. */
function withAssumed(run: RunRecord, stated: Flow[], undescribed: readonly ColumnEnd[]): RunFlows {
  const accountedFor = undescribed.length > 0 ? [] : stated.map(({ from }) => from);
  return { stated, assumed: [...without(run.inputs, accountedFor).map(intoCode), ...undescribed.map(outOfCode)] };
}

function fromLineageFacet(run: RunRecord, flows: readonly Flow[]): RunFlows {
  const needsNoJob = ({ from, to }: Flow) => from !== "job" && to !== "job" && !run.outputs.has(placeOf(to));
  const stated = flows.map((flow): Flow => (needsNoJob(flow) ? { ...flow, isView: true } : flow));
  const targets = flows.map(({ to }) => to);
  return withAssumed(run, stated, without(run.outputs, targets));
}

/** `columnLineage` may describe only some outputs, and only some columns of those. */
function fromColumnLineage(run: RunRecord, datasets: readonly DatasetDetails[]): RunFlows {
  const stated = datasets.flatMap(({ columnLineage }) => columnLineage?.flows ?? []);
  const ofOutputs = new Map<string, DatasetDetails[]>();
  for (const details of datasets) if (details.isOutput) append(ofOutputs, locationOf(details.dataset), details);
  const undescribed = [...run.outputs].flatMap(([location, output]): ColumnEnd[] => {
    const own = ofOutputs.get(location) ?? [];
    const described = new Set(own.flatMap(({ columnLineage }) => columnLineage?.described ?? []));
    if (described.size === 0) return [bareName(output)];
    const others = own.flatMap(({ columns }) => columns).filter(({ name }) => !described.has(name));
    return others.map(({ name }) => ({ ...bareName(output), column: name }));
  });
  return withAssumed(run, stated, undescribed);
}

function flowsOfRun(run: RunRecord): RunFlows {
  const flows = run.details.flatMap((details) => details.flows);
  const datasets = run.details.flatMap((details) => details.datasets);
  return flows.length > 0 ? fromLineageFacet(run, flows) : fromColumnLineage(run, datasets);
}

/** Leaves out each run that has the facets and the datasets of a newer one, as most do. */
function distinct(runs: readonly RunRecord[]): RunRecord[] {
  function isSame(a: RunRecord, b: RunRecord): boolean {
    const hasSameKeys = (side: Side) =>
      a[side].size === b[side].size && [...a[side].keys()].every((key) => b[side].has(key));
    const hasSameDetails = a.details.length === b.details.length && a.details.every((each) => b.details.includes(each));
    return hasSameDetails && SIDES.every(hasSameKeys);
  }
  const kept: RunRecord[] = [];
  for (const run of runs) if (!kept.slice(-RUNS_COMPARED).some((newer) => isSame(run, newer))) kept.push(run);
  return kept;
}

/** What an earlier run copied is still where it put it, so its flows stay, marked. Runs are given newest first. */
export function flowsOfJob(job: Job, currentRuns: readonly RunRecord[], earlierRuns: readonly RunRecord[]): Flow[] {
  const flows = new Map<string, Flow>();
  function add(flow: Flow, lastSeen?: string): void {
    const key = JSON.stringify([flow.from, flow.to, flow.how]);
    if (!flows.has(key)) flows.set(key, lastSeen === undefined ? flow : { ...flow, lastSeen });
  }

  const current = new Set(currentRuns);
  const touchedEarlierEdge = (run: RunRecord) =>
    SIDES.some((side) => job.earlier?.[side].some((dataset) => run[side].has(locationOf(dataset))));
  for (const run of distinct([...currentRuns, ...earlierRuns])) {
    const { stated, assumed } = flowsOfRun(run);
    const lastSeen = current.has(run) ? undefined : new Date(run.start).toISOString();
    for (const flow of stated) add(flow, lastSeen);
    // An earlier run that stated nothing, of datasets that the latest describes, would only blur that description.
    if (current.has(run) || touchedEarlierEdge(run)) for (const flow of assumed) add(flow, lastSeen);
  }

  // The edges of a run that failed outlast the run itself.
  const all = [...flows.values()];
  const sources = new Set(all.map(({ from }) => placeOf(from)));
  const targets = new Set(all.map(({ to }) => placeOf(to)));
  const lostInputs = job.inputs.filter((input) => !sources.has(locationOf(input)));
  const lostOutputs = job.outputs.filter((output) => !targets.has(locationOf(output))).map(bareName);
  return [...all, ...lostInputs.map(intoCode), ...lostOutputs.map(outOfCode)];
}
