// One step in the graph of columns: from a column, or from a job's code.
import { append } from "../datasets.js";
import type { Network } from "../network.js";
import { locationOf } from "../short-name.js";
import type { Direction, Job } from "../types.js";
import type { ColumnEnd, End, Flow } from "./flows.js";

/** A flow as a walk in one direction meets it. */
export interface Hop extends Omit<Flow, "from" | "to"> {
  job: Job;
  near: End;
  far: End;
}

/** A hop from a column. It is not exact if it starts at a folder around the dataset, say, or at "any column". */
export interface ColumnHop extends Hop {
  isExact: boolean;
}

/**
 * Whether a flow of the column `b` may carry the column `a`. Producers differ in the case of a name, and Spark names a
 * part of a nested column as `address.city`.
 */
function mayBeSame(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return true;
  const [first, second] = [`${a.toLowerCase()}.`, `${b.toLowerCase()}.`];
  return first.startsWith(second) || second.startsWith(first);
}

export class Hops {
  readonly #network: Network;
  readonly #fromDatasets = new Map<string, (Hop & { near: ColumnEnd })[]>();
  readonly #fromCode = new Map<Job, Hop[]>();

  constructor(network: Network, direction: Direction) {
    this.#network = network;
    for (const { job, flows } of network.data.jobs) {
      for (const { from, to, ...rest } of flows) {
        const [near, far] = direction === "downstream" ? [from, to] : [to, from];
        // What only chose the rows of a column is none of its sources.
        if (direction === "upstream" && rest.how === "filters") continue;
        if (near !== "job") append(this.#fromDatasets, locationOf(near), { ...rest, job, near, far });
        else if (rest.how !== "filters") append(this.#fromCode, job, { ...rest, job, near, far });
      }
    }
  }

  fromColumn(start: ColumnEnd): ColumnHop[] {
    const { containment } = this.#network.withEarlier;
    const location = locationOf(start);
    const sameData = new Set(containment.sameAs(location));
    return containment.overlapping(location).flatMap((place) => {
      const hops = (this.#fromDatasets.get(place) ?? []).filter(({ near, how }) => {
        // count(*) reads a table, and none of its columns.
        const usesNoColumn = how === "filters" && near.column === undefined;
        return !usesNoColumn && mayBeSame(start.column, near.column);
      });
      const isSameColumn = ({ column }: ColumnEnd) => column !== undefined && column === start.column;
      return hops.map((hop) => ({ ...hop, isExact: sameData.has(place) && isSameColumn(hop.near) }));
    });
  }

  fromCode(job: Job): readonly Hop[] {
    return this.#fromCode.get(job) ?? [];
  }
}
