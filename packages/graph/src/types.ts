import type { Name } from "./short-name.js";

/** How a run ended, or `RUNNING` if no event says that it did. */
export type RunState = "RUNNING" | "COMPLETE" | "FAIL" | "ABORT";

/** A table, topic, file or folder. */
export interface Dataset extends Name {
  /** Whether it stands for things under its name that were too many to list. */
  readonly rolledUp: boolean;
}

/** A dataset that a job reads or writes. */
export interface JobDataset extends Dataset {
  /** `COMPLETE` if the job's latest completed run touched it. Otherwise, the state of the later run that did. */
  readonly state: RunState;
}

/** One run of a job: all of its events together. */
export interface Run {
  /** The id in its events. */
  readonly runId: string;
  /** The job that it is a run of. */
  readonly job: Name;
  /** The id of the run that started it. */
  readonly parentRunId?: string;
  /** Where the run is one step of its parent, the name of that step. */
  readonly step?: string;
  /** How it ended. */
  readonly state: RunState;
  /** The time of its first event, in ISO 8601 and UTC. */
  readonly start: string;
  /** Absent until it ends, and where the end is all that is known. */
  readonly durationMs?: number;
  /** What it read, sorted. */
  readonly inputs: readonly Dataset[];
  /** What it wrote, sorted. */
  readonly outputs: readonly Dataset[];
  /** The codes of its problems, sorted. With any, its datasets may be incomplete. */
  readonly problems: readonly string[];
}

/** A job, with the datasets of its latest completed run and of any run since. */
export interface Job extends Name {
  /** What it reads, sorted. */
  readonly inputs: readonly JobDataset[];
  /** What it writes, sorted. */
  readonly outputs: readonly JobDataset[];
  /** The problems of those runs and of the runs that started them, sorted. */
  readonly problems: readonly string[];
  /** The run that started last. */
  readonly lastRun: Run;
}

/** A part of the graph. */
export interface Subgraph {
  /** Its jobs. */
  jobs: Job[];
  /** Its datasets. */
  datasets: Dataset[];
}

/** Which way a question looks from a dataset. */
export type Direction = "upstream" | "downstream";

/** Why an answer may be incomplete. With every list empty, nothing is known to be missing from it. */
export interface Caveats {
  /** The jobs in the answer that have a problem which may hide a name. */
  incomplete: Job[];
  /** The other jobs that have such a problem, and so may belong in the answer. */
  mayBelong: Job[];
  /** The jobs that were left out, since only an earlier run of theirs touched a dataset on the way. */
  earlier: Job[];
}
