import type { Layer, Network } from "./network.js";
import { locationOf, type Name } from "./short-name.js";
import type { Direction, Job, Subgraph } from "./types.js";
import { type Reached, walk, type Ways } from "./walk.js";

/** The side by which a walk enters a job, and the one by which it leaves. */
export const SIDES_OF = {
  upstream: { near: "outputs", far: "inputs" },
  downstream: { near: "inputs", far: "outputs" },
} as const;

/** Upstream, the tables of a view. Downstream, the views on a table. A rolled-up schema has those of all that is in it. */
export function viewsNextTo(layer: Layer, location: string, direction: Direction): string[] {
  const views = layer.views[direction];
  if (views.size === 0) return [];
  return [...new Set(layer.containment.overlapping(location).flatMap((place) => views.get(place) ?? []))];
}

/** Datasets are given by their locations. */
export function waysOf(layer: Layer, direction: Direction): Ways<string, Job> {
  const { near, far } = SIDES_OF[direction];
  return {
    overlapping: (location) => layer.containment.overlapping(location),
    jobsOf: (location) => layer.jobsWith[near].get(location) ?? [],
    datasetsOf: (job) => layer.edgesOf(job, far).map(locationOf),
    viewsOf: (location) => viewsNextTo(layer, location, direction),
  };
}

/** Walks from a dataset through at most `depth` jobs. */
export function trace(layer: Layer, start: Name, direction: Direction, depth: number): Reached<string, Job> {
  return walk([locationOf(start)], depth, waysOf(layer, direction));
}

/** The answer of `upstream` or `downstream`. */
export function subgraphFrom(network: Network, start: Name, direction: Direction, depth: number): Subgraph {
  function reachedIn(layer: Layer): Subgraph {
    const { jobs, datasets } = trace(layer, start, direction, depth);
    datasets.delete(locationOf(start));
    return { jobs: [...jobs], datasets: [...datasets].flatMap((location) => layer.byLocation.get(location) ?? []) };
  }
  const latest = reachedIn(network);
  const all = reachedIn(network.withEarlier);
  const inLatest = new Set([...latest.jobs, ...latest.datasets]);
  const jobs = all.jobs.filter((job) => !inLatest.has(job));
  const datasets = all.datasets.filter((dataset) => !inLatest.has(dataset));
  return jobs.length + datasets.length > 0 ? { ...latest, earlier: { jobs, datasets } } : latest;
}
