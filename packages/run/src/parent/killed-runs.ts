// A `lineage run` that is killed sends no last event, and leaves its spool. So each keeps a note beside the local events
// while it runs, from which the next one in that folder can end it.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import type { RunReference } from "@lineage/openlineage";
import { readProc, readProcLink, stateOf } from "./processes.js";

const ENDING = ".running";

/** What it takes to end a run. */
export interface RunningRun extends RunReference {
  steps: boolean;
  /** The spool's folder, if there is one. */
  spool?: string | undefined;
}

/** Where a process id has its meaning. A folder may be shared among machines and containers. */
interface Place {
  host: string;
  boot: string | undefined;
  pidNamespace: string | undefined;
}

interface Note {
  run: RunningRun;
  place: Place;
  /** `lineage run` and its job. The job may outlive it, and still be writing to the spool. */
  processes: { pid: number; startTicks: string | undefined }[];
}

function thisPlace(): Place {
  return { host: hostname(), boot: readProc("sys/kernel/random/boot_id"), pidNamespace: readProcLink("self/ns/pid") };
}

function hasEnded({ pid, startTicks }: Note["processes"][number]): boolean {
  const state = stateOf(pid);
  // An id is used again, by a process that started later.
  if (state) return state.isZombie || state.startTicks !== startTicks;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function isSurelyOver({ place, processes }: Note): boolean {
  const here = thisPlace();
  if (place.host !== here.host) return false;
  const hasRebooted = place.boot !== here.boot;
  return hasRebooted || (place.pidNamespace === here.pidNamespace && processes.every(hasEnded));
}

/** Notes that this process runs a job, and gives the function that takes the note away. Neither throws. */
export function noteRunning(folder: string, run: RunningRun, jobPid: number): () => void {
  const file = join(folder, run.runId + ENDING);
  const processes = [process.pid, jobPid].map((pid) => ({ pid, startTicks: stateOf(pid)?.startTicks }));
  try {
    mkdirSync(folder, { recursive: true });
    // It holds the spool's path, which other users must not learn.
    writeFileSync(file, JSON.stringify({ run, place: thisPlace(), processes } satisfies Note), { mode: 0o600 });
  } catch {
    // Then the events cannot be written there either, which is reported.
  }
  return () => {
    try {
      rmSync(file, { force: true });
    } catch {
      // The job has made the folder read-only.
    }
  };
}

function claim(file: string): RunningRun | undefined {
  try {
    const note = JSON.parse(readFileSync(file, "utf8")) as Note;
    if (!isSurelyOver(note)) return undefined;
    // Of two commands that start at once, only one can move the file.
    const claimed = `${file}.${process.pid}`;
    renameSync(file, claimed);
    rmSync(claimed);
    return note.run;
  } catch {
    // It is being written, or is another user's, or another command has it.
    return undefined;
  }
}

/** The runs in this folder whose processes are all gone. Each is given once, to one caller, who must end it. */
export function claimKilledRuns(folder: string): RunningRun[] {
  try {
    const notes = readdirSync(folder).filter((name) => name.endsWith(ENDING));
    return notes.flatMap((name) => claim(join(folder, name)) ?? []);
  } catch {
    // Nothing has run here yet.
    return [];
  }
}
