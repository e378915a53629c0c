import { BoundedTrie, type BoundedTrieOptions } from "@lineage/bounded-trie";
import { Attempt } from "./attempt.js";
import { checkBoolean, checkFunction, checkString } from "./check.js";
import { context, warnOnce } from "./context.js";
import { Ledger } from "./ledger.js";
import { type Problem, toProblem } from "./problem.js";
import { runAttempt } from "./run-attempt.js";
import type { StepAttempt } from "./scope.js";
import { freeze, type MetricsSnapshot, peek } from "./snapshot.js";

/** How a collector records. The limits apply to each trie: one for each metric of each step. */
export interface MetricsCollectorOptions extends BoundedTrieOptions {
  /** With `false`, steps still run but nothing is recorded or absorbed. The default is `true`. */
  enabled?: boolean;
  /**
   * Gets each problem. What it throws reaches the code that was recording, which makes a strict mode. The default
   * emits one process warning for each code.
   */
  onProblem?: (problem: Problem) => void;
  /** Is called after each checkpoint of any attempt, so that a runner can store what that has committed. */
  onCheckpoint?: () => void;
}

const LIMIT_LOWERED: Problem = {
  code: "limit-lowered",
  message: "An absorbed snapshot has a smaller bound or capacity than the collector, and the merged result takes it.",
};

/** Runs work as named steps, and collects what each records. */
export class MetricsCollector {
  /** Gets what is recorded outside any step, as attempted, under the step `""`. There is one in a thread. */
  static readonly unscoped = (context.unscoped ??= new MetricsCollector()) as MetricsCollector;

  readonly #ledger: Ledger;

  /** @throws `RangeError` or `TypeError` for a bad option. */
  constructor(options: MetricsCollectorOptions = {}) {
    const { bound, capacity } = new BoundedTrie(options);
    const { enabled = true, onProblem = warnOnce, onCheckpoint = () => undefined } = options;
    checkBoolean(enabled, "enabled");
    checkFunction(onProblem, "onProblem");
    checkFunction(onCheckpoint, "onCheckpoint");
    this.#ledger = new Ledger({ bound, capacity }, enabled, onProblem, onCheckpoint);
    // The first collector is the unscoped one. Any other shows that the program meant to record in steps.
    context.hasCollector = context.unscoped !== undefined;
  }

  /**
   * Runs `work` as one attempt at a step, and commits what it recorded when its promise fulfils. Its result or error
   * passes through unchanged. Under a running attempt of this collector, the step is named `Outer/Inner`.
   */
  step<T>(name: string, work: (attempt: StepAttempt) => PromiseLike<T>): Promise<T>;
  /**
   * Runs `work` as one attempt at a step, and commits what it recorded when it returns. If it returns a generator, the
   * attempt lasts until that ends.
   */
  step<T>(name: string, work: (attempt: StepAttempt) => T): T;
  step(name: string, work: (attempt: StepAttempt) => unknown): unknown {
    checkFunction(work, "work");
    const attempt = Attempt.nested(this.#ledger, checkString(name, "name"));
    return context.storage.run(attempt, runAttempt, attempt, work);
  }

  /** Starts an attempt that the caller must end. `name` is the step's full name: it never nests. */
  startStep(name: string): StepAttempt {
    return new Attempt(this.#ledger, checkString(name, "name"));
  }

  /** Merges in another worker's snapshot. Twice is the same as once. */
  absorb(snapshot: MetricsSnapshot): void {
    const data = peek(snapshot);
    const ledger = this.#ledger;
    if (!ledger.enabled) return;
    ledger.absorb(data);

    const { bound, capacity } = ledger.limits;
    const lowers = (trie?: BoundedTrie) => trie !== undefined && (trie.bound < bound || trie.capacity < capacity);
    const lowered = data.boundedTries.filter((result) => lowers(result.attempted) || lowers(result.committed));
    for (const { step } of lowered) ledger.keepProblems(step, new Set([LIMIT_LOWERED.code]), false);
    if (lowered[0]) ledger.announce(lowered[0].step, { ...LIMIT_LOWERED });
  }

  /**
   * Reports a problem from outside any step, as an adapter must. It goes to `onProblem`, and its code is kept under the
   * step `""`.
   */
  reportProblem(problem: Problem): void {
    this.#ledger.report("", toProblem(problem));
  }

  /**
   * Says that the results have been taken for the last time. A name that still arrives is kept, and the first one is
   * reported as the problem `late-name`.
   */
  close(): void {
    this.#ledger.awaitsLateName = true;
  }

  /** All that was recorded or absorbed so far, running attempts included. */
  results(): MetricsSnapshot {
    return freeze(this.#ledger.total());
  }

  /** Returns `results()` and clears the collector. A running attempt keeps its names, to commit them later. */
  drain(): MetricsSnapshot {
    const results = this.results();
    this.#ledger.clear();
    return results;
  }
}
