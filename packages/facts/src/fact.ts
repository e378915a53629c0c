import type { Fqn } from "@lineage/fqn";

/** What a problem is about, such as the package behind `uncaptured-driver`. */
export interface SubjectFact {
  /** Tells it from other facts. */
  readonly kind: "subject";
  /** The problem's code. It is `*` where a step had too many codes to tell. */
  readonly code: string;
  /** A package, a program, a function or a server. It is `*` where there were too many to list. */
  readonly subject: string;
}

/** That a dataset is no plain table. */
export interface TypeFact {
  /** Tells it from other facts. */
  readonly kind: "type";
  /** The dataset. */
  readonly dataset: Fqn;
  /** What it is. */
  readonly type: "view" | "materialized-view" | "foreign-table";
}

/** That a view stands directly on a table, or on another view. */
export interface ViewFact {
  /** Tells it from other facts. */
  readonly kind: "view";
  /** The view. */
  readonly view: Fqn;
  /** What its definition names. */
  readonly table: Fqn;
}

/** What a run did to a table itself. One that was first `made` and last `dropped` is scratch. */
export interface LifeFact {
  /** A table that is renamed is `dropped` under its old name. */
  readonly kind: "made" | "dropped";
  /** The table. */
  readonly dataset: Fqn;
  /** When, in whole microseconds since 1970. Facts are a set, so this is all that orders them. */
  readonly at: number;
  /** Whether it may have been so already, as with `IF NOT EXISTS` and `IF EXISTS`. */
  readonly isUnsure?: boolean | undefined;
}

/** That a dataset has a column. */
export interface FieldFact {
  /** Tells it from other facts. */
  readonly kind: "field";
  /** The dataset. */
  readonly dataset: Fqn;
  /** The column's name. */
  readonly column: string;
  /** Its place among the columns, by which they are sorted. */
  readonly position: number;
  /** Its type, as the store spells it. */
  readonly type?: string | undefined;
}

/** One end of a flow: a column, any column of a dataset, or the job's own code. */
export type FlowEnd = { readonly dataset: Fqn; readonly column?: string | undefined } | "job";

/** That data goes from one column to another. A dataset that is in no flow passes everything on through the job's code. */
export interface FlowFact {
  /** Tells it from other facts. */
  readonly kind: "flow";
  /** Where the data comes from. */
  readonly from: FlowEnd;
  /** Where it goes. */
  readonly to: FlowEnd;
  /** A source that `steers` chooses a value, one that `filters` chooses rows, and with `may` nothing is certain. */
  readonly how: "copied" | "computed" | "aggregated" | "steers" | "filters" | "may";
}

/** That a step had too many facts of one kind to keep, so those that are left are not all. */
export interface OverflowFact {
  /** Tells it from other facts. */
  readonly kind: "overflow";
  /** The kind of which some are missing. */
  readonly of: "view" | "flow";
}

/** Something that is known of a run besides the names of its datasets. Later releases add kinds. */
export type Fact = SubjectFact | TypeFact | ViewFact | LifeFact | FieldFact | FlowFact | OverflowFact;

/** A fact, with the step that recorded it. */
export interface StepFact {
  /** The step's full name. */
  readonly step: string;
  /** What it recorded. */
  readonly fact: Fact;
}
