import { BoundedTrie, type BoundedTrieOptions } from "@lineage/bounded-trie";
import { isEmpty } from "@lineage/bounded-trie/internal";
import { type AttemptCell, StepCell } from "./cell.js";
import { context } from "./context.js";
import { type KeyedName, PROBLEMS } from "./names.js";
import type { Problem } from "./problem.js";
import type { MetricQueryResults } from "./results.js";
import { Totals } from "./totals.js";

/** One metric of one step. A committed name is attempted too, but is stored once. */
interface Row {
  name: KeyedName;
  uncommitted: StepCell;
  committed: StepCell;
}

/** What a running attempt has recorded so far. */
export interface Pending {
  readonly step: string;
  readonly cells: readonly AttemptCell[];
  readonly problems: ReadonlySet<string> | undefined;
}

const MANY_STEPS = 10_000;

const TOO_MANY_STEPS: Problem = {
  code: "too-many-steps",
  message: `A collector has ${MANY_STEPS} step names, and memory grows with each. Keep ids out of a step's name.`,
};

const LATE_NAME: Problem = {
  code: "late-name",
  message: "A name was recorded after its run had ended, so it is missing from the run. Wait for all the work to end.",
};

/** A refused name or an empty path can leave an empty trie behind. */
function holdsAny(trie: BoundedTrie | undefined): trie is BoundedTrie {
  return trie !== undefined && !isEmpty(trie);
}

/** All that a collector knows. */
export class Ledger {
  readonly running = new Set<Pending>();
  /** True from the closing of the collector until a late name has been reported. */
  awaitsLateName = false;
  /** The steps' names, up to `MANY_STEPS`. */
  #steps = new Set<string>();
  #rows = new Map<string, Map<string, Row>>();
  /** Problem codes, and what other workers sent. */
  #totals: Totals;

  constructor(
    readonly limits: Required<BoundedTrieOptions>,
    readonly enabled: boolean,
    private readonly onProblem: (problem: Problem) => void,
    readonly onCheckpoint: () => void,
  ) {
    this.#totals = new Totals(limits);
  }

  findRow(step: string, name: KeyedName): Row | undefined {
    return this.#rows.get(step)?.get(name.key);
  }

  row(step: string, name: KeyedName): Row {
    let rows = this.#rows.get(step);
    if (!rows) {
      // First, since this may call an onProblem that drains the collector.
      this.#countStep(step);
      rows = this.#rows.get(step) ?? new Map<string, Row>();
      this.#rows.set(step, rows);
    }
    let row = rows.get(name.key);
    if (!row) {
      row = { name, uncommitted: new StepCell(this.limits), committed: new StepCell(this.limits) };
      rows.set(name.key, row);
    }
    return row;
  }

  keepProblems(step: string, codes: ReadonlySet<string>, committed: boolean, totals = this.#totals): void {
    totals.sets.add({ step, name: PROBLEMS, attempted: codes, committed: committed ? codes : new Set() });
  }

  /** Tells whoever listens of a problem. It throws what `onProblem` throws. */
  announce(step: string, problem: Problem): void {
    context.listener?.problem(step, problem);
    this.onProblem(problem);
  }

  /** Keeps and announces a problem that belongs to no running attempt. */
  report(step: string, problem: Problem): void {
    if (!this.enabled) return;
    this.keepProblems(step, new Set([problem.code]), false);
    this.announce(step, problem);
  }

  reportLateName(step: string): void {
    this.awaitsLateName = false;
    this.#reportWithoutThrowing(step, LATE_NAME);
  }

  /** For a problem that is no fault of the call at hand, which must go on to record its name or to commit. */
  #reportWithoutThrowing(step: string, problem: Problem): void {
    try {
      this.report(step, { ...problem });
    } catch {
      // A strict onProblem has been told, and the code is kept.
    }
  }

  #countStep(step: string): void {
    if (this.#steps.size === MANY_STEPS) return;
    this.#steps.add(step);
    // Under the step "", so that the report does not depend on which step came last.
    if (this.#steps.size === MANY_STEPS) this.#reportWithoutThrowing("", TOO_MANY_STEPS);
  }

  absorb(data: MetricQueryResults<BoundedTrie>): void {
    this.#totals.add(data);
    for (const { step } of data.boundedTries) this.#countStep(step);
  }

  /** Everything so far, running attempts included. Later names do not change it, and nothing may be added to it. */
  total(): Totals {
    const totals = new Totals(this.limits).add(this.#totals.data());
    const none = new BoundedTrie(this.limits);
    const addAttempted = (step: string, name: KeyedName, trie: BoundedTrie | undefined) => {
      if (holdsAny(trie)) totals.tries.add({ step, name, attempted: trie, committed: none });
    };
    for (const { step, cells, problems } of this.running) {
      for (const cell of cells) addAttempted(step, cell.name, cell.toTrie());
      if (problems) this.keepProblems(step, problems, false, totals);
    }
    for (const [step, rows] of this.#rows) {
      for (const { name, uncommitted, committed } of rows.values()) {
        addAttempted(step, name, uncommitted.share());
        const trie = committed.share();
        // Where nothing else was attempted, this trie serves as both values, and must not change. So this comes last.
        if (holdsAny(trie)) totals.tries.adopt({ step, name, attempted: trie, committed: trie });
      }
    }
    return totals;
  }

  /** Forgets all but the running attempts. */
  clear(): void {
    this.#steps = new Set();
    this.#rows = new Map();
    this.#totals = new Totals(this.limits);
  }
}
