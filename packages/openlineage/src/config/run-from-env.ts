import type { Problem } from "@lineage/core";
import { checkObject } from "../check.js";
import { toLink } from "../facets.js";
import { asParent, checkJob, checkRunId, rootOf } from "../references.js";
import type { RunReference } from "../types.js";
import { badConfig, variable } from "./variables.js";

/** The job's namespace where none is given. OpenLineage's Airflow integration has the same default. */
export function namespaceFromEnv(): string {
  return variable("OPENLINEAGE_NAMESPACE") ?? "default";
}

/** Reads `namespace/job/run id`. A namespace may be a URI, as in `airflow://prod/nightly.load/0193…`. */
function fromId(text: string): RunReference {
  const match = /^((?:[\w+.-]+:\/\/)?[^/]+)\/(.+)\/([^/]+)$/.exec(text);
  if (!match) throw new RangeError("no id");
  const [, namespace, name, runId] = match;
  return { job: checkJob({ namespace, name }, "job"), runId: checkRunId(runId, "runId") };
}

function fromLink(link: unknown): RunReference {
  const { job, run } = checkObject(link, "link");
  return { job: checkJob(job, "job"), runId: checkRunId(checkObject(run, "run").runId, "runId") };
}

/** Reads `{ "parent": { "run", "job", "root" } }`. Some schedulers put `root` beside `parent`. */
function fromContext(text: string): RunReference {
  const context = checkObject(JSON.parse(text), "context");
  const root = checkObject(context.parent, "parent").root ?? context.root;
  return root ? { ...fromLink(context.parent), root: fromLink(root) } : fromLink(context.parent);
}

/** The run that started this process. As in OpenLineage's dbt integration, a usable `OPENLINEAGE_CONTEXT` wins. */
export function parentFromEnv(report: (problem: Problem) => void): RunReference | undefined {
  function read(name: string, parse: (text: string) => RunReference, form: string): RunReference | undefined {
    const text = variable(name);
    try {
      return text === undefined ? undefined : parse(text);
    } catch {
      report(badConfig(`${name} must be ${form}, and the run's id a UUID`));
      return undefined;
    }
  }

  const context = read("OPENLINEAGE_CONTEXT", fromContext, "JSON with parent.job and parent.run.runId");
  if (context) return context;
  const parent = read("OPENLINEAGE_PARENT_ID", fromId, "namespace/job/run id");
  const root = read("OPENLINEAGE_ROOT_PARENT_ID", fromId, "namespace/job/run id");
  return parent && root ? { ...parent, root } : parent;
}

/** The variables that make a process's runs children of this one. All are set, so that none is inherited. */
export function childEnvironment(run: RunReference): Record<string, string> {
  const parent = asParent(run);
  const root = rootOf(run);
  const toId = ({ job, runId }: RunReference) => `${job.namespace}/${job.name}/${runId}`;
  return {
    OPENLINEAGE_NAMESPACE: run.job.namespace,
    OPENLINEAGE_CONTEXT: JSON.stringify({ parent: { ...toLink(parent), root: toLink(root) } }),
    OPENLINEAGE_PARENT_ID: toId(parent),
    OPENLINEAGE_ROOT_PARENT_ID: toId(root),
  };
}
