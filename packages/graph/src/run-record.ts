import { addDataset, areEqual, compareText, type Datasets, type Side, SIDES, sortedValues } from "./datasets.js";
import type { Attempts, RunEvent } from "./event.js";
import type { Details } from "./facets/details.js";
import { type Problem, problemsOf, toProblemLists } from "./problems.js";
import { locationOf, type Name } from "./short-name.js";
import type { ProblemSubject, Run, RunChange, RunOutput, RunState } from "./types.js";

/** Of two ends at the same moment, the later in this list counts. */
const ENDS: readonly string[] = ["COMPLETE", "ABORT", "FAIL"];

/** An output's counts, and the time of the event that gave them. */
interface Counts {
  time: number;
  rowCount: number | undefined;
  size: number | undefined;
}

/** Counts are totals so far, so the latest are right. Of two at the same moment, the greater are. */
function areLater(counts: Counts, known: Counts): boolean {
  const moreRows = (counts.rowCount ?? -1) - (known.rowCount ?? -1);
  const moreBytes = (counts.size ?? -1) - (known.size ?? -1);
  return (counts.time - known.time || moreRows || moreBytes) > 0;
}

/** The events of one run so far. Their order and any repeats make no difference. */
export class RunRecord {
  /** What its events list as inputs and outputs. */
  #listed: Record<Side, Datasets> = { inputs: new Map(), outputs: new Map() };
  /** Whether another run has the same maps, so that they must be copied before a change. */
  #isShared = false;
  #sides: Record<Side, Datasets> | undefined;
  // Most runs have none of these, and a graph may hold many runs.
  #codes: Set<string> | undefined;
  #subjects: Map<string, ProblemSubject> | undefined;
  #counts: Map<string, Counts> | undefined;
  #details: Set<Details> | undefined;
  #attempts: Attempts | undefined;
  parentRunId: string | undefined;
  step: string | undefined;
  state: RunState = "RUNNING";
  start = Infinity;
  end = -Infinity;
  isService = false;
  #hasStartEvent = false;

  constructor(readonly runId: string) {}

  get inputs(): Datasets {
    return (this.#sides ??= this.#withLineageFacet()).inputs;
  }

  get outputs(): Datasets {
    return (this.#sides ??= this.#withLineageFacet()).outputs;
  }

  get details(): Details[] {
    return [...(this.#details ?? [])];
  }

  get problems(): Problem[] {
    return problemsOf({ problems: [...(this.#codes ?? [])], subjects: [...(this.#subjects?.values() ?? [])] });
  }

  add(event: RunEvent): void {
    const { type, time, attempts } = event;
    this.start = Math.min(this.start, time);
    this.parentRunId ??= event.parentRunId;
    this.step ??= event.step;
    this.isService ||= event.isService;
    if (type === "START") this.#hasStartEvent = true;
    if (type === "COMPLETE" || type === "ABORT" || type === "FAIL") this.#endWith(type, time);
    if (this.#isShared) this.#listed = { inputs: new Map(this.#listed.inputs), outputs: new Map(this.#listed.outputs) };
    this.#isShared = false;
    for (const side of SIDES) for (const dataset of event[side]) addDataset(this.#listed[side], dataset);
    for (const output of event.outputs) this.#count(output, time);
    for (const code of event.problems) (this.#codes ??= new Set()).add(code);
    for (const subject of event.subjects) (this.#subjects ??= new Map()).set(JSON.stringify(subject), subject);
    if (event.details) (this.#details ??= new Set()).add(event.details);
    if (attempts && attempts.attempts > (this.#attempts?.attempts ?? -1)) this.#attempts = attempts;
    this.#sides = undefined;
  }

  /** Most runs of a job touch the same datasets, which take most of a run's memory. Equal ones are kept once. */
  shareDatasetsWith(other: RunRecord): void {
    if (!SIDES.every((side) => areEqual(this.#listed[side], other.#listed[side]))) return;
    this.#listed = other.#listed;
    this.#sides = undefined;
    this.#isShared = true;
    other.#isShared = true;
  }

  toRun(job: Name, before: RunRecord | undefined): Run {
    const { runId, parentRunId, step, state, start, end } = this;
    const isTimed = state !== "RUNNING" && (this.#hasStartEvent || start < end);
    const changes = before ? SIDES.flatMap((side) => this.#changesSince(before, side)) : [];
    return {
      runId,
      job,
      ...(parentRunId !== undefined && { parentRunId }),
      ...(step !== undefined && { step }),
      state,
      start: new Date(start).toISOString(),
      ...(isTimed && { durationMs: end - start }),
      inputs: sortedValues(this.inputs),
      outputs: sortedValues(this.outputs).map((output) => this.#withCounts(output)),
      ...toProblemLists(this.problems),
      ...(changes.length > 0 && { changes }),
      ...this.#attempts,
    };
  }

  #endWith(state: RunState, time: number): void {
    const isWorse = ENDS.indexOf(state) > ENDS.indexOf(this.state);
    if (time < this.end || (time === this.end && !isWorse)) return;
    this.state = state;
    this.end = time;
  }

  #count(output: RunOutput, time: number): void {
    const { rowCount, size } = output;
    if (rowCount === undefined && size === undefined) return;
    this.#counts ??= new Map();
    const counts = { time, rowCount, size };
    const known = this.#counts.get(locationOf(output));
    if (!known || areLater(counts, known)) this.#counts.set(locationOf(output), counts);
  }

  #withCounts(output: RunOutput): RunOutput {
    const { rowCount, size } = this.#counts?.get(locationOf(output)) ?? {};
    return { ...output, ...(rowCount !== undefined && { rowCount }), ...(size !== undefined && { size }) };
  }

  /**
   * A dataset that only the `lineage` facet names is an input if it is a source, and an output if it is a target. One that
   * is listed stays on its side: a view is a target though it is only read, and `INSERT … RETURNING` a source.
   */
  #withLineageFacet(): Record<Side, Datasets> {
    const { inputs, outputs } = this.#listed;
    if (!this.#details) return this.#listed;
    function including(listed: Datasets, named: readonly Name[]): Datasets {
      const unlisted = named.filter((name) => !inputs.has(locationOf(name)) && !outputs.has(locationOf(name)));
      if (unlisted.length === 0) return listed;
      const all = new Map(listed);
      for (const { namespace, name } of unlisted) addDataset(all, { namespace, name, rolledUp: false });
      return all;
    }
    const sources = this.details.flatMap(({ flows }) => flows.flatMap(({ from }) => (from === "job" ? [] : [from])));
    const targets = this.details.flatMap((details) => details.targets);
    return { inputs: including(inputs, sources), outputs: including(outputs, targets) };
  }

  #changesSince(before: RunRecord, side: Side): RunChange[] {
    function onlyIn(run: RunRecord, other: RunRecord, change: RunChange["change"]): RunChange[] {
      const datasets = sortedValues(run[side]).filter((dataset) => !other[side].has(locationOf(dataset)));
      return datasets.map((dataset) => ({ change, side, dataset }));
    }
    const removed = this.state === "RUNNING" ? [] : onlyIn(before, this, "removed");
    return [...removed, ...onlyIn(this, before, "added")];
  }
}

/** Newest first. Ids settle a tie, since a UUIDv7 grows with time. */
export function byStart(a: { start: number; runId: string }, b: { start: number; runId: string }): number {
  return b.start - a.start || compareText(b.runId, a.runId);
}
