import type { Name } from "./short-name.js";

/** How a run ended, or `RUNNING` if no event says that it did. */
export type RunState = "RUNNING" | "COMPLETE" | "FAIL" | "ABORT";

/** What a dataset is, where it is no plain table or file. */
export type DatasetType = "view" | "materialized-view" | "foreign-table";

/** A table, topic, file or folder. In a run, it has only its name and `rolledUp`. */
export interface Dataset extends Name {
  /** Whether it stands for things under its name that were too many to list. */
  readonly rolledUp: boolean;
  /** Absent for a plain table or file. */
  readonly type?: DatasetType;
  /** What a view stands on directly. It is downstream of them, with no job between. */
  readonly tables?: readonly Name[];
  /** Other names of the same data, such as that of the table which Spark names by its path. */
  readonly aliases?: readonly Name[];
  /** When the newest completed run that wrote it ended, in ISO 8601 and UTC. */
  readonly lastWritten?: string;
}

/** A dataset that a job touched in one of its last 20 runs, and no longer does. */
export interface EarlierDataset extends Dataset {
  /** When the newest run that touched it started, in ISO 8601 and UTC. */
  readonly lastSeen: string;
}

/** A dataset that a run wrote. A count is absent where it is not known. */
export interface RunOutput extends Dataset {
  /** The rows or messages that the run wrote. */
  readonly rowCount?: number;
  /** The bytes that the run wrote. */
  readonly size?: number;
}

/** A difference between a run and the one before it. */
export interface RunChange {
  /** `added` if only this run touched the dataset, and `removed` if only the one before did. */
  readonly change: "added" | "removed";
  /** Whether it was read or written. */
  readonly side: "inputs" | "outputs";
  /** What was touched. */
  readonly dataset: Dataset;
}

/** What a problem is about. */
export interface ProblemSubject {
  /** The problem's code. */
  readonly code: string;
  /** A package, a program, a function or `host:port`. `*` stands for others, which are not known. */
  readonly subject: string;
}

/** One attempt of a step. */
export interface Attempt {
  /** When it ended, in ISO 8601 and UTC. */
  readonly time: string;
  /** How it ended. */
  readonly outcome: "COMPLETE" | "FAIL";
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
  readonly outputs: readonly RunOutput[];
  /** The codes of its problems, sorted. With any, its datasets may be incomplete. */
  readonly problems: readonly string[];
  /** What those problems are about, sorted. Absent if none has a subject. */
  readonly subjects?: readonly ProblemSubject[];
  /** How its datasets differ from those of the job's run before. Absent if they do not. Until it ends, none is `removed`. */
  readonly changes?: readonly RunChange[];
  /** Where the run is a step, how often that was tried. */
  readonly attempts?: number;
  /** How many of those attempts failed. */
  readonly failures?: number;
  /** The attempt that ended last. */
  readonly lastAttempt?: Attempt;
}

/** A job, with the datasets of its latest completed run and of any run since. */
export interface Job extends Name {
  /** What it reads, sorted. */
  readonly inputs: readonly JobDataset[];
  /** What it writes, sorted. */
  readonly outputs: readonly JobDataset[];
  /** The problems of those runs and of the runs that started them, sorted. */
  readonly problems: readonly string[];
  /** What those problems are about, sorted. Absent if none has a subject. */
  readonly subjects?: readonly ProblemSubject[];
  /** The run that started last. */
  readonly lastRun: Run;
  /** What else its last 20 runs touched, as on the night before one with no rows. Absent if nothing. */
  readonly earlier?: { readonly inputs: readonly EarlierDataset[]; readonly outputs: readonly EarlierDataset[] };
  /** Set if its last run goes on until it is stopped, as a server or a stream does, or is a step of such a run. */
  readonly service?: true;
}

/** A part of the graph. */
export interface Subgraph {
  /** Its jobs. */
  jobs: Job[];
  /** Its datasets. */
  datasets: Dataset[];
  /** What a walk also reaches by the edges of earlier runs. Absent if nothing. */
  earlier?: { jobs: Job[]; datasets: Dataset[] };
}

/** Which way a question looks from a dataset. */
export type Direction = "upstream" | "downstream";

/** Why an answer may be incomplete. With every list empty, nothing is known to be missing from it. */
export interface Caveats {
  /** The jobs in the answer that have a problem which may hide a name. */
  incomplete: Job[];
  /** The other jobs whose problem may hide a dataset on the way, and which so may belong in the answer. */
  mayBelong: Job[];
  /** The jobs that only the edges of earlier runs lead to. */
  earlier: Job[];
}

/** A dataset that may not hold what it should. */
export interface StaleDataset extends Name {
  /** The jobs at the root, sorted: each failed, or wrote an input after the job that reads it had begun. */
  because: Name[];
}

/** What needs a look. Each list is sorted. */
export interface Status {
  /** The jobs whose last run failed or was aborted. */
  failed: Job[];
  /** The jobs whose last run has not ended. */
  running: Job[];
  /** What a failed job writes, what is older than an input, and all that is made from those. */
  stale: StaleDataset[];
  /** The steps that are not in `failed`, though some attempts of their last run failed. Absent if none. */
  failedAttempts?: Job[];
}

/** A column of a dataset. */
export interface Column {
  /** Its name. */
  readonly name: string;
  /** Its type, in the store's own words. */
  readonly type?: string;
}

/** A column that a trace has reached. */
export interface TracedColumn extends Name {
  /** Absent for a dataset whose columns are not known. */
  column?: string;
  /** False if every way to it leads through a job's own code, a dataset with no known columns, or an earlier run. */
  certain: boolean;
}

/** Where a column's values come from, or go. It can be too wide, where `certain` is false. */
export interface ColumnTrace {
  /** The columns, nearest first, without the one that was asked about. */
  columns: TracedColumn[];
  /** Every job that uses one of them, if only in a filter. */
  jobs: Job[];
}
