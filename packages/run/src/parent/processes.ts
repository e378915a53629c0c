import { readFileSync, readlinkSync } from "node:fs";

/** What Linux tells of a process. */
export interface ProcessState {
  isStopped: boolean;
  /** Whether it has ended, and only waits for its parent to notice. */
  isZombie: boolean;
  hasTerminal: boolean;
  /** Whether its group is the one that its terminal listens to. */
  isInForeground: boolean;
  /** When it started, in ticks since the machine did. With its id, this tells it from every other process. */
  startTicks: string;
}

/** The text of a file under `/proc`, or undefined if the process is gone or the system has no such folder. */
export function readProc(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return undefined;
  }
}

/** As `readProc`, for a link. */
export function readProcLink(path: string): string | undefined {
  try {
    return readlinkSync(`/proc/${path}`);
  } catch {
    return undefined;
  }
}

export function stateOf(pid: number | "self"): ProcessState | undefined {
  const text = readProc(`${pid}/stat`);
  if (text === undefined) return undefined;
  // The fields are those of proc_pid_stat(5). They follow the program's name, which may hold anything.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const [state, , group, , terminal, foregroundGroup] = fields;
  return {
    isStopped: state === "T",
    isZombie: state === "Z",
    hasTerminal: terminal !== "0",
    isInForeground: group === foregroundGroup,
    startTicks: fields[19] ?? "",
  };
}

/** This process's working folder, or undefined if that has been deleted. */
export function workingFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
