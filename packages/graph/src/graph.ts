import { compareText, keyOf } from "./datasets.js";
import { isName, readEvent } from "./event.js";
import { findDatasets } from "./find.js";
import { History } from "./history.js";
import { buildNetwork, type Network } from "./network.js";
import { locationOf, type Name, type NameOptions } from "./short-name.js";
import { caveatsOf, trace } from "./trace.js";
import { type DatasetBranch, treeOf } from "./tree.js";
import type { Caveats, Dataset, Direction, Job, Run, Subgraph } from "./types.js";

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

/** For the `/internal` entry: an answer as a tree. Only the class can reach its network, so it sets this. */
export let traceTree: (graph: LineageGraph, start: Dataset, direction: Direction, depth: number) => DatasetBranch;

/** The jobs and datasets in OpenLineage run events. Its memory follows their number, not that of the events. */
export class LineageGraph {
  readonly #histories = new Map<string, History>();
  readonly #runsPerJob: number;
  #built: Network | undefined;

  static {
    traceTree = (graph, start, direction, depth) => treeOf(graph.#network, start, direction, depth);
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
  datasets(): Dataset[] {
    return [...this.#network.datasets];
  }

  /** The runs of one job, or of all, newest first. */
  runs(job?: Name): Run[] {
    if (job !== undefined) checkName(job, "job");
    const histories = job ? [this.#histories.get(keyOf(job)) ?? []].flat() : [...this.#histories.values()];
    const runs = histories.flatMap((history) => {
      const newest = history.runs().slice(0, this.#runsPerJob);
      return newest.map((run) => run.toRun(history.job));
    });
    return runs.sort((a, b) => compareText(b.start, a.start) || compareText(b.runId, a.runId));
  }

  /**
   * What a person may have meant by a short name, a path or any ending, such as `sales.orders`. A whole name gives its
   * dataset alone, and a location inside a dataset gives that dataset.
   */
  find(text: string, options: NameOptions = {}): Dataset[] {
    if (typeof text !== "string") throw new TypeError("text must be a string");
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
    if (!["upstream", "downstream"].includes(direction))
      throw new TypeError('direction must be "upstream" or "downstream"');
    return caveatsOf(this.#network, dataset, direction, (job) => this.runs(job));
  }

  get #network(): Network {
    this.#built ??= buildNetwork([...this.#histories.values()]);
    return this.#built;
  }

  #walk(dataset: Name, direction: Direction, { depth = Infinity }: WalkOptions): Subgraph {
    checkName(dataset, "dataset");
    checkCount(depth, "depth");
    const network = this.#network;
    const { jobs, datasets } = trace(network, dataset, direction, depth);
    datasets.delete(locationOf(dataset));
    return { jobs: [...jobs], datasets: [...datasets].flatMap((location) => network.byLocation.get(location) ?? []) };
  }
}
