import type { Job, Run } from "./types.js";

/** The graph forgets old runs, so a step's job is told by its name: `load.Write` is a step of `load`. */
export function isStepOf({ job, step }: Run, parent: Job): boolean {
  if (step === undefined || job.namespace !== parent.namespace) return false;
  return `.${job.name}`.endsWith(`.${parent.name}.${step}`);
}

/** Whether a step's run is from before the last run of a job that it is a step of. */
export function isFromEarlierRunOf(run: Run, parent: Job): boolean {
  return isStepOf(run, parent) && parent.lastRun.start > run.start;
}
