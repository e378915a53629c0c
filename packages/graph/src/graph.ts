import { caveatsOf } from "./caveats.js";
import { columnsOf } from "./columns/schemas.js";
import { traceColumn } from "./columns/tree.js";
import { compareText, keyOf } from "./datasets.js";
import { readEvent } from "./event.js";
import { isName } from "./facets/values.js";
import { type DatasetOptions, findDatasets, type FindOptions } from "./find.js";
import { History } from "./history.js";
import { toNetworkData } from "./network-data.js";
import { indexNetwork, type Network } from "./network.js";
import { locationOf, type Name } from "./short-name.js";
import { statusOf } from "./status.js";
import { subgraphFrom } from "./trace.js";
import type { Caveats, Column, ColumnTrace, Dataset, Direction, Job, Run, Status, Subgraph } from "./types.js";

/** What a graph remembers. */
export interface LineageGraphOptions {
  /** How many of each job's newest runs `runs` gives. The default is 20, and `Infinity` keeps all. */
  runsPerJob?: number;
}

/** How far a query goes. */
export interface WalkOptions {
  /** The most jobs to pass through. The default is no limit. */
  depth?: number;
}

function checkCount(value: number, name: string): void {
  const isWhole = Number.isInteger(value) || value === Infinity;
  if (!isWhole || value < 0) throw new RangeError(`${name} must be a whole number of at least 0, or Infinity`);
}

function checkName(value: unknown, name: string): void {
  if (!isName(value)) throw new TypeError(`${name} must be an object with a namespace and a name`);
}

function checkText(value: unknown, name: string): void {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
}

function checkDirection(value: unknown): void {
  if (value !== "upstream" && value !== "downstream")
    throw new TypeError('direction must be "upstream" or "downstream"');
}

/** For the queries that are not public. Only the class can reach its network, so it sets this. */
export let networkOf: (graph: LineageGraph) => Network;

/** The jobs and datasets in OpenLineage run events. Its memory follows their number, not that of the events. */
export class LineageGraph {
  readonly #histories = new Map<string, History>();
  readonly #runsPerJob: number;
  #built: Network | undefined;

  static {
    networkOf = (graph) => graph.#network;
  }

  constructor({ runsPerJob = 20 }: LineageGraphOptions = {}) {
    checkCount(runsPerJob, "runsPerJob");
    this.#runsPerJob = runsPerJob;
  }

  /**
   * Takes in a run event from any producer. Events may come in any order, and more than once.
   *
   * @throws `TypeError` for anything else, such as a dataset event. The graph is then as it was.
   */
  add(event: unknown): this {
    const read = readEvent(event);
    const key = keyOf(read.job);
    const history = this.#histories.get(key) ?? new History(read.job, this.#runsPerJob);
    this.#histories.set(key, history);
    history.add(read);
    this.#built = undefined;
    return this;
  }

  /** Every job, sorted. */
  jobs(): Job[] {
    return [...this.#network.jobs];
  }

  /** Every dataset that a job reads or writes, sorted. */
  datasets({ earlier }: DatasetOptions = {}): Dataset[] {
    const network = this.#network;
    return [...(earlier ? network.withEarlier : network).datasets];
  }

  /** The runs of one job, or of all, newest first. */
  runs(job?: Name): Run[] {
    if (job !== undefined) checkName(job, "job");
    const histories = job ? [this.#histories.get(keyOf(job)) ?? []].flat() : [...this.#histories.values()];
    const runs = histories.flatMap((history) => history.newest(this.#runsPerJob));
    return runs.sort((a, b) => compareText(b.start, a.start) || compareText(b.runId, a.runId));
  }

  /**
   * What a person may have meant by a short name, a path or any ending, such as `sales.orders`. A whole name gives its
   * dataset alone, and a location inside a dataset gives that dataset.
   */
  find(text: string, options: FindOptions = {}): Dataset[] {
    checkText(text, "text");
    return findDatasets(this.#network, text, options);
  }

  /** The datasets that hold this one, nearest first, as a folder or a rolled-up schema does. */
  containers(dataset: Name): Dataset[] {
    checkName(dataset, "dataset");
    return this.#network.containment.around(locationOf(dataset));
  }

  /** The jobs and datasets that lead to a dataset, nearest first. It is not in the answer itself. */
  upstream(dataset: Name, options: WalkOptions = {}): Subgraph {
    return this.#walk(dataset, "upstream", options);
  }

  /** The jobs and datasets that a dataset leads to, nearest first. It is not in the answer itself. */
  downstream(dataset: Name, options: WalkOptions = {}): Subgraph {
    return this.#walk(dataset, "downstream", options);
  }

  /** Why the answer of `upstream` or `downstream` for a dataset may be incomplete. */
  caveats(dataset: Name, direction: Direction): Caveats {
    checkName(dataset, "dataset");
    checkDirection(direction);
    return caveatsOf(this.#network, dataset, direction);
  }

  /** The columns that events name for a dataset, in their order. A job that only reads it may name only those it uses. */
  columns(dataset: Name): Column[] {
    checkName(dataset, "dataset");
    return columnsOf(this.#network, dataset);
  }

  /** The columns that one is made from, or that are made from it. What has no known columns passes everything on. */
  traceColumn(dataset: Name, column: string, direction: Direction, options: WalkOptions = {}): ColumnTrace {
    const { depth = Infinity } = options;
    checkName(dataset, "dataset");
    checkText(column, "column");
    checkDirection(direction);
    checkCount(depth, "depth");
    return traceColumn(this.#network, dataset, column, direction, depth);
  }

  /** The jobs that failed or are still running, and the datasets that are stale. */
  status(): Status {
    return statusOf(this.#network, this.#histories);
  }

  get #network(): Network {
    this.#built ??= indexNetwork(toNetworkData([...this.#histories.values()]));
    return this.#built;
  }

  #walk(dataset: Name, direction: Direction, { depth = Infinity }: WalkOptions): Subgraph {
    checkName(dataset, "dataset");
    checkCount(depth, "depth");
    return subgraphFrom(this.#network, dataset, direction, depth);
  }
}
