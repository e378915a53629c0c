import type { Context } from "@temporalio/activity";

const ASK_LIMIT_MS = 2000;

/**
 * Whether the attempt before this one timed out, as it does when its worker dies. An activity is not told why it is
 * retried, so the server is asked. If that fails, a timeout cannot be ruled out. The promise never rejects.
 */
export async function didLastAttemptTimeOut(context: Context): Promise<boolean> {
  const { workflowExecution, activityId } = context.info;
  if (!workflowExecution) return true;
  try {
    const { client } = context;
    const handle = client.workflow.getHandle(workflowExecution.workflowId, workflowExecution.runId);
    const { raw } = await client.withDeadline(Date.now() + ASK_LIMIT_MS, () => handle.describe());
    const failure = raw.pendingActivities?.find((activity) => activity.activityId === activityId)?.lastFailure;
    return !failure || Boolean(failure.timeoutFailureInfo);
  } catch {
    return true;
  }
}
