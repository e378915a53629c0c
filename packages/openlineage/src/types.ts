import type { Fqn } from "@lineage/fqn";

/** How OpenLineage names a job or a dataset. */
export interface OpenLineageName {
  /** Where it lives: a job's scheduler or team, or a dataset's store. */
  namespace: string;
  /** What it is called there. */
  name: string;
}

/** One run of a job. */
export interface RunReference {
  /** The job. */
  job: OpenLineageName;
  /** The run's UUID. */
  runId: string;
  /** The run that started this one, if there is one. It gives a child its root, and the full name of its parent. */
  parent?: RunReference;
  /** The run at the top, where that is not the last of the chain of `parent`s. */
  root?: RunReference;
}

/** A piece of metadata on a run, a job or a dataset. */
export interface Facet {
  /** A URI for the software that made it. */
  _producer: string;
  /** A URI for its shape. */
  _schemaURL: string;
  /** The fields of this kind of facet. */
  [field: string]: unknown;
}

/** An input or output of a run. */
export interface Dataset extends OpenLineageName {
  /** Holds `lineage_rollup` if the dataset stands for everything under its name, and what is known of its columns. */
  facets?: Record<string, Facet>;
  /** Holds `outputStatistics` if it is known how much was written to an output. */
  outputFacets?: Record<string, Facet>;
}

/** How much one step wrote to one dataset. What is not known is left out. */
export interface OutputStatistics {
  /** The step's full name. */
  step: string;
  /** The output. */
  dataset: Fqn;
  /** The rows that were inserted, changed or deleted, or the messages that were sent. */
  rowCount?: number;
  /** The size of a local file, in bytes. */
  size?: number;
}

/** How the attempts at one step have gone so far. */
export interface StepAttempts {
  attempts: number;
  failures: number;
  /** The one that ended last, with the time of its end in ISO 8601. */
  lastAttempt: { time: string; outcome: "COMPLETE" | "FAIL" };
}

/** An OpenLineage 2-0-2 run event. It is plain JSON. */
export interface RunEvent {
  /** The state of the run. */
  eventType: "START" | "RUNNING" | "COMPLETE" | "ABORT" | "FAIL" | "OTHER";
  /** When the run was in that state, in ISO 8601. */
  eventTime: string;
  /** A URI for the software that made the event. */
  producer: string;
  /** The URL of the event's schema. */
  schemaURL: string;
  /** The run. */
  run: { runId: string; facets?: Record<string, Facet> };
  /** The job. */
  job: OpenLineageName & { facets?: Record<string, Facet> };
  /** What the run read. A catalog takes each input to feed each output. */
  inputs: Dataset[];
  /** What the run wrote. */
  outputs: Dataset[];
}
