import type { Duplex } from "node:stream";
import { unescape } from "node:querystring";
import { promisify } from "node:util";
import type { Driver, DriverTools, Method } from "../../index.js";
import { type Job, type JobReference, nameOfDataset, reportUnknown, type TableReference, toUri } from "./job.js";
import { type Get, RunningJobs } from "./running-jobs.js";

interface Request {
  method?: string;
  uri: string;
  json?: {
    dryRun?: boolean;
    query?: string;
    rows?: unknown[];
    jobReference?: JobReference;
    externalDataConfiguration?: { sourceUris?: string[] };
  };
}

interface Answer extends Partial<Job> {
  jobComplete?: boolean;
  insertErrors?: { index: number }[];
  tableReference?: TableReference;
}

/** What the callback of a request gets. */
type Outcome = [error: { code?: unknown } | null, answer: Answer | undefined, response: { request: { href: string } }];

/** Several statements, or one that runs others. */
const MAY_BE_SCRIPT = /;\s*\S|\bCALL\s/i;

function recordTableCall(tools: DriverTools, { method, json }: Request, [, answer, response]: Outcome): void {
  // Only the address that was called has the project, where the client found that by itself.
  const { pathname } = new URL(response.request.href);
  const [, projectId = "", datasetId = "", tables, tableId, action] =
    /\/projects\/([^/]+)\/datasets\/([^/]+)\/?(tables(?:\/([^/]+)(?:\/(\w+))?)?)?$/
      .exec(pathname)
      ?.map((part) => part && unescape(part)) ?? [];
  if (datasetId && !tables && method === "DELETE") tools.write(nameOfDataset({ projectId, datasetId }));
  const uri = toUri(tableId ? { projectId, datasetId, tableId } : answer?.tableReference);
  if (uri === undefined) return;

  if (action === "data") {
    tools.read(uri);
  } else if (action === "insertAll") {
    const refused = new Set(answer?.insertErrors?.map(({ index }) => index));
    if (refused.size < (json?.rows?.length ?? 0)) tools.write(uri);
  } else if (method === "DELETE" || (method === "POST" && !tableId)) {
    tools.write(uri);
    for (const files of json?.externalDataConfiguration?.sourceUris ?? []) tools.read(files);
  }
}

function patch(exports: Record<"BigQuery" | "Table", { prototype: object }>, tools: DriverTools): void {
  tools.claimRequests(/\bgcloud-node-bigquery\//);
  // The upload of a local file does not say which client sent it.
  tools.claimRequests(/\/upload\/bigquery\/v2\/projects\//, "path");
  const running = new RunningJobs(tools);

  /** Gives a promise where the answer must wait for a look-up. */
  function takeAnswer(request: Request, outcome: Outcome, get: Get): Promise<void> | undefined {
    const [error, answer] = outcome;
    const [kind, id] = request.uri.split("/").filter(Boolean);
    if (error) {
      // A retry may find that the first try did start the job. The client then goes on with that one.
      if (error.code === 409 && request.json?.jobReference) running.add(request.json.jobReference);
      // Asking for the results of a query that has failed gives its error.
      const mayHaveFailed = kind === "queries" && [400, 403, 404, 409].includes(Number(error.code));
      if (mayHaveFailed && id) return running.refused(id, get);
      if (mayHaveFailed && !request.json?.dryRun && MAY_BE_SCRIPT.test(request.json?.query ?? "")) {
        reportUnknown(tools, "a script failed without naming its job, and may have committed some statements");
      }
      return undefined;
    }
    if (kind === "datasets") recordTableCall(tools, request, outcome);
    if (kind !== "jobs" && kind !== "queries") return undefined;

    const isStart = request.method === "POST" && id === undefined;
    if (request.json?.dryRun || answer?.configuration?.dryRun) return undefined;
    if (!answer?.jobReference) {
      if (isStart) reportUnknown(tools, "the query ran without a job, so it has no statistics");
      return undefined;
    }
    if (isStart) running.add(answer.jobReference);
    if (kind === "jobs") return running.update(answer as Job, get);
    return answer.jobComplete ? running.finish(answer.jobReference.jobId, get) : undefined;
  }

  tools.wrap(exports.BigQuery.prototype, "request", (original) => {
    return function (...args) {
      const [request, callback] = args as [Request, Method | undefined];
      if (typeof callback !== "function") return original.apply(this, args);
      const get: Get = (lookUp) => (promisify(original.bind(this)) as Get)(lookUp);
      const takeAnswerInStep = tools.bind(takeAnswer);
      return original.call(this, request, (...outcome: Outcome) => {
        const lookUp = takeAnswerInStep(request, outcome, get);
        // Outside the promise, so that what the callback throws is still an uncaught exception.
        if (lookUp) void lookUp.then(() => process.nextTick(callback, ...outcome));
        else callback(...outcome);
      });
    };
  });

  // A load from a local file or a stream is the one job that does not start through `request`.
  tools.observe(exports.Table.prototype, "createWriteStream_", () => (stream) => {
    const onJob = tools.bind((job: { metadata: Job } | null) => {
      if (job) running.add(job.metadata.jobReference);
    });
    (stream as Duplex).on("job", onJob);
  });
}

export const driver: Driver = {
  name: "bigquery",
  hooks: [
    { package: "@google-cloud/bigquery", versions: "^7.9.0 || ^8.0.0 || ^9.0.0", file: "build/src/index.js", patch },
  ],
};
