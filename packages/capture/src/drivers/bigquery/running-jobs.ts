import type { DriverTools } from "../../index.js";
import { type Job, type JobReference, recordJob, reportUnknown } from "./job.js";

/** Sends a GET with the job's own client, which has its keys by then. */
export type Get = (request: { projectId: string; uri: string; qs: object }) => Promise<unknown>;

const MAX_RUNNING = 10_000;
const LOOK_UP_LIMIT_MS = 10_000;

/** The status of a limit on requests, and of a right that is lacking. */
const FORBIDDEN = 403;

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

  /** Takes in a job's state. It returns a promise only if it must ask for more, and that never rejects. */
  update(job: Job, get: Get): Promise<void> | undefined {
    const { jobReference, status } = job;
    if (status?.state !== "DONE" || !this.#byId.has(jobReference.jobId)) return undefined;
    if (isScript(job)) return this.#lookUp(jobReference, () => this.#recordEnd(job, get));
    void this.#recordEnd(job, get).catch(this.#reportNotFetched);
    return undefined;
  }

  /** For a job whose results have come: those have no statistics, so it asks. The promise never rejects. */
  finish(jobId: string, get: Get): Promise<void> | undefined {
    const reference = this.#byId.get(jobId);
    return reference && this.#lookUp(reference, async () => this.#recordEnd(await fetchJob(reference, get), get));
  }

  /**
   * For a job whose results were refused. That may be its own error, after a script has committed some statements. Or it
   * may be a limit on requests, while the job goes on. So it asks. The promise never rejects.
   */
  refused(jobId: string, get: Get): Promise<void> | undefined {
    const reference = this.#byId.get(jobId);
    if (!reference) return undefined;
    return this.#lookUp(reference, async () => {
      const job = await fetchJob(reference, get).catch((error: unknown) => {
        if ((error as { code?: unknown }).code !== FORBIDDEN) throw error;
      });
      // Otherwise it is kept: the program may ask again, and if it does not, that is a problem at its exit.
      if (job?.status?.state === "DONE") await this.#recordEnd(job, get);
    });
  }

  /** Records a job that has ended. Each statement of a script commits by itself, whatever becomes of the next. */
  async #recordEnd(job: Job, get: Get): Promise<void> {
    this.#byId.delete(job.jobReference.jobId);
    const statements = isScript(job) ? await childrenOf(job.jobReference, get) : [job];
    for (const each of statements) if (!each.status?.errorResult) recordJob(this.#tools, each);
    if (statements.length < Number(job.statistics?.numChildJobs)) {
      reportUnknown(this.#tools, "some statements of its script are not listed");
    }
  }

  readonly #reportNotFetched = () => reportUnknown(this.#tools, "its statistics could not be fetched");

  async #lookUp({ jobId }: JobReference, ask: () => Promise<void>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_resolve, reject) => (timer = setTimeout(reject, LOOK_UP_LIMIT_MS)));
    try {
      await Promise.race([ask(), timeout]);
    } catch {
      this.#byId.delete(jobId);
      this.#reportNotFetched();
    } finally {
      clearTimeout(timer);
    }
  }
}

function isScript({ statistics }: Job): boolean {
  return Number(statistics?.numChildJobs) > 0;
}

async function fetchJob({ projectId, jobId, location }: JobReference, get: Get): Promise<Job> {
  return (await get({ projectId, uri: `/jobs/${jobId}`, qs: { location } })) as Job;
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
  return children;
}
