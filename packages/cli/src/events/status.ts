import type { Dataset, Job, LineageGraph, Name, Status } from "@lineage/graph";
import { append, attemptsText, jobNamer, keyOf, signOf, startText, STATES, timeText } from "../graph-internals.js";
import { printJson } from "../output.js";
import { firstOf, print, warn } from "../terminal.js";
import { nameOf } from "./choose.js";
import { type EventOptions, loadGraph } from "./load.js";
import { type JobNamer, note } from "./tree-text.js";

const MAX_CAUSES = 3;

/** `3 of 4 attempts failed; the last completed, 2031-03-01 02:00:07Z`, if any failed. */
function failuresText({ lastRun }: Job): string | undefined {
  const { lastAttempt } = lastRun;
  const last = lastAttempt ? `; the last ${STATES[lastAttempt.outcome].word}, ${timeText(lastAttempt.time)}` : "";
  const attempts = attemptsText(lastRun);
  return attempts && attempts + last;
}

function attemptsLine(job: Job, nameOfJob: JobNamer): string {
  return `${signOf(job.lastRun)} ${nameOfJob(job)}  ${failuresText(job) ?? ""}`;
}

function jobLine(job: Job, nameOfJob: JobNamer): string {
  const { sign, word } = STATES[job.lastRun.state];
  return `${sign} ${nameOfJob(job)}  ${word}, ${startText(job.lastRun)}${note(failuresText(job))}`;
}

/** The routes of a server run and stop with it, so they are counted on its line. A step that failed has its own. */
function jobLines(jobs: readonly Job[], nameOfJob: JobNamer): string[] {
  const runIds = new Set(jobs.map(({ lastRun }) => lastRun.runId));
  function followsParent({ lastRun: { step, parentRunId = "", state, failures = 0 } }: Job): boolean {
    const tellsMore = state === "FAIL" || (state === "ABORT" && failures > 0);
    return step !== undefined && runIds.has(parentRunId) && !tellsMore;
  }
  const steps = new Map<string | undefined, Job[]>();
  for (const job of jobs.filter(followsParent)) append(steps, job.lastRun.parentRunId, job);
  return jobs
    .filter((job) => !followsParent(job))
    .map((job) => {
      const count = steps.get(job.lastRun.runId)?.length ?? 0;
      return jobLine(job, nameOfJob) + note(count > 0 ? `with ${count} ${count === 1 ? "step" : "steps"}` : undefined);
    });
}

function staleLines({ stale, failed }: Status, datasets: readonly Dataset[], nameOfJob: JobNamer): string[] {
  const byKey = new Map(datasets.map((dataset) => [keyOf(dataset), dataset]));
  const failures = new Map(failed.map((job) => [keyOf(job), job.lastRun.state]));
  function causeText(job: Name): string {
    const state = failures.get(keyOf(job));
    if (state === undefined) return `${nameOfJob(job)} has written since`;
    return `${nameOfJob(job)} ${state === "ABORT" ? "was aborted" : "failed"}`;
  }
  return stale.map((each) => {
    const dataset = byKey.get(keyOf(each)) as Dataset;
    const written = dataset.lastWritten ? `  last written ${timeText(dataset.lastWritten)}` : "";
    return nameOf(dataset) + written + note(firstOf(each.because.map(causeText), MAX_CAUSES).join(", "));
  });
}

function toLines(graph: LineageGraph, answer: Status): string[] {
  const nameOfJob = jobNamer(graph.jobs());
  const sections = {
    Failed: jobLines(answer.failed, nameOfJob),
    "Failed attempts": (answer.failedAttempts ?? []).map((job) => attemptsLine(job, nameOfJob)),
    Running: jobLines(answer.running, nameOfJob),
    Stale: staleLines(answer, graph.datasets(), nameOfJob),
  };
  const lines = Object.entries(sections).flatMap(([heading, items]) =>
    items.length > 0 ? [`${heading}:`, ...items.map((item) => `  ${item}`)] : [],
  );
  return lines.length > 0 ? lines : ["✓ Every job's last run completed, and nothing is stale."];
}

export async function status(options: EventOptions): Promise<void> {
  const graph = await loadGraph(options);
  const answer = graph.status();
  if (options.format === "json") printJson(answer);
  else if (graph.jobs().length === 0) warn("the events have no runs");
  else print(toLines(graph, answer));
  if (answer.failed.length > 0) process.exitCode = 1;
}
