import { mayHideName } from "@lineage/facts";
import { Containment } from "./containment.js";
import type { Network } from "./network.js";
import { locationOf, type Name } from "./short-name.js";
import type { Caveats, Dataset, Direction, Job, Run } from "./types.js";
import { type Reached, walk } from "./walk.js";

/** The side by which a walk enters a job, and the one by which it leaves. */
export const SIDES_OF = {
  upstream: { near: "outputs", far: "inputs" },
  downstream: { near: "inputs", far: "outputs" },
} as const;

/** Walks from a dataset through at most `depth` jobs. Datasets are given by their locations. */
export function trace(network: Network, start: Name, direction: Direction, depth: number): Reached<string, Job> {
  const { near, far } = SIDES_OF[direction];
  return walk<string, Job>([locationOf(start)], depth, {
    overlapping: (location) => network.containment.overlapping(location),
    jobsOf: (location) => network.jobsWith[near].get(location) ?? [],
    datasetsOf: (job) => job[far].map(locationOf),
  });
}

export function caveatsOf(network: Network, start: Name, direction: Direction, runsOf: (job: Job) => Run[]): Caveats {
  const { jobs, datasets } = trace(network, start, direction, Infinity);
  const others = network.jobs.filter((job) => !jobs.has(job));
  const touchedBy = (job: Job) => runsOf(job).flatMap((run) => run[SIDES_OF[direction].near]);

  // The graph lacks the folders that only earlier runs named, so containment is worked out again with those.
  const onTheWay = [locationOf(start), ...datasets];
  const known = new Map<string, Dataset>(network.byLocation);
  for (const dataset of others.flatMap(touchedBy)) {
    if (dataset.rolledUp || !known.has(locationOf(dataset))) known.set(locationOf(dataset), dataset);
  }
  const containment = new Containment([...known.values()]);
  const places = new Set(onTheWay.flatMap((location) => containment.overlapping(location)));

  const isDoubtful = ({ problems }: Job) => problems.some(mayHideName);
  return {
    incomplete: [...jobs].filter(isDoubtful),
    mayBelong: others.filter(isDoubtful),
    earlier: others.filter((job) => touchedBy(job).some((dataset) => places.has(locationOf(dataset)))),
  };
}
