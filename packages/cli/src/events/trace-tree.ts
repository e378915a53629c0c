import type { Dataset, Direction, Job } from "@lineage/graph";
import type { Branch } from "../branches.js";
import { type DatasetBranch, type JobBranch, locationOf, onlyInText, timeText } from "../graph-internals.js";
import { nameOf } from "./choose.js";
import {
  aliasNote,
  earlierNote,
  type JobNamer,
  jobText,
  note,
  repeatNote,
  type TreeText,
  viewNote,
} from "./tree-text.js";

/** Says why a job's edge may not be a lasting one. A service has no other runs than those that have not completed. */
function edgeNote(edge: DatasetBranch["dataset"], job: Job): string {
  if ("lastSeen" in edge) return earlierNote(edge.lastSeen);
  if (!("state" in edge) || edge.state === "COMPLETE" || (job.service && edge.state !== "FAIL")) return "";
  return note(onlyInText(edge.state));
}

export function toBranches(tree: DatasetBranch, direction: Direction, nameOfJob: JobNamer): TreeText {
  let isCut = false;

  /** Below the root, the line of a writer tells when a dataset was written, unless its last run has not done so. */
  function writtenNote(branch: DatasetBranch, above: Job | undefined): string {
    const { lastWritten } = branch.dataset;
    if (lastWritten === undefined) return "";
    const writers = direction === "upstream" ? branch.jobs.map(({ job }) => job) : [above ?? []].flat();
    const isNews = branch === tree || writers.some(({ lastRun }) => lastRun.start > lastWritten);
    return isNews ? `  last written ${timeText(lastWritten)}` : "";
  }

  function ofJob({ job, via, datasets, repeat }: JobBranch, from: Dataset): Branch {
    const through = locationOf(via) === locationOf(from) ? "" : `  via ${nameOf(via)}`;
    const text = jobText(job, nameOfJob(job), through + edgeNote(via, job), repeat);
    return { text, branches: datasets.map((branch) => ofDataset(branch, job)) };
  }

  function ofDataset(branch: DatasetBranch, above?: Job): Branch {
    const { dataset, jobs, views, repeat } = branch;
    if (branch.isCut) isCut = true;
    const notes = [
      viewNote(dataset),
      aliasNote(dataset),
      writtenNote(branch, above),
      above ? edgeNote(dataset, above) : "",
      repeatNote(repeat),
      branch.isCut ? "  …" : "",
    ];
    const branches = [...jobs.map((job) => ofJob(job, dataset)), ...views.map((view) => ofDataset(view))];
    return { text: nameOf(dataset) + notes.join(""), branches };
  }

  const root = ofDataset(tree);
  return { root, isCut };
}
