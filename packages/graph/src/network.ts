import type { Flow } from "./columns/flows.js";
import type { Schema } from "./columns/schemas.js";
import { Containment } from "./containment.js";
import { append, type Datasets, type Side, SIDES, sortedValues } from "./datasets.js";
import { locationOf } from "./short-name.js";
import type { Dataset, Direction, EarlierDataset, Job, JobDataset } from "./types.js";

/** A job, with what its runs say of columns. */
export interface JobData {
  job: Job;
  flows: Flow[];
  schemas: Schema[];
}

/** The graph as it stands after some events, as plain JSON. Any of its jobs make a graph too. */
export interface NetworkData {
  jobs: JobData[];
}

/** One choice of the jobs' edges, arranged for walks. */
export interface Layer {
  datasets: Dataset[];
  byLocation: Datasets;
  /** By a dataset's location, the jobs that have it among their inputs, and among their outputs. */
  jobsWith: Record<Side, Map<string, Job[]>>;
  /** By location, the tables of a view, and the views on a table. */
  views: Record<Direction, Map<string, string[]>>;
  containment: Containment;
  edgesOf(job: Job, side: Side): readonly (JobDataset | EarlierDataset)[];
}

/** The graph, arranged for queries. As a layer, it has the edges of each job's latest runs. */
export interface Network extends Layer {
  data: NetworkData;
  jobs: Job[];
  /** With the edges of earlier runs too. A dataset that is in both layers is one object. */
  withEarlier: Layer;
}

/** A job's edge is its dataset, with a key that is the edge's own. */
function datasetOf(edge: JobDataset | EarlierDataset): Dataset {
  const dataset: Dataset & { state?: unknown; lastSeen?: unknown } = { ...edge };
  delete dataset.state;
  delete dataset.lastSeen;
  return dataset;
}

function layerOf(jobs: readonly Job[], edgesOf: Layer["edgesOf"], known?: Datasets): Layer {
  const byLocation: Datasets = new Map(known);
  const jobsWith = { inputs: new Map<string, Job[]>(), outputs: new Map<string, Job[]>() };
  for (const job of jobs) {
    for (const side of SIDES) {
      for (const edge of edgesOf(job, side)) {
        const location = locationOf(edge);
        append(jobsWith[side], location, job);
        if (!byLocation.has(location)) byLocation.set(location, datasetOf(edge));
      }
    }
  }

  const datasets = sortedValues(byLocation);
  const views = { upstream: new Map<string, string[]>(), downstream: new Map<string, string[]>() };
  for (const view of datasets) {
    for (const table of view.tables ?? []) {
      append(views.upstream, locationOf(view), locationOf(table));
      append(views.downstream, locationOf(table), locationOf(view));
    }
  }
  return { datasets, byLocation, jobsWith, views, containment: new Containment(datasets), edgesOf };
}

export function indexNetwork(data: NetworkData): Network {
  const jobs = data.jobs.map(({ job }) => job);
  const latest = layerOf(jobs, (job, side) => job[side]);
  const allEdgesOf = (job: Job, side: Side) => [...job[side], ...(job.earlier?.[side] ?? [])];
  const withEarlier = jobs.some(({ earlier }) => earlier) ? layerOf(jobs, allEdgesOf, latest.byLocation) : latest;
  return { ...latest, data, jobs, withEarlier };
}
