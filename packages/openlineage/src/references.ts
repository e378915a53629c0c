import { createHash } from "node:crypto";
import { checkObject, checkString } from "./check.js";
import { v7 as uuidv7 } from "uuid";
import type { OpenLineageName, RunReference } from "./types.js";

/** Takes any version: some schedulers make a run's id from a hash, with no valid version bits. */
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

function checkName(value: unknown, argument: string): string {
  const name = checkString(value, argument);
  if (!name.trim()) throw new RangeError(`${argument} is blank`);
  return name;
}

/** Returns a copy, so that nothing else on the caller's object reaches an event. */
export function checkJob(job: unknown, argument: string, defaultNamespace?: string): OpenLineageName {
  const { namespace = defaultNamespace, name } = checkObject(job, argument);
  return { namespace: checkName(namespace, `${argument}.namespace`), name: checkName(name, `${argument}.name`) };
}

export function checkRunId(value: unknown, argument: string): string {
  const runId = checkString(value, argument);
  if (!UUID.test(runId)) throw new RangeError(`${argument} must be a UUID`);
  return runId;
}

/** Returns a copy of the run and of those above it. */
export function checkReference(value: unknown, argument: string): RunReference {
  const { job, runId, parent, root } = checkObject(value, argument);
  const copy: RunReference = { job: checkJob(job, `${argument}.job`), runId: checkRunId(runId, `${argument}.runId`) };
  if (parent !== undefined) copy.parent = checkReference(parent, `${argument}.parent`);
  if (root !== undefined) copy.root = checkReference(root, `${argument}.root`);
  return copy;
}

/**
 * A run as its children must name it. Marquez stores a child `b` of `a` as `a.b`, unless it is called `a.b` already, and
 * makes up a second job for a grandchild that says its parent is `b`.
 */
export function asParent({ job, runId, parent }: RunReference): RunReference {
  const prefix = parent ? `${asParent(parent).job.name}.` : "";
  const name = job.name.startsWith(prefix) ? job.name : prefix + job.name;
  return { job: { namespace: job.namespace, name }, runId };
}

/** The run at the top, which is the run itself if nothing started it. */
export function rootOf(run: RunReference): RunReference {
  return run.root ?? (run.parent ? rootOf(run.parent) : run);
}

/** The time in a UUIDv7, in milliseconds: its first twelve digits. */
export function timeOf(runId: string): number {
  return parseInt(runId.replace("-", "").slice(0, 12), 16);
}

/** A UUIDv7 that is the same whenever its arguments are. Catalogs file a run under the time in its id. */
export function deriveRunId(msecs: number, identity: readonly string[]): string {
  const hash = createHash("sha256").update(JSON.stringify(identity)).digest();
  return uuidv7({ msecs, random: hash.subarray(0, 16) });
}
