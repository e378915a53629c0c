import type { Effect } from "@lineage/sql/internal";
import { type Countable, UncommittedCounts } from "./counts.js";
import type { Recorder } from "./recorder.js";
import type { SqlTools } from "./session.js";
import type { Touched } from "./tables.js";

/** Records statements at once, and their rows when those are committed. */
export class Tally {
  readonly #counts = new UncommittedCounts();
  /** By step, so that a million repeats of a statement in one transaction are one count. */
  readonly #held = new Map<Touched, Map<string, Countable>>();

  constructor(
    private readonly tools: SqlTools,
    private readonly recorder: Recorder,
  ) {}

  record(touched: Touched, rows: number | undefined, isInTransaction: boolean): void {
    const isHeld = isInTransaction && touched.counted !== undefined && rows !== undefined && rows > 0;
    this.recorder.record(touched, isHeld ? 0 : rows);
    if (isHeld) this.#counts.add(this.#countableOf(touched), rows);
  }

  /** Follows savepoints. */
  follow(effect: Effect): void {
    this.#counts.follow(effect);
  }

  /** @param isCommitted - Undefined if it cannot be told. The totals of the transaction's tables are then left out. */
  end(isCommitted: boolean | undefined): void {
    this.#counts.end(isCommitted === true);
    if (this.#held.size === 0) return;
    for (const bySteps of isCommitted === undefined ? this.#held.values() : []) {
      for (const countable of bySteps.values()) countable.count(NaN);
    }
    this.#held.clear();
  }

  #countableOf(touched: Touched): Countable {
    let bySteps = this.#held.get(touched);
    if (!bySteps) this.#held.set(touched, (bySteps = new Map<string, Countable>()));
    const step = this.tools.stepName();
    let countable = bySteps.get(step);
    if (!countable) {
      const inStep = this.tools.currentStep();
      countable = { count: (rows) => inStep(() => this.recorder.count(touched, rows)) };
      bySteps.set(step, countable);
    }
    return countable;
  }
}
