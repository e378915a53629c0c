import type { LineageEntry, Problem } from "@lineage/core";
import type { Fact } from "@lineage/facts";
import { eventsOf, type RunState, type Touched } from "./events.js";
import { engineFacet, jobTypeFacet, stepFacet } from "./facets.js";
import type { RunSettings } from "./options.js";
import { asParent, deriveRunId, timeOf } from "./references.js";
import type { Committed, RunReport } from "./run-report.js";
import type { OutputStatistics, RunEvent, StepAttempts } from "./types.js";

/** The events of one state of a run: its own, and those of each step's child run by the step's name. */
export interface Description {
  own: RunEvent[];
  steps: Map<string, RunEvent[]>;
}

/** What a caller that follows a run knows beyond its report. */
export interface Hints {
  /** Steps that a catalog has heard of. Each needs its end, even if the report no longer has it. */
  openSteps?: Iterable<string>;
  /** Stands in for a side of the job's own run that is empty. */
  declared?: Pick<Touched, "sources" | "sinks">;
}

/** The name of what the job records outside any inner step. */
const OWN = "";

/** In the job `load`, the step `load/Write` is `Write`, and the step `load` is the job itself. */
function nameWithin(run: RunSettings, step: string): string {
  const { name } = run.job;
  if (step === name) return OWN;
  return step.startsWith(`${name}/`) ? step.slice(name.length + 1) : step;
}

/** What one step's run touched, and how its attempts went. */
interface StepTouched extends Touched {
  sources: LineageEntry[];
  sinks: LineageEntry[];
  codes: string[];
  facts: Fact[];
  statistics: OutputStatistics[];
  attempts?: StepAttempts | undefined;
  committed?: Committed | undefined;
}

function nothing(): StepTouched {
  return { sources: [], sinks: [], codes: [], facts: [], statistics: [] };
}

/** For a step with no names to tell by. One that has recovered is not to blame for how the run ends. */
function committedByCount({ attempts, failures, lastAttempt }: StepAttempts): Committed {
  if (failures === attempts) return "none";
  return lastAttempt.outcome === "COMPLETE" ? "all" : "some";
}

function bySteps(run: RunSettings, report: RunReport, alsoSteps: Iterable<string> = []): Map<string, StepTouched> {
  const steps = new Map(Array.from(alsoSteps, (name) => [name, nothing()]));
  for (const { step, sources, sinks } of report.steps) {
    const name = nameWithin(run, step);
    const touched = steps.get(name) ?? nothing();
    steps.set(name, touched);
    touched.sources = touched.sources.concat(sources);
    touched.sinks = touched.sinks.concat(sinks);
    // The steps `load/Write` and `Write` are one run, and may differ.
    const committed = report.committed?.get(step);
    touched.committed = (touched.committed ?? committed) === committed ? committed : "some";
  }
  for (const [step, attempts] of report.attempts ?? []) {
    const name = nameWithin(run, step);
    // A step that fails before it touches anything must show too.
    if (attempts.failures > 0 && !steps.has(name)) steps.set(name, nothing());
    const touched = steps.get(name);
    if (!touched) continue;
    touched.attempts = attempts;
    if (touched.sources.length + touched.sinks.length === 0) touched.committed = committedByCount(attempts);
  }
  for (const each of report.statistics ?? []) steps.get(nameWithin(run, each.step))?.statistics.push(each);
  for (const { step, code } of report.problems) steps.get(nameWithin(run, step))?.codes.push(code);
  for (const { step, fact } of report.facts ?? []) steps.get(nameWithin(run, step))?.facts.push(fact);
  return steps;
}

function childRun(run: RunSettings, step: string, attempts: StepAttempts | undefined): RunSettings {
  const { producer, streaming } = run;
  const { namespace, name } = asParent(run).job;
  return {
    ...run,
    job: { namespace, name: `${name}.${step}` },
    runId: deriveRunId(timeOf(run.runId), [run.runId, step]),
    parent: run,
    runFacets: {
      processing_engine: run.runFacets.processing_engine ?? engineFacet(producer),
      lineage_step: stepFacet(producer, step, attempts),
    },
    jobFacets: { jobType: jobTypeFacet(producer, streaming, "STEP") },
  };
}

/** A step can fail in a run that completes, and complete in a run that fails. Its committed names tell. */
function typeOfStep(runType: RunEvent["eventType"], committed: Committed | undefined): RunEvent["eventType"] {
  if (runType === "COMPLETE" && committed === "none") return "FAIL";
  if ((runType === "FAIL" || runType === "ABORT") && committed === "all") return "COMPLETE";
  return runType;
}

function ownEvents(run: RunSettings, state: RunState, touched: Touched, { declared }: Hints): RunEvent[] {
  const sources = touched.sources.length ? touched.sources : (declared?.sources ?? []);
  const sinks = touched.sinks.length ? touched.sinks : (declared?.sinks ?? []);
  return eventsOf(run, state, { ...touched, sources, sinks });
}

export function describe(run: RunSettings, state: RunState, report: RunReport, hints: Hints = {}): Description {
  const codes = report.problems.map(({ code }) => code);
  const facts = report.facts?.map(({ fact }) => fact) ?? [];
  const steps = new Map<string, RunEvent[]>();
  if (!run.steps) return { own: ownEvents(run, state, { ...report, codes, facts }, hints), steps };

  const touched = bySteps(run, report, hints.openSteps);
  // The job's run has every problem and its subjects, those of its steps included.
  const onProblem = (problem: Problem) => {
    codes.push(problem.code);
    run.onProblem(problem);
  };
  for (const [step, all] of touched) {
    if (step === OWN) continue;
    const eventType = typeOfStep(state.eventType, all.committed);
    steps.set(
      step,
      eventsOf({ ...childRun(run, step, all.attempts), onProblem }, { eventType, eventTime: state.eventTime }, all),
    );
  }
  const own = touched.get(OWN) ?? nothing();
  const subjects = facts.filter(({ kind }) => kind === "subject");
  return { own: ownEvents(run, state, { ...own, codes, facts: [...own.facts, ...subjects] }, hints), steps };
}
