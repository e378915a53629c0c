import { append, bareName } from "../datasets.js";
import type { Network } from "../network.js";
import { type Ancestry, type Repeat, repeatOf } from "../repeats.js";
import { locationOf, type Name } from "../short-name.js";
import type { ColumnTrace, Dataset, Direction, Job, TracedColumn } from "../types.js";
import type { ColumnEnd, How } from "./flows.js";
import { type ColumnHop, type Hop, Hops } from "./hops.js";
import { schemaOf } from "./schemas.js";

/** A column in a tree, with the jobs that use it or make it. */
export interface ColumnBranch {
  dataset: Dataset;
  /** Absent for any column. */
  column?: string;
  /** Of the edge above it. The root has none. */
  how?: Exclude<How, "filters">;
  /** Whether every edge from the root to here is. */
  certain: boolean;
  /** Set if only an earlier run had the edge above it. */
  lastSeen?: string;
  jobs: ColumnJobBranch[];
  /** The columns next to it with no job between: those of a view's tables, or of the views on a table. */
  views: ColumnBranch[];
  repeat?: Repeat;
  /** Whether the depth hides its jobs. */
  isCut?: boolean;
}

/** A job in a tree of columns. */
export interface ColumnJobBranch {
  job: Job;
  /** Whether the column above only chooses its rows. */
  onlyFilters: boolean;
  columns: ColumnBranch[];
  /** Set if the column passes through the job's code, and what lies beyond that is in the tree already. */
  repeat?: Repeat;
}

interface Pending {
  branch: ColumnBranch;
  above?: Ancestry;
}

function keyOf({ dataset, column }: Pick<ColumnBranch, "column"> & { dataset: Name }): string {
  return JSON.stringify([locationOf(dataset), column]);
}

/** One branch for each column: a certain one before one that only may be, and a current one before an earlier one. */
function strongest(branches: readonly ColumnBranch[]): ColumnBranch[] {
  const rank = ({ certain, how, lastSeen }: ColumnBranch) =>
    4 * Number(certain) + 2 * Number(lastSeen === undefined) + Number(how !== "may");
  const best = new Map<string, ColumnBranch>();
  for (const branch of branches) {
    const known = best.get(keyOf(branch));
    if (!known || rank(branch) > rank(known)) best.set(keyOf(branch), branch);
  }
  return [...best.values()];
}

/** Grows a tree a level at a time, so that each column is opened where it is nearest. */
class ColumnTree {
  readonly #network: Network;
  readonly #hops: Hops;
  /** Each column that has been opened, and whether it was certain there. One that was not is opened again where it is. */
  readonly #opened = new Map<string, boolean>();
  readonly #openedCode = new Set<Job>();

  constructor(network: Network, direction: Direction) {
    this.#network = network;
    this.#hops = new Hops(network, direction);
  }

  grow(start: ColumnEnd, depth: number): ColumnBranch {
    const root = this.#leaf(start, { certain: true });
    let pending: Pending[] = [{ branch: root }];
    for (let level = 0; pending.length > 0; level++) {
      const nextLevel: Pending[] = [];
      for (const { branch, above } of pending) {
        const place = { subject: keyOf(branch), above };
        this.#open(branch, place, level === depth);
        for (const view of branch.views) pending.push({ branch: view, above: place });
        for (const { job, columns } of branch.jobs) {
          for (const next of columns) nextLevel.push({ branch: next, above: { subject: job, above: place } });
        }
      }
      pending = nextLevel;
    }
    return root;
  }

  #open(branch: ColumnBranch, place: Ancestry, isLastLevel: boolean): void {
    const hops = this.#hops.fromColumn({ ...bareName(branch.dataset), column: branch.column });
    if (hops.length === 0) return;
    const wasCertain = this.#opened.get(keyOf(branch));
    if (wasCertain === true || (wasCertain === false && !branch.certain)) {
      branch.repeat = repeatOf(place);
      return;
    }
    this.#opened.set(keyOf(branch), branch.certain);

