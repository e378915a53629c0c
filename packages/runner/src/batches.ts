import { setImmediate } from "node:timers/promises";
import { MetricsCollector, type MetricsCollectorOptions, MetricsSnapshot, type Problem } from "@lineage/metrics";

/** A collector that attempts of one run use, one after another. */
export interface PooledCollector {
  readonly runId: string;
  readonly collector: MetricsCollector;
  state: "in-use" | "released" | "closed" | "late";
  /** Belongs to the attempt that is using it. */
  onCheckpoint?: (() => void) | undefined;
}

/** The attempts of one run that have ended, and wait for the same write. */
interface Batch {
  readonly collectors: Set<PooledCollector>;
  /** The last one released, until another attempt acquires it. */
  spare?: PooledCollector;
  readonly stored: Promise<void>;
}

/**
 * Lets tasks share the cost of a snapshot and a round trip. Quick tasks follow each other in one collector, but two never
 * run in one at once: a drain takes running attempts too, so a long task's names would go out with every short task's.
 */
export class Batches {
  /** By run, the batch that an attempt joins if it ends now. */
  readonly #open = new Map<string, Batch>();
  /** By run, the write under way. The open batch grows until that is done. */
  readonly #writing = new Map<string, Promise<void>>();

  /** @param write - Stores a snapshot or reports the failure. It never rejects. */
  constructor(
    private readonly write: (runId: string, snapshot: MetricsSnapshot) => Promise<void>,
    private readonly options: MetricsCollectorOptions,
  ) {}

  /** A collector for one attempt, to be released when that has ended. */
  acquire(runId: string): PooledCollector {
    const batch = this.#open.get(runId);
    if (!batch?.spare) return this.#newCollector(runId);
    const pooled = batch.spare;
    batch.spare = undefined;
    pooled.state = "in-use";
    return pooled;
  }

  /** Fulfils when the collector's names are stored, or the failure is reported. */
  release(pooled: PooledCollector): Promise<void> {
    const batch = this.#join(pooled);
    pooled.state = "released";
    batch.spare = pooled;
    return batch.stored;
  }

  /** Fulfils when no attempt that has ended by now still waits for its turn to be written. */
  async settled(): Promise<void> {
    await Promise.all(Array.from(this.#open.values(), (batch) => batch.stored));
  }

  #newCollector(runId: string): PooledCollector {
    const { onProblem = warn } = this.options;
    const hear = (problem: Problem) => {
      // Work that the task did not await is still recording. One more write puts the problem in the run's report. Only
      // one, or a timer that a task left behind would write to the run for ever.
      if (pooled.state === "closed") {
        pooled.state = "late";
        this.#join(pooled);
      }
      onProblem(problem);
    };
    const onCheckpoint = () => {
      pooled.onCheckpoint?.();
      this.options.onCheckpoint?.();
    };
    const collector = new MetricsCollector({ ...this.options, onProblem: hear, onCheckpoint });
    const pooled: PooledCollector = { runId, collector, state: "in-use" };
    return pooled;
  }

  #join(pooled: PooledCollector): Batch {
    let batch = this.#open.get(pooled.runId);
    if (!batch) {
      const collectors = new Set<PooledCollector>();
      batch = { collectors, stored: this.#writeInTurn(pooled.runId, collectors) };
      this.#open.set(pooled.runId, batch);
    }
    batch.collectors.add(pooled);
    return batch;
  }

  async #writeInTurn(runId: string, collectors: Set<PooledCollector>): Promise<void> {
    await this.#writing.get(runId);
    // The store's answer often arrives together with new tasks. Those that are quick end before this turn does.
    await setImmediate();
    this.#open.delete(runId);
    const writing = this.write(runId, MetricsSnapshot.merge(Array.from(collectors, drain)));
    this.#writing.set(runId, writing);
    await writing;
    if (this.#writing.get(runId) === writing) this.#writing.delete(runId);
  }
}

/** What a collector does with a problem by default. */
function warn(problem: Problem): void {
  new MetricsCollector().reportProblem(problem);
}

function drain(pooled: PooledCollector): MetricsSnapshot {
  // One that is in use will be released and drained again. For any other, a name that comes after this is late.
  if (pooled.state === "released") {
    pooled.state = "closed";
    pooled.collector.close();
  }
  return pooled.collector.drain();
}
