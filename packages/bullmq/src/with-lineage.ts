import type { LineageStore, MetricsCollectorOptions, Problem } from "@lineage/metrics";
import { checkFunction } from "@lineage/metrics/internal";
import type { RedisLineageStore } from "@lineage/redis";
import { TaskRecorder } from "@lineage/runner";
import { ATTEMPT_LOST, reportInStep } from "@lineage/runner/internal";
import type { Job } from "bullmq";

/**
 * Where a processor's lineage goes. Give every worker of a run the same `bound` and `capacity`.
 *
 * @typeParam Store - The type of `store`, for code that reads it back. `withLineage` takes any.
 */
export interface WithLineageOptions<
  J = Job,
  Store extends LineageStore = RedisLineageStore,
> extends MetricsCollectorOptions {
  /** Keeps the lineage: a `RedisLineageStore`, or a store of your own. */
  store: Store;
  /** The id of the job's run. If it throws or gives no string, the job runs unrecorded and a problem is reported. */
  run: (job: J) => string | undefined;
  /** The step's name, or how to get it. The default is the job's name. Each distinct name takes room in the store. */
  step?: string | ((job: J) => string);
}

const NO_RUN: Problem = {
  code: "no-run",
  message: "A job's lineage was not recorded: the run option threw, or gave no string.",
};

const INVALID_STEP: Problem = {
  code: "invalid-step",
  message: "A step was named after its job: the step option threw, or gave no string.",
};

/** A job stalls when its worker dies or hangs, and so stores nothing. Its retry may skip the work that was done. */
function hasStalled(job: unknown): boolean {
  return Number((job as Partial<Job> | undefined)?.stalledCounter) > 0;
}

function nameOf(job: { name: string }): string {
  return job.name;
}

function ask<J>(callback: (job: J) => unknown, job: J): string | undefined {
  try {
    const answer = callback(job);
    if (typeof answer === "string") return answer;
    // An async callback is a mistake, but its rejection must not end the process.
    Promise.resolve(answer).catch(() => undefined);
  } catch {
    // The error may hold the job's data, so the problem that the caller reports leaves it out.
  }
  return undefined;
}

/**
 * Wraps a BullMQ processor, so that each attempt is a step whose lineage is stored before the job is reported complete
 * or failed. The processor's arguments, result and errors pass through unchanged.
 *
 * @throws `TypeError` or `RangeError` for a bad argument.
 */
export function withLineage<J extends { name: string } = Job, Result = unknown>(
  processor: (job: J, token?: string, signal?: AbortSignal) => Result | PromiseLike<Result>,
  options: WithLineageOptions<J, LineageStore>,
): (job: J, token?: string, signal?: AbortSignal) => Promise<Result> {
  const { run, step = nameOf, ...recording } = { ...options };
  checkFunction(processor, "processor");
  const recorder = new TaskRecorder(recording);
  if (typeof run !== "function") throw new TypeError("run must be a function that gives a job's run id");
  if (typeof step !== "string" && typeof step !== "function") throw new TypeError("step must be a string or function");

  function wrapped(this: unknown, ...args: Parameters<typeof processor>): Promise<Result> {
    const [job] = args;
    const work = () => processor.apply(this, args);
    const runId = recording.enabled === false ? undefined : ask(run, job);
    if (runId === undefined) return recorder.runUnrecorded(NO_RUN, work);

    const name = typeof step === "string" ? step : ask(step, job);
    return recorder.run(runId, name ?? ask(nameOf, job) ?? "", () => {
      if (name === undefined) reportInStep(INVALID_STEP);
      if (hasStalled(job)) reportInStep(ATTEMPT_LOST);
      return work();
    });
  }

  // BullMQ makes an abort signal only for a processor that declares a third parameter.
  return Object.defineProperty(wrapped, "length", { value: processor.length });
}
