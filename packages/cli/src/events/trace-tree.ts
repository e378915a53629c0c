import type { Dataset, Job, JobDataset } from "@lineage/graph";
import {
  type DatasetBranch,
  type JobBranch,
  locationOf,
  onlyInText,
  type Repeat,
  startText,
  STATES,
} from "@lineage/graph/internal";
import type { Branch } from "../branches.js";
import { nameOf } from "./choose.js";

const REPEATS: Record<Repeat, string> = { cycle: "cycle", elsewhere: "shown elsewhere" };

function note(text: string | undefined): string {
  return text ? `  (${text})` : "";
}

function edgeNote(dataset: Dataset | JobDataset): string {
  return "state" in dataset && dataset.state !== "COMPLETE" ? note(onlyInText(dataset.state)) : "";
}

/** The lines of a tree. `isCut` tells whether its depth hid anything. */
export function toBranches(tree: DatasetBranch, nameOfJob: (job: Job) => string): { root: Branch; isCut: boolean } {
  let isCut = false;

  function ofJob({ job, via, datasets, repeat }: JobBranch, from: Dataset): Branch {
    const { sign, word } = STATES[job.lastRun.state];
    const lastRun = repeat ? "" : `  ${word}, ${startText(job.lastRun)}`;
    const through = locationOf(via) === locationOf(from) ? "" : `  via ${nameOf(via)}`;
    const problems = job.problems.length > 0 ? `may be incomplete: ${job.problems.join(", ")}` : undefined;
    const text = `${sign} ${nameOfJob(job)}${lastRun}${through}${edgeNote(via)}${note(repeat ? REPEATS[repeat] : problems)}`;
    return { text, branches: datasets.map(ofDataset) };
  }

  function ofDataset(branch: DatasetBranch): Branch {
    const { dataset, jobs, repeat } = branch;
    if (branch.isCut) isCut = true;
    const text = nameOf(dataset) + edgeNote(dataset) + note(repeat && REPEATS[repeat]) + (branch.isCut ? "  …" : "");
    return { text, branches: jobs.map((job) => ofJob(job, dataset)) };
  }

  const root = ofDataset(tree);
  return { root, isCut };
}