    const intoViews: ColumnHop[] = [];
    const byJob = new Map<Job, ColumnHop[]>();
    for (const hop of hops) {
      // A view's filter chooses the rows of the job that reads the view.
      if (hop.isView && hop.how !== "filters") intoViews.push(hop);
      else append(byJob, hop.job, hop);
    }
    branch.views = strongest(intoViews.flatMap((hop) => this.#across(hop, branch)));
    branch.isCut = isLastLevel && byJob.size > 0;
    if (!branch.isCut) branch.jobs = Array.from(byJob, ([job, own]) => this.#jobBranch(job, own, branch, place));
  }

  #jobBranch(job: Job, hops: readonly ColumnHop[], from: ColumnBranch, above: Ancestry): ColumnJobBranch {
    const passing = hops.filter(({ how }) => how !== "filters");
    const direct = passing.flatMap((hop) => this.#across(hop, from));
    const intoCode = passing.filter(({ far }) => far === "job");
    const beyondCode = intoCode.length > 0 ? this.#hops.fromCode(job) : [];
    if (beyondCode.length > 0 && this.#openedCode.has(job)) {
      return { job, onlyFilters: false, columns: strongest(direct), repeat: repeatOf({ subject: job, above }) };
    }
    if (intoCode.length > 0) this.#openedCode.add(job);
    const entry = intoCode.find(({ lastSeen }) => lastSeen === undefined) ?? intoCode[0];
    const throughCode = beyondCode.flatMap(({ far, lastSeen = entry?.lastSeen }: Hop) =>
      far === "job" ? [] : [this.#leaf(far, { how: "may", certain: false, lastSeen })],
    );
    return { job, onlyFilters: passing.length === 0, columns: strongest([...direct, ...throughCode]) };
  }

  /** The column at the far end of a hop, unless that is the job's code. */
  #across({ near, far, how, isExact, lastSeen }: ColumnHop, from: ColumnBranch): ColumnBranch[] {
    if (far === "job" || how === "filters") return [];
    const joinsColumns = near !== "job" && near.column !== undefined && far.column !== undefined;
    const isSure = joinsColumns && isExact && how !== "may" && lastSeen === undefined;
    return [this.#leaf(far, { how: joinsColumns ? how : "may", certain: from.certain && isSure, lastSeen })];
  }

  #leaf(end: ColumnEnd, edge: Pick<ColumnBranch, "how" | "certain" | "lastSeen">): ColumnBranch {
    const dataset = this.#network.withEarlier.byLocation.get(locationOf(end)) ?? { ...bareName(end), rolledUp: false };
    return { dataset, column: end.column, ...edge, jobs: [], views: [] };
  }
}

export function columnTreeOf(
  network: Network,
  dataset: Name,
  column: string,
  direction: Direction,
  depth: number,
): ColumnBranch {
  return new ColumnTree(network, direction).grow({ ...bareName(dataset), column }, depth);
}

/** What a branch stands for. "Any column" is each known one, and also the dataset itself unless those are all it has. */
function columnsAt(network: Network, { dataset, column }: ColumnBranch): (string | undefined)[] {
  if (column !== undefined) return [column];
  const { columns, isWhole } = schemaOf(network, dataset);
  const names = columns.map(({ name }) => name);
  return isWhole ? names : [undefined, ...names];
}

export function traceColumn(
  network: Network,
  start: Name,
  startColumn: string,
  direction: Direction,
  depth: number,
): ColumnTrace {
  const root = columnTreeOf(network, start, startColumn, direction, depth);
  const columns = new Map<string, TracedColumn>();
  const jobs = new Set<Job>();
  const branches = [root];
  for (const branch of branches) {
    const { dataset } = branch;
    for (const column of columnsAt(network, branch)) {
      const key = keyOf({ dataset, column });
      const certain = branch.certain || columns.get(key)?.certain === true;
      columns.set(key, { ...bareName(dataset), ...(column !== undefined && { column }), certain });
    }
    for (const { job } of branch.jobs) jobs.add(job);
    for (const next of [...branch.views, ...branch.jobs.flatMap((job) => job.columns)]) branches.push(next);
  }
  columns.delete(keyOf(root));
  return { columns: [...columns.values()], jobs: [...jobs] };
}
