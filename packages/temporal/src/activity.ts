import { Metrics, type Problem } from "@lineage/metrics";
import type { RunningTask, TaskRecorder } from "@lineage/runner";
import { ATTEMPT_LOST, reportInStep } from "@lineage/runner/internal";
import { asyncLocalStorage, type Context } from "@temporalio/activity";
import type { ActivityInboundCallsInterceptor } from "@temporalio/worker";
import { readRunId } from "./header.js";
import { didLastAttemptTimeOut } from "./lost-attempt.js";
import { Timeouts } from "./timeouts.js";

const NO_RUN: Problem = {
  code: "no-run",
  message:
    "An activity's lineage was not recorded: it came with no run id. Give the workflow's worker the LineagePlugin, or " +
    "bundle the workflows with @lineage/temporal/workflow.",
};

const STORE_SLOW: Problem = {
  code: "store-slow",
  message: "An activity was about to time out, so it ended before its lineage was stored. The write goes on.",
};

const runIds = new WeakMap<Context, string>();

/** In an activity, the id under which its run is stored. Undefined elsewhere, and if the activity came with none. */
export function currentRunId(): string | undefined {
  const context = asyncLocalStorage.getStore();
  return context && runIds.get(context);
}

/** Temporal has no interceptor for heartbeats. Its `heartbeat()` function calls this property of the attempt's context. */
function beforeEachHeartbeat(context: Context, listener: () => void): void {
  const send = context.heartbeat;
  const heartbeat: Context["heartbeat"] = (details) => {
    listener();
    // At once, and not when the store has answered: a heartbeat that is held back can time the activity out.
    send(details);
  };
  Object.assign(context, { heartbeat });
}

function checkpoint(context: Context, task: RunningTask): void {
  // The heartbeat may come from a sub-step, whose names the retry will skip too. But if it comes from a timer that
  // several activities share, the current step is another activity's.
  if (asyncLocalStorage.getStore() === context) Metrics.checkpoint();
  task.checkpoint();
}

/** Ends as `outcome` does, once it is known whether an earlier attempt was lost. The activity does not wait to start. */
async function withRetryChecked(context: Context, outcome: Promise<unknown>): Promise<unknown> {
  if (await didLastAttemptTimeOut(context)) reportInStep(ATTEMPT_LOST);
  return outcome;
}

/** Makes one attempt at an activity a step of its run. */
export function interceptActivity(
  context: Context,
  recorder: TaskRecorder,
  report: (problem: Problem) => void,
): ActivityInboundCallsInterceptor {
  return {
    async execute(input, next) {
      // Being async, it turns an activity that throws at once into a rejection.
      const work = async () => next(input);
      const runId = readRunId(input.headers);
      if (runId === undefined) return recorder.runUnrecorded(NO_RUN, work);
      runIds.set(context, runId);

      const timeouts = new Timeouts(context.info);
      // The activity's own outcome is kept apart from the recorder's, which also waits for the store.
      let outcome: Promise<unknown> | undefined;
      const recorded = recorder.run(runId, context.info.activityType, (task) => {
        beforeEachHeartbeat(context, () => {
          timeouts.noteHeartbeat();
          checkpoint(context, task);
        });
        outcome = work();
        return context.info.attempt > 1 && !context.info.isLocal ? withRetryChecked(context, outcome) : outcome;
      });
      const stored = recorded.catch(() => undefined);
      try {
        return await (outcome ?? recorded);
      } finally {
        const isStored = await timeouts.waitFor(stored);
        if (!isStored) report(STORE_SLOW);
      }
    },
  };
}
