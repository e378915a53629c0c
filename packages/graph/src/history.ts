import { combine, type Side, SIDES } from "./datasets.js";
import type { RunEvent } from "./event.js";
import type { Details } from "./facets/details.js";
import { type Problem, problemText } from "./problems.js";
import { byStart, RunRecord } from "./run-record.js";
import type { Name } from "./short-name.js";
import type { Dataset, JobDataset, Run, RunState } from "./types.js";

/** How many runs of a job give its earlier edges. As many may overlap, or come out of order, with its edges still exact. */
const MIN_KEPT = 20;

/** A run that has not ended is kept longer, because its last event may name no dataset. */
const MAX_UNENDED = 1000;

/** What is left of a run that did not complete, once it is forgotten. */
interface Trace {
  runId: string;
  start: number;
  state: RunState;
}

/** The runs of one job. It forgets old ones, so that its size does not follow their number. */
export class History {
  readonly #runs = new Map<string, RunRecord>();
  /** For each dataset and problem, the newest of the forgotten runs that had it and did not complete. */
  readonly #traces = {
    inputs: new Map<string, Trace & { dataset: Dataset }>(),
    outputs: new Map<string, Trace & { dataset: Dataset }>(),
    problems: new Map<string, Trace & { problem: Problem }>(),
  };
  /** By their JSON. Most runs of a job say the same of their columns, and share one copy. */
  readonly #details = new Map<string, Details>();
  readonly #kept: number;
  #forgetAt: number;
  #lastCompleted: RunRecord | undefined;

  constructor(
    readonly job: Name,
    runsPerJob: number,
  ) {
    // One more, with which the oldest is compared.
    this.#kept = Math.max(runsPerJob, MIN_KEPT) + 1;
    this.#forgetAt = 2 * this.#kept;
  }

  add(event: RunEvent): void {
    const run = this.#runs.get(event.runId) ?? new RunRecord(event.runId);
    this.#runs.set(event.runId, run);
    run.add(event.details ? { ...event, details: this.#shared(event.details) } : event);
    if (event.type === "COMPLETE") {
      if (this.#lastCompleted) run.shareDatasetsWith(this.#lastCompleted);
      this.#lastCompleted = run;
    }
    if (this.#runs.size >= this.#forgetAt) this.#forgetOldRuns();
  }

  /** Newest first. */
  runs(): RunRecord[] {
    return [...this.#runs.values()].sort(byStart);
  }

  /** The newest runs as the API gives them, each compared with the one before. */
  newest(count: number): Run[] {
    const runs = this.runs();
    return runs.slice(0, count).map((run, index) => run.toRun(this.job, runs[index + 1]));
  }

  /** Those of the last 20 runs that are older than the current ones, newest first. */
  earlierRuns(): RunRecord[] {
    return this.runs().slice(this.currentRuns().length, MIN_KEPT);
  }

  /** The current runs and the earlier ones. */
  recentRuns(): RunRecord[] {
    return [...this.currentRuns(), ...this.earlierRuns()];
  }

  /** By location, the completed run that was the last to finish writing it. */
  lastWrites(): Map<string, RunRecord> {
    const completed = this.recentRuns().filter(({ state }) => state === "COMPLETE");
    completed.sort((a, b) => a.end - b.end);
    return new Map(completed.flatMap((run) => Array.from(run.outputs.keys(), (location) => [location, run] as const)));
  }

  /** The latest completed run and all since, newest first. With none completed, all. */
  currentRuns(): RunRecord[] {
    const runs = this.runs();
    const completed = runs.findIndex(({ state }) => state === "COMPLETE");
    return completed < 0 ? runs : runs.slice(0, completed + 1);
  }

  /** The job's edges, by location, and the problems of the runs that they come from. */
  summary(): Record<Side, Map<string, JobDataset>> & { problems: Problem[] } {
    const runs = this.currentRuns();
    const completed = runs.find(({ state }) => state === "COMPLETE");
    const isCurrent = (trace: Trace) => !completed || byStart(trace, completed) < 0;

    const edges = { inputs: new Map<string, JobDataset>(), outputs: new Map<string, JobDataset>() };
    for (const side of SIDES) {
      const touches = [...this.#traces[side]].filter(([, trace]) => isCurrent(trace));
      for (const { runId, start, state, [side]: datasets } of runs) {
        for (const [location, dataset] of datasets) touches.push([location, { runId, start, state, dataset }]);
      }
      touches.sort(([, a], [, b]) => byStart(a, b));
      for (const [location, { dataset, state }] of touches) {
        const newer = edges[side].get(location);
        const shown = newer && state !== "COMPLETE" ? newer.state : state;
        edges[side].set(location, { ...combine(newer, dataset), state: shown });
      }
    }

    const problems = runs.flatMap((run) => run.problems);
    for (const trace of this.#traces.problems.values()) if (isCurrent(trace)) problems.push(trace.problem);
    return { ...edges, problems };
  }

  #shared(details: Details): Details {
    const json = JSON.stringify(details);
    const shared = this.#details.get(json) ?? details;
    this.#details.set(json, shared);
    return shared;
  }

  #forgetOldRuns(): void {
    const runs = this.runs();
    const inState = (wanted: RunState) => runs.filter(({ state }) => state === wanted);
    // A long run that has just ended may send its last event again, which must not pass for a new, empty run.
    const lastToEnd = runs.filter(({ state }) => state !== "RUNNING").sort((a, b) => b.end - a.end);
    const kept = new Set([
      ...runs.slice(0, this.#kept),
      ...inState("COMPLETE").slice(0, MIN_KEPT),
      ...inState("RUNNING").slice(0, MAX_UNENDED),
      ...lastToEnd.slice(0, MIN_KEPT),
    ]);
    for (const run of runs) {
      if (kept.has(run)) continue;
      this.#runs.delete(run.runId);
      if (run.state !== "COMPLETE") this.#keepTraces(run);
    }
    this.#forgetAt = 2 * kept.size;
    const [completed] = inState("COMPLETE");
    if (completed) this.#forgetTracesBefore(completed);

    const inUse = new Set([...kept].flatMap((run) => run.details));
    for (const [json, details] of this.#details) if (!inUse.has(details)) this.#details.delete(json);
  }

  /** A job that names a new file each time would otherwise leave one for each run that ever failed. */
  #forgetTracesBefore(completed: RunRecord): void {
    for (const traces of Object.values(this.#traces)) {
      for (const [key, trace] of traces) if (byStart(trace, completed) > 0) traces.delete(key);
    }
  }

  #keepTraces(run: RunRecord): void {
    const trace = { runId: run.runId, start: run.start, state: run.state };
    const newest = (known: Trace | undefined) => (known && byStart(known, trace) < 0 ? known : trace);
    for (const side of SIDES) {
      for (const [location, dataset] of run[side]) {
        const known = this.#traces[side].get(location);
        this.#traces[side].set(location, { dataset, ...newest(known) });
      }
    }
    for (const problem of run.problems) {
      const key = problemText(problem);
      this.#traces.problems.set(key, { problem, ...newest(this.#traces.problems.get(key)) });
    }
  }
}
