import type { Problem } from "@lineage/core";
import type { Metric, Path, Settings, StepState } from "../spool-format.js";
import { type Coverage, NOT_HELD, StepTries } from "../step-tries.js";
import { Totals } from "./totals.js";
import type { SpoolWriter } from "./writer.js";

/** Past this many steps, the names of new ones go to the job itself. Only a job that puts data in their names gets there. */
const MAX_STEPS = 1000;

const TOO_MANY_STEPS: Problem = {
  code: "too-many-steps",
  message: `The job has over ${MAX_STEPS} steps, so the datasets of the rest are its own. Keep ids out of a step's name.`,
};

/** A step that has changed its state this often stays open, and so ends as the run does. The spool must not grow. */
const MAX_STATE_CHANGES = 200;

/** Past this many problems, only a new code is news. */
const MAX_PROBLEMS = 200;

/** Writes what is new to this thread to the spool's log, by step. */
export class StepLog {
  readonly #writer: SpoolWriter;
  readonly #tries: StepTries;
  readonly #steps = new Map<string, { state?: StepState; changes: number }>();
  readonly #problems = new Set<string>();
  readonly totals: Totals;

  constructor(folder: string, writer: SpoolWriter, { tableLimits }: Settings) {
    this.totals = new Totals(folder, writer);
    this.#writer = writer;
    this.#tries = new StepTries(tableLimits);
  }

  /** The step under which the spool keeps what this one records. The other methods take that. */
  stepFor(step: string): string {
    if (step === "" || this.#steps.has(step)) return step;
    if (this.#steps.size >= MAX_STEPS) {
      this.problem("", TOO_MANY_STEPS);
      return "";
    }
    this.#steps.set(step, { changes: 0 });
    return step;
  }

  has(step: string, metric: Metric, path: Path): boolean {
    return this.#tries.has(step, metric, path);
  }

  /** Logs a path unless it is known, and says how it was held before. */
  add(step: string, metric: Metric, path: Path): Coverage {
    const coverage = this.#tries.add(step, metric, path);
    if (coverage !== NOT_HELD || path.length === 0) return coverage;
    this.open(step);
    this.#writer.log({ kind: "path", step, metric, path });
    return coverage;
  }

  /** Notes that the step has something new, which no attempt has committed. */
  open(step: string): void {
    this.#change(step, "open");
  }

  /** Notes how an attempt ended. A failure with nothing new in it leaves all that the step has committed. */
  settle(step: string, committed: boolean): void {
    const { state, changes = 0 } = this.#steps.get(step) ?? {};
    const hasUncommitted = state === "open" || state === "failed";
    if (hasUncommitted && changes < MAX_STATE_CHANGES) this.#change(step, committed ? "committed" : "failed");
  }

  problem(step: string, { code, message }: Problem): void {
    const isNewCode = !this.#problems.has(code) && this.#problems.size < 2 * MAX_PROBLEMS;
    const key = JSON.stringify([step, code, message]);
    const isNews = isNewCode || (this.#problems.size < MAX_PROBLEMS && !this.#problems.has(key));
    if (!isNews) return;
    this.#problems.add(code).add(key);
    this.#writer.log({ kind: "problem", step, code, message });
  }

  #change(step: string, state: StepState): void {
    const known = this.#steps.get(step);
    if (!known || known.state === state) return;
    known.state = state;
    known.changes++;
    this.#writer.log({ kind: "step", step, state });
  }
}
