import type { Network } from "./network.js";
import { locationOf } from "./short-name.js";
import { SIDES_OF, trace } from "./trace.js";
import type { Dataset, Direction, Job, JobDataset } from "./types.js";

/** A dataset or a job that is in the tree already has no branches. It is a `cycle` if it is also above itself. */
export type Repeat = "cycle" | "elsewhere";

/** A dataset in a tree, with the jobs next to it. */
export interface DatasetBranch {
  /** Any but the root is as the job above it touched it. */
  dataset: Dataset | JobDataset;
  jobs: JobBranch[];
  repeat?: Repeat;
  /** Whether the depth hides its jobs. */
  isCut?: boolean;
}

/** A job in a tree, with the datasets on its far side. */
export interface JobBranch {
  job: Job;
  /** The job's own dataset by which it is here: the one above it, one around that, or one in it. */
  via: JobDataset;
  datasets: DatasetBranch[];
  repeat?: Repeat;
}

/** A branch's job or location, and those on the way to it from the root. */
interface Ancestry {
  subject: Job | string;
  above?: Ancestry;
}

/** A walk as a tree. It grows a level at a time, so each job is opened where it is nearest. */
export function treeOf(network: Network, start: Dataset, direction: Direction, depth: number): DatasetBranch {
  const { near, far } = SIDES_OF[direction];
  // One level more tells whether the depth hides anything.
  const { links } = trace(network, start, direction, depth + 1);

  const opened = new Set<Job | string>();
  function repeatOf({ subject, above }: Ancestry): Repeat | undefined {
    const isFirst = !opened.has(subject);
    opened.add(subject);
    if (isFirst) return undefined;
    for (let each = above; each; each = each.above) if (each.subject === subject) return "cycle";
    return "elsewhere";
  }

  const root: DatasetBranch = { dataset: start, jobs: [] };
  const queue: { branch: DatasetBranch; level: number; above?: Ancestry }[] = [{ branch: root, level: 0 }];
  for (const { branch, level, above } of queue) {
    const ofDataset = { subject: locationOf(branch.dataset), above };
    const nearby = links.get(ofDataset.subject);
    if (!nearby?.size) continue;
    branch.repeat = repeatOf(ofDataset);
    branch.isCut = !branch.repeat && level === depth;
    if (branch.repeat || branch.isCut) continue;

    for (const [job, place] of nearby) {
      const ofJob = { subject: job, above: ofDataset };
      const repeat = job[far].length > 0 ? repeatOf(ofJob) : undefined;
      const datasets = repeat ? [] : job[far].map((dataset): DatasetBranch => ({ dataset, jobs: [] }));
      const via = job[near].find((dataset) => locationOf(dataset) === place) as JobDataset;
      branch.jobs.push({ job, via, datasets, repeat });
      for (const next of datasets) queue.push({ branch: next, level: level + 1, above: ofJob });
    }
  }
  return root;
}
