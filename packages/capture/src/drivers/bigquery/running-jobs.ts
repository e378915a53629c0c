import type { DriverTools } from "../../index.js";
import { type Job, type JobReference, recordJob, reportUnknown } from "./job.js";

/** Sends a GET with the job's own client, which has its keys by then. */
export type Get = (request: { projectId: string; uri: string; qs: object }) => Promise<unknown>;

const MAX_RUNNING = 10_000;
const LOOK_UP_LIMIT_MS = 10_000;

const NOT_SEEN_TO_END = "the program did not wait for its end";

/** The jobs that this thread started and has not seen end. Looking at any other job reads and writes nothing. */
export class RunningJobs {
  readonly #tools: DriverTools;
  readonly #byId = new Map<string, JobReference>();
  readonly #reportRest = () => {
    if (this.#byId.size > 0) reportUnknown(this.#tools, NOT_SEEN_TO_END);
  };

  constructor(tools: DriverTools) {
    this.#tools = tools;
    process.on("exit", this.#reportRest);
    tools.onStop(() => {
      process.off("exit", this.#reportRest);
      this.#reportRest();
    });
  }

  add(reference: JobReference): void {
    if (this.#byId.size < MAX_RUNNING) this.#byId.set(reference.jobId, reference);
    else reportUnknown(this.#tools, NOT_SEEN_TO_END);
  }

  forget(jobId: string): void {
    this.#byId.delete(jobId);
  }

  /** Takes in a job's state. It returns a promise only if it must ask for more, and that never rejects. */
  update(job: Job, get: Get): Promise<void> | undefined {
    const { jobReference, status, statistics } = job;
    if (status?.state !== "DONE" || !this.#byId.has(jobReference.jobId)) return undefined;
    const isScript = Number(statistics?.numChildJobs) > 0;
    if (isScript && !status.errorResult) return this.#lookUp(jobReference, () => childrenOf(jobReference, get));
    this.forget(jobReference.jobId);
    if (!status.errorResult) recordJob(this.#tools, job);
    return undefined;
  }

  /** For a job whose results have come: those have no statistics, so it asks. The promise never rejects. */
  finish(jobId: string, get: Get): Promise<void> | undefined {
    const reference = this.#byId.get(jobId);
    if (!reference) return undefined;
    const { projectId, location } = reference;
    return this.#lookUp(reference, async () => {
      const job = (await get({ projectId, uri: `/jobs/${jobId}`, qs: { location } })) as Job;
      return Number(job.statistics?.numChildJobs) > 0 ? childrenOf(reference, get) : [job];
    });
  }

  async #lookUp({ jobId }: JobReference, ask: () => Promise<Job[]>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_resolve, reject) => (timer = setTimeout(reject, LOOK_UP_LIMIT_MS)));
    try {
      const jobs = await Promise.race([ask(), timeout]);
      // A script may catch the error of one statement, and go on.
      for (const job of jobs) if (!job.status?.errorResult) recordJob(this.#tools, job);
    } catch {
      reportUnknown(this.#tools, "its statistics could not be fetched");
    } finally {
      clearTimeout(timer);
      this.forget(jobId);
    }
  }
}

async function childrenOf({ projectId, jobId }: JobReference, get: Get): Promise<Job[]> {
  const children: Job[] = [];
  let pageToken: string | undefined;
  do {
    const qs = { parentJobId: jobId, projection: "full", pageToken };
    const page = (await get({ projectId, uri: "/jobs", qs })) as { jobs?: Job[]; nextPageToken?: string };
    children.push(...(page.jobs ?? []));
    pageToken = page.nextPageToken;
  } while (pageToken);
  if (children.length === 0) throw new Error("The script's statements are not listed");
  return children;
}
