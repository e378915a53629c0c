// A stand-in for BigQuery, written from its REST reference (v2). Nothing here was compared with the real service.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Configuration, FAILURE, finishedJob, type JobReference, type QueryOutcome } from "./bigquery-jobs.js";
import { NO_LOOK_UPS } from "./environment.js";
import { HOST, type Server } from "./process.js";

interface Job {
  readonly jobReference: JobReference;
  readonly configuration: Configuration;
  readonly outcome: QueryOutcome;
}

interface Body extends Partial<Job> {
  readonly query?: string;
  readonly location?: string;
  readonly jobCreationMode?: string;
  readonly skipInvalidRows?: boolean;
  readonly rows?: { json: { invalid?: boolean } }[];
}

/** Undefined stands for no answer at all. */
type Answer = [status: number, body: object] | undefined;

const SCHEMA = { fields: [{ name: "n", type: "INTEGER" }] };
const ROWS = { schema: SCHEMA, rows: [{ f: [{ v: "1" }] }], totalRows: "1" };

const error = (code: number, message: string): Answer => [code, { error: { code, message, errors: [{ message }] } }];

class Service {
  readonly #jobs = new Map<string, Job>();
  readonly #polls = new Map<Job, number>();

  constructor(readonly outcomes: Readonly<Record<string, QueryOutcome>>) {}

  answer(method: string, url: URL, body: Body): Answer {
    const [, projectId = "", path = ""] = /\/bigquery\/v2\/projects\/([^/]+)\/(.*)/.exec(url.pathname) ?? [];
    const [kind, id] = path.split("/");
    if (kind === "datasets") return this.#table(method, path, body);
    if (method === "POST") return kind === "jobs" ? this.#insertJob(projectId, body) : this.#query(projectId, body);

    const job = this.#jobs.get(id ?? url.searchParams.get("parentJobId") ?? "");
    if (job?.jobReference.projectId !== projectId) return error(404, "Not found: Job");
    if (id === undefined) return this.#children(job, url.searchParams);
    // Outside the two multi-regions, a job is found only with its location.
    const { location } = job.jobReference;
    if (location !== "US" && location !== url.searchParams.get("location")) return error(404, "Not found: Job");
    const polls = (this.#polls.get(job) ?? 0) + Number(kind === "queries");
    this.#polls.set(job, polls);
    if (job.outcome.limited && polls < 2) return error(403, "Exceeded rate limits");
    if (kind === "queries") return this.#results(job);
    if (job.outcome.lookUp === "hangs") return undefined;
    if (job.outcome.lookUp === "refused") return error(403, "Access denied");
    return [200, finishedJob(job.jobReference, job.configuration, job.outcome)];
  }

  /** A query with no outcome fails, as does any job that mentions something `missing`. */
  #start(projectId: string, given: Partial<JobReference>, configuration: Configuration): Job {
    const jobReference = { projectId, jobId: given.jobId ?? randomUUID(), location: given.location ?? "US" };
    const outcome = configuration.query
      ? (this.outcomes[configuration.query.query ?? ""] ?? { fails: true })
      : { fails: JSON.stringify(configuration).includes("missing") };
    const job = { jobReference, configuration, outcome };
    this.#jobs.set(jobReference.jobId, job);
    return job;
  }

  #insertJob(projectId: string, { jobReference: given, configuration = {} }: Body): Answer {
    const { jobReference, outcome } = this.#start(projectId, given ?? {}, configuration);
    if (outcome.retried) return error(409, "Already Exists: Job");
    if (configuration.dryRun) return [200, finishedJob(jobReference, configuration, outcome)];
    return [200, { jobReference, configuration, status: { state: "RUNNING" }, statistics: {} }];
  }

  #query(projectId: string, { query, location, jobCreationMode }: Body): Answer {
    const job = this.#start(projectId, { location }, { query: { query } });
    if (job.outcome.slow) return [200, { jobReference: job.jobReference, jobComplete: false }];
    if (jobCreationMode === "JOB_CREATION_OPTIONAL") return [200, { queryId: "query-1", jobComplete: true, ...ROWS }];
    return this.#results(job);
  }

  #results({ jobReference, outcome }: Job): Answer {
    if (outcome.fails) return error(400, FAILURE.message);
    return [200, { jobReference, jobComplete: true, cacheHit: outcome.cacheHit ?? false, ...ROWS }];
  }

  /** Two to a page, and with no configuration unless the projection is full. */
  #children({ jobReference, outcome }: Job, parameters: URLSearchParams): Answer {
    const all = (outcome.children ?? []).slice(outcome.unlisted).map((child, index) => ({
      ...finishedJob({ ...jobReference, jobId: `script_job_${index}` }, { query: {} }, child),
      ...(parameters.get("projection") === "full" ? {} : { configuration: undefined }),
    }));
    const start = Number(parameters.get("pageToken"));
    const end = start + 2;
    return [200, { jobs: all.slice(start, end), nextPageToken: end < all.length ? String(end) : undefined }];
  }

  #table(method: string, path: string, body: Body): Answer {
    if (path.includes("missing")) return error(404, "Not found: Table");
    if (path.endsWith("/data")) return [200, ROWS];
    if (!path.endsWith("/insertAll")) return [200, method === "GET" ? { schema: SCHEMA } : body];

    // One invalid row stops the others, unless it may be skipped.
    const rows = body.rows ?? [];
    const stopsAll = !body.skipInvalidRows && rows.some(({ json }) => json.invalid);
    const insertErrors = rows.flatMap(({ json }, index) =>
      json.invalid || stopsAll ? { index, errors: [{ reason: json.invalid ? "invalid" : "stopped" }] } : [],
    );
    return [200, insertErrors.length ? { insertErrors } : {}];
  }
}

/**
 * Starts the stand-in, in this process. Give its `url` as the client's `apiEndpoint`, and an `authClient` with a made-up
 * token: the client looks for keys even then.
 *
 * @param outcomes - By the text of each query that it knows.
 */
export async function startBigQuery(outcomes: Readonly<Record<string, QueryOutcome>>): Promise<Server> {
  const service = new Service(outcomes);
  const server = createServer((request, response) => {
    const respond = (received: string) => {
      // In an upload, the job is the first part, on a line of its own.
      const body = JSON.parse(/^\{.*/m.exec(received)?.[0] ?? "{}") as Body;
      const answer = service.answer(request.method ?? "", new URL(request.url ?? "", url), body);
      if (answer) response.writeHead(answer[0], { "content-type": "application/json" }).end(JSON.stringify(answer[1]));
    };
    text(request)
      .then(respond)
      .catch(() => response.writeHead(400).end());
  });
  await once(server.listen(0, HOST), "listening");
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  return {
    url,
    env: { ...NO_LOOK_UPS, BIGQUERY_ENDPOINT: url },
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
