// The words that a tree of datasets and a tree of columns share.
import type { Dataset, Job, Name } from "@lineage/graph";
import type { Branch } from "../branches.js";
import {
  attemptsText,
  doubtsOf,
  problemText,
  type Repeat,
  signOf,
  startText,
  STATES,
  timeText,
} from "../graph-internals.js";
import { nameOf } from "./choose.js";

/** The lines of a tree. `isCut` tells whether its depth hid anything. */
export interface TreeText {
  root: Branch;
  isCut: boolean;
}

export type JobNamer = (job: Name) => string;

const REPEATS: Record<Repeat, string> = { cycle: "cycle", elsewhere: "shown elsewhere" };

export function note(text: string | undefined): string {
  return text ? `  (${text})` : "";
}

export function repeatNote(repeat: Repeat | undefined): string {
  return note(repeat && REPEATS[repeat]);
}

export function earlierNote(lastSeen: string | undefined): string {
  return note(lastSeen && `only in an earlier run, last seen ${timeText(lastSeen)}`);
}

export function viewNote(dataset: Dataset): string {
  return note(dataset.type?.replace("-", " "));
}

/** Spark names a table by its path, and the table's own name is the one that people know. */
export function aliasNote({ aliases = [] }: Dataset): string {
  return note(aliases.length > 0 ? `also ${aliases.map(nameOf).join(", ")}` : undefined);
}

/**
 * A job's line. How its last run went is said once, where the job is no repeat.
 *
 * @param edge - What is said of the edge above it.
 */
export function jobText(job: Job, name: string, edge: string, repeat: Repeat | undefined): string {
  const sign = signOf(job.lastRun);
  const { word } = STATES[job.lastRun.state];
  if (repeat) return `${sign} ${name}${edge}${repeatNote(repeat)}`;
  const doubts = doubtsOf(job).map(problemText);
  const problems = doubts.length > 0 ? `may be incomplete: ${doubts.join(", ")}` : undefined;
  return `${sign} ${name}  ${word}, ${startText(job.lastRun)}${edge}${note(attemptsText(job.lastRun))}${note(problems)}`;
}
