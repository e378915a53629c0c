import { Metrics, MetricsCollector, type MetricsCollectorOptions, type Problem } from "@lineage/metrics";

export const STORE_FAILED: Problem = {
  code: "store-failed",
  message:
    "Lineage could not be written to its store. It is kept in memory and retried, and is lost if the process ends first.",
};

export const STORE_OVERFLOW: Problem = {
  code: "store-overflow",
  message: "Lineage was dropped: its store cannot be written, and too many runs are already kept for a retry.",
};

/** Tells `onProblem`, or warns once, of a problem that belongs to no step. */
export function reportQuietly(problem: Problem, options: MetricsCollectorOptions = {}): void {
  try {
    new MetricsCollector(options).reportProblem({ ...problem });
  } catch {
    // A strict `onProblem` is for the code that records. These problems are no fault of the task, and must not fail it.
  }
}

export const ATTEMPT_LOST: Problem = {
  code: "attempt-lost",
  message: "An earlier attempt at this task was killed or timed out, so what only that attempt touched may be missing.",
};

/** Reports a problem in the current step, whatever a strict `onProblem` throws: it is no fault of the task. */
export function reportInStep(problem: Problem): void {
  try {
    Metrics.reportProblem({ ...problem });
  } catch {
    // The code is kept by then.
  }
}
