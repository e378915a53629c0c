import { ftruncateSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers";
import { threadId } from "node:worker_threads";
import { unrecorded } from "@lineage/capture/internal";
import { type Path, type ThreadTotals, TOTALS_SUFFIX } from "../spool-format.js";
import type { SpoolWriter } from "./writer.js";

/** How old what the parent can read of a living thread may be. */
const SAVE_AFTER_MS = 1000;

/** Past this many, new steps and datasets are not counted. No event lists more. */
const MAX_STEPS = 1000;
const MAX_DATASETS = 5000;

interface RowTotals {
  step: string;
  name: Path;
  rows: number;
}

/**
 * Counts one thread's attempts and rows. Counts are no set, so they cannot go in the log, which must stop growing. They
 * are kept in memory, and saved over the same file.
 */
export class Totals {
  readonly #steps = new Map<string, ThreadTotals["steps"][number]>();
  readonly #rows = new Map<string, RowTotals>();
  #last: { step: string; name: Path; totals: RowTotals | undefined } | undefined;
  /** The time tells this process from an earlier one with the same id. */
  readonly #name = `${process.pid}-${threadId}-${Date.now()}${TOTALS_SUFFIX}`;
  #descriptor: number | undefined;
  #isSaveDue = false;
  #state: "unused" | "counting" | "exiting" = "unused";

  constructor(
    private readonly folder: string,
    private readonly writer: SpoolWriter,
  ) {}

  addAttempt(step: string, failed: boolean): void {
    let totals = this.#steps.get(step);
    if (!totals) {
      if (this.#steps.size >= MAX_STEPS) return;
      totals = { step, attempts: 0, failures: 0, lastMs: 0, lastFailed: false };
      this.#steps.set(step, totals);
    }
    totals.attempts++;
    if (failed) totals.failures++;
    totals.lastMs = Date.now();
    totals.lastFailed = failed;
    this.#changed();
  }

  addRows(step: string, name: Path, rows: number): void {
    // NaN stays in the sum, and is saved as null.
    if (!Number.isNaN(rows) && !(Number.isSafeInteger(rows) && rows >= 0)) return;
    if (this.#rows.size === 0) this.writer.log({ kind: "counting", file: this.#name });
    const totals = this.#totalsOf(step, name);
    if (totals) totals.rows += rows;
    this.#changed();
  }

  /** A load writes one table again and again, with the same object for its name. */
  #totalsOf(step: string, name: Path): RowTotals | undefined {
    if (this.#last?.name === name && this.#last.step === step) return this.#last.totals;
    const key = `${step}\0${name.join("")}`;
    if (!this.#rows.has(key) && this.#rows.size < MAX_DATASETS) this.#rows.set(key, { step, name, rows: 0 });
    this.#last = { step, name, totals: this.#rows.get(key) };
    return this.#last.totals;
  }

  #changed(): void {
    if (this.#state === "unused") {
      this.#state = "counting";
      process.on("exit", () => {
        this.#state = "exiting";
        this.#save();
      });
      this.#save();
    } else if (this.#state === "exiting") {
      // The job's own listener for the exit is at work, and no timer will run.
      this.#save();
    } else if (!this.#isSaveDue) {
      this.#isSaveDue = true;
      setTimeout(() => this.#save(), SAVE_AFTER_MS).unref();
    }
  }

  #save(): void {
    this.#isSaveDue = false;
    // Rows are wanted only once they are all there.
    const rows = this.#state === "exiting" ? [...this.#rows.values()] : [];
    const totals: ThreadTotals = { steps: [...this.#steps.values()], rows, isFinal: this.#state === "exiting" };
    try {
      unrecorded(() => {
        this.#descriptor ??= openSync(join(this.folder, this.#name), "w");
        ftruncateSync(this.#descriptor, writeSync(this.#descriptor, JSON.stringify(totals), 0));
      });
    } catch {
      // The parent finds no final totals, and leaves the counts out. No name is lost.
    }
  }
}
