import {
  type LineageStore,
  MetricsCollector,
  type MetricsCollectorOptions,
  type MetricsSnapshot,
  type Problem,
} from "@lineage/metrics";
import { checkFunction, checkString } from "@lineage/metrics/internal";
import { Batches } from "./batches.js";
import { reportQuietly, STORE_FAILED, STORE_OVERFLOW } from "./problems.js";
import { OverflowError } from "./retry-queue.js";
import { type QueuedStore, toQueuedStore } from "./retrying-store.js";

/** Where the lineage of tasks goes. Give every worker of a run the same `bound` and `capacity`. */
export interface TaskRecorderOptions extends MetricsCollectorOptions {
  /** Keeps the lineage. A store that does not retry by itself is put in a `RetryingStore`. */
  store: LineageStore;
}

/** An attempt at a task, while it runs. */
export interface RunningTask {
  /** Commits what the attempt has recorded so far, and starts to store it. Once the attempt has ended, it does nothing. */
  checkpoint(): void;
}

/** Runs an engine's tasks as steps, and stores their lineage by run. A store that fails or hangs fails no task. */
export class TaskRecorder {
  readonly #store: QueuedStore;
  readonly #recording: MetricsCollectorOptions;
  readonly #batches: Batches;
  readonly #off = new MetricsCollector({ enabled: false });

  /** @throws `TypeError` or `RangeError` for a bad option. */
  constructor(options: TaskRecorderOptions) {
    const { store, ...recording } = { ...options };
    this.#store = toQueuedStore(store);
    // Making one checks the options now, and not in the first task.
    new MetricsCollector(recording);
    this.#recording = recording;
    this.#batches = new Batches((runId, snapshot) => this.#write(runId, snapshot), recording);
  }

  /**
   * Runs `work` as one attempt at a step of a run. It settles as `work` did, once the attempt's names are stored or the
   * failure to store them is reported.
   */
  async run<T>(runId: string, step: string, work: (task: RunningTask) => T | PromiseLike<T>): Promise<T> {
    checkString(runId, "runId");
    checkString(step, "step");
    checkFunction(work, "work");
    const pooled = this.#batches.acquire(runId);
    const attempt = pooled.collector.startStep(step);
    let lastCheckpoint: string | undefined;

    // `Metrics.checkpoint()` leads here too, from the task's own step or one under it.
    pooled.onCheckpoint = () => {
      const snapshot = pooled.collector.drain();
      const json = snapshot.toJSON();
      if (!json.boundedTries.length && !json.stringSets.length) return;
      // A task that checkpoints after each row of one table has nothing new to store.
      const text = JSON.stringify(json);
      if (text === lastCheckpoint) return;
      lastCheckpoint = text;
      // A run's writes are stored in order, so the wait at the attempt's end covers this one too.
      void this.#write(runId, snapshot);
    };

    try {
      // A lazy thenable, such as a query builder, does its work when it is resolved.
      const result = await attempt.enter(() => Promise.resolve(work({ checkpoint: () => attempt.checkpoint() })));
      attempt.commit();
      return result;
    } finally {
      pooled.onCheckpoint = undefined;
      attempt.abandon();
      await this.#batches.release(pooled);
    }
  }

  /** Runs a task whose run is unknown: it reports `problem`, and records nothing. */
  async runUnrecorded<T>(problem: Problem, work: () => T | PromiseLike<T>): Promise<T> {
    reportQuietly(problem, this.#recording);
    // Outside a step of its own, the task would record into the step in which its worker was made.
    return this.#off.step("", work);
  }

  /** Sends what is kept for a retry, and rejects with the cause if any of it cannot be stored. */
  async flush(): Promise<void> {
    await this.#batches.settled();
    await this.#store.flush();
  }

  async #write(runId: string, snapshot: MetricsSnapshot): Promise<void> {
    try {
      await this.#store.write(runId, snapshot);
    } catch (error) {
      reportQuietly(error instanceof OverflowError ? STORE_OVERFLOW : STORE_FAILED, this.#recording);
    }
  }
}
