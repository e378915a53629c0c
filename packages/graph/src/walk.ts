/** The ways on from a dataset and from a job, in one direction. */
export interface Ways<D, J> {
  /** The dataset itself, those that hold it, and those in it. */
  overlapping(dataset: D): readonly D[];
  jobsOf(dataset: D): readonly J[];
  datasetsOf(job: J): readonly D[];
  /** The datasets next to this one with no job between: the views on a table, or the tables of a view. */
  viewsOf?(dataset: D): readonly D[];
}

/** What a walk has reached, nearest first. */
export interface Reached<D, J> {
  jobs: Set<J>;
  datasets: Set<D>;
  /** For each dataset that was left, the jobs next to it, each with the job's own dataset that overlaps it. */
  links: Map<D, Map<J, D>>;
}

/**
 * All that is at most `depth` jobs from `start`. Containment is one hop between two jobs and never two: a reader of
 * `lake/a` depends on a writer of `lake`, but not, by way of `lake`, on a writer of `lake/b`.
 *
 * The page runs this function's text, so it must use nothing outside itself.
 */
export function walk<D, J>(start: readonly D[], depth: number, ways: Ways<D, J>): Reached<D, J> {
  const { jobs, datasets, links }: Reached<D, J> = { jobs: new Set(), datasets: new Set(), links: new Map() };
  const levels = new Map<D, number>();
  function reach(first: D, level: number): void {
    if (levels.has(first)) return;
    levels.set(first, level);
    // No job lies between a view and its tables, so they are at one level.
    const sameLevel = [first];
    for (const dataset of sameLevel) {
      for (const next of ways.viewsOf?.(dataset) ?? []) {
        datasets.add(next);
        if (!levels.has(next)) sameLevel.push(next);
        levels.set(next, levels.get(next) ?? level);
      }
    }
  }

  for (const dataset of start) reach(dataset, 0);
  for (const [from, level] of levels) {
    if (level === depth) break;
    const nearby = new Map<J, D>();
    links.set(from, nearby);
    for (const place of ways.overlapping(from)) {
      for (const job of ways.jobsOf(place)) {
        datasets.add(place);
        if (!nearby.has(job)) nearby.set(job, place);
        if (jobs.has(job)) continue;
        jobs.add(job);
        for (const dataset of ways.datasetsOf(job)) {
          datasets.add(dataset);
          reach(dataset, level + 1);
        }
      }
    }
  }
  return { jobs, datasets, links };
}
