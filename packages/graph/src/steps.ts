import type { Job, Run } from "./types.js";

/**
 * Whether a step's run is from before the last run of a job that it is a step of. The graph forgets old runs, so that job
 * is told by its name: `load.Write` is a step of `load`.
 */
export function isFromEarlierRunOf({ job, step, start }: Run, parent: Job): boolean {
  if (step === undefined || job.namespace !== parent.namespace) return false;
  return `.${job.name}`.endsWith(`.${parent.name}.${step}`) && parent.lastRun.start > start;
}
