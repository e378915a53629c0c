import { type AnyGenerator, isGenerator, resumeThrough } from "./generator.js";
import type { StepAttempt } from "./scope.js";

type Succeed = (attempt: StepAttempt, value: unknown) => unknown;

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === "function";
}

/** Calls `work`, and then `succeed` with its result, at once or when its promise fulfils. A failure ends the attempt. */
function settle(attempt: StepAttempt, work: (attempt: StepAttempt) => unknown, succeed: Succeed): unknown {
  try {
    const result = work(attempt);
    return isThenable(result) ? settleLater(attempt, result, succeed) : succeed(attempt, result);
  } catch (error) {
    return fail(attempt, error);
  }
}

/** Apart from `settle`, so that a step that is not async makes no closure. */
function settleLater(attempt: StepAttempt, result: PromiseLike<unknown>, succeed: Succeed): Promise<unknown> {
  return Promise.resolve(result).then(
    (value) => succeed(attempt, value),
    (error: unknown) => fail(attempt, error),
  );
}

function fail(attempt: StepAttempt, error: unknown): never {
  attempt.abandon();
  throw error;
}

function commitIfDone(attempt: StepAttempt, result: unknown): unknown {
  if ((result as IteratorResult<unknown>).done) attempt.commit();
  return result;
}

/** Each way to resume the generator enters the attempt, and the last ends it. */
function runAsResumed(attempt: StepAttempt, generator: AnyGenerator): void {
  resumeThrough(generator, (resume) => attempt.enter(() => settle(attempt, resume, commitIfDone)));
}

function commitUnlessGenerator(attempt: StepAttempt, value: unknown): unknown {
  if (isGenerator(value)) {
    // The work has succeeded this far, and nobody may ever run the generator.
    attempt.checkpoint();
    runAsResumed(attempt, value);
  } else {
    attempt.commit();
  }
  return value;
}

/**
 * Runs `work`, and ends the attempt when that is over. Call it inside the attempt's context, because a lazy thenable, such
 * as a query builder, works only when awaited.
 */
export function runAttempt(attempt: StepAttempt, work: (attempt: StepAttempt) => unknown): unknown {
  return settle(attempt, work, commitUnlessGenerator);
}
