import { closeSync, existsSync, openSync, renameSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import { unrecorded } from "@lineage/capture/internal";
import {
  FRESH_SUFFIX,
  type FreshEntry,
  INTACT_FILE,
  LOG_FILE,
  type LogLine,
  OWED_SUFFIX,
  toLine,
} from "../spool-format.js";

const SHUT_OUT = {
  code: "spool-failed",
  message: "The job lost its access to the temporary folder, so some names may be missing.",
};

function writeWhole(descriptor: number, text: string): void {
  if (writeSync(descriptor, text) < Buffer.byteLength(text)) throw new Error("The disk is full");
}

/** One thread's end of the spool. No method throws. Its files stay open, so a job that runs out of them is still heard. */
export class SpoolWriter {
  readonly #folder: string;
  readonly #freshFile: string;
  #log: number | undefined;
  #fresh: number | undefined;
  #owed: number | undefined;
  #failed = false;

  constructor(folder: string) {
    this.#folder = folder;
    // The time tells this process from an earlier one with the same id.
    this.#freshFile = join(folder, `${process.pid}-${threadId}-${Date.now()}${FRESH_SUFFIX}`);
  }

  log(line: LogLine): void {
    this.#attempt(() => {
      this.#log ??= openSync(join(this.#folder, LOG_FILE), "a");
      writeWhole(this.#log, toLine(line));
    });
  }

  appendFresh(entry: FreshEntry): void {
    this.#attempt(() => {
      this.#fresh ??= openSync(this.#freshFile, "a");
      writeWhole(this.#fresh, toLine(entry));
    });
  }

  /** One byte is written over, since the log must stop growing. */
  setOwed(isOwed: boolean): void {
    this.#attempt(() => {
      this.#owed ??= openSync(this.#freshFile.slice(0, -FRESH_SUFFIX.length) + OWED_SUFFIX, "w");
      writeSync(this.#owed, isOwed ? "1" : "0", 0);
    });
  }

  /** Puts a shorter list in the place of the thread's, in one move, so that a crash leaves one or the other. */
  replaceFresh(entries: readonly FreshEntry[]): void {
    this.#attempt(() => {
      const draft = `${this.#freshFile}.draft`;
      const descriptor = openSync(draft, "w");
      let spare: number | undefined = descriptor;
      try {
        writeWhole(descriptor, entries.map(toLine).join(""));
        renameSync(draft, this.#freshFile);
        spare = this.#fresh;
        this.#fresh = descriptor;
      } finally {
        if (spare !== undefined) closeSync(spare);
      }
    });
  }

  #attempt(work: () => void): void {
    try {
      unrecorded(work);
    } catch {
      if (this.#failed) return;
      this.#failed = true;
      // A process that has changed its user may be shut out of the folder, but the log is open already.
      if (existsSync(this.#folder)) markDamaged(this.#folder);
      else this.log({ kind: "problem", step: "", ...SHUT_OUT });
    }
  }
}

/** Lets the parent know that something is missing, or failing that, the user. */
export function markDamaged(folder: string): void {
  // The run is over, and this process has outlived it.
  if (!existsSync(folder)) return;
  try {
    rmSync(join(folder, INTACT_FILE), { force: true });
  } catch {
    const message = "This process cannot write to the folder of lineage run, so its datasets will be missing.";
    process.emitWarning(message, { type: "LineageWarning", code: "spool-failed" });
  }
}
