import type { Network } from "./network.js";
import { type Ancestry, type Repeat, repeatOf } from "./repeats.js";
import { locationOf } from "./short-name.js";
import { SIDES_OF, trace, viewsNextTo } from "./trace.js";
import type { Dataset, Direction, EarlierDataset, Job, JobDataset } from "./types.js";

/** A dataset in a tree, with the jobs next to it. */
export interface DatasetBranch {
  /** Under a job, it is as that job touched it. */
  dataset: Dataset | JobDataset | EarlierDataset;
  jobs: JobBranch[];
  /** Upstream, the tables of this view. Downstream, the views on this table. */
  views: DatasetBranch[];
  repeat?: Repeat;
  /** Whether the depth hides its jobs. */
  isCut?: boolean;
}

/** A job in a tree, with the datasets on its far side. */
export interface JobBranch {
  job: Job;
  /** The job's own dataset by which it is here: the one above it, one around that, one in it, or an alias. */
  via: JobDataset | EarlierDataset;
  datasets: DatasetBranch[];
  repeat?: Repeat;
}

interface Pending {
  branch: DatasetBranch;
  above?: Ancestry;
}

function leaf(dataset: Dataset): DatasetBranch {
  return { dataset, jobs: [], views: [] };
}

/** A walk as a tree, with the edges of earlier runs. It grows a level at a time, so each job is opened where it is nearest. */
export function treeOf(network: Network, start: Dataset, direction: Direction, depth: number): DatasetBranch {
  const layer = network.withEarlier;
  const { near, far } = SIDES_OF[direction];
  // One level more tells whether the depth hides anything.
  const { links } = trace(layer, start, direction, depth + 1);

  const opened = new Set<unknown>();
  function open(place: Ancestry): Repeat | undefined {
    if (opened.has(place.subject)) return repeatOf(place);
    opened.add(place.subject);
    return undefined;
  }

  function jobBranch(job: Job, viaLocation: string, above: Ancestry, nextLevel: Pending[]): JobBranch {
    const place = { subject: job, above };
    const edges = layer.edgesOf(job, far);
    const repeat = edges.length > 0 ? open(place) : undefined;
    const datasets = repeat ? [] : edges.map(leaf);
    for (const branch of datasets) nextLevel.push({ branch, above: place });
    const via = layer.edgesOf(job, near).find((dataset) => locationOf(dataset) === viaLocation) as JobBranch["via"];
    return { job, via, datasets, repeat };
  }

  const root = leaf(start);
  let pending: Pending[] = [{ branch: root }];
  for (let level = 0; pending.length > 0; level++) {
    const nextLevel: Pending[] = [];
    for (const { branch, above } of pending) {
      const location = locationOf(branch.dataset);
      const place = { subject: location, above };
      const nearby = [...(links.get(location) ?? [])];
      const views = viewsNextTo(layer, location, direction).flatMap((next) => layer.byLocation.get(next) ?? []);
      if (nearby.length + views.length === 0) continue;
      branch.repeat = open(place);
      if (branch.repeat) continue;

      branch.views = views.map(leaf);
      for (const view of branch.views) pending.push({ branch: view, above: place });
      branch.isCut = level === depth && nearby.length > 0;
      if (!branch.isCut) branch.jobs = nearby.map(([job, via]) => jobBranch(job, via, place, nextLevel));
    }
    pending = nextLevel;
  }
  return root;
}
