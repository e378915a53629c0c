import type { Sign } from "./icons.js";

/** A job or a dataset, with all that its card says. */
export interface Figure {
  /** Stands for it in the page's address: `job=shop/load`. */
  address: string;
  /** Its whole name, as the command prints it. */
  label: string;
  kind: "job" | "dataset";
  /** Its icon: the kind of store, or the state of the last run. */
  sign: Sign;
  /** Beside the icon: the store, or the state. */
  heading: string;
  /** The last part of its name. */
  title: string;
  /** Where it is, nearest first, or when it last ran. */
  notes: string[];
  /** The folder, schema or namespace under which the overview lists it. */
  place: string;
  isRolledUp: boolean;
  isStale: boolean;
  hasProblems: boolean;
  /** What it is to the selection. */
  role?: "selected" | "upstream" | "downstream";
  /** In the trace of a column: whether it only may hold that column. */
  isUncertain?: boolean;
  /** A line that belongs to this picture alone, such as the columns that were traced to it. */
  remark?: string;
  /** How many of its neighbours in the answer are not drawn. */
  leftOut?: number;
}

export type LinkKind = "flow" | "unfinished" | "contains" | "view" | "earlier" | "may";

export interface Link {
  from: Figure;
  to: Figure;
  kind: LinkKind;
  /** For an edge of an earlier run, when that was, in ISO 8601. */
  lastSeen?: string;
}

/** What is to be drawn, before it is laid out. */
export interface Picture {
  figures: Figure[];
  links: Link[];
}
