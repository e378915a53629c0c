// `nohup` starts a program with SIGHUP ignored, and all that the program starts inherits that. But Node resets every signal
// before any script runs, so the only way to know is by the traces that are left.
import { fstatSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "../programs.js";
import { readProc, readProcLink, stateOf } from "./processes.js";

/** As after `trap "" HUP`, or in a script that is itself under nohup. SIGHUP is the lowest bit of the mask. */
function parentIgnoresHangUp(): boolean {
  return /^SigIgn:\s*\w*[13579bdf]$/m.test(readProc(`${process.ppid}/status`) ?? "");
}

/** Whether this process belongs to a terminal, but has no input and writes to a file. That is how nohup leaves it. */
function hasLeftTerminal(): boolean {
  const isRedirected = readProcLink("self/fd/0") === "/dev/null" && fstatSync(1).isFile();
  return isRedirected && !fstatSync(2).isCharacterDevice() && stateOf("self")?.hasTerminal === true;
}

/** Whether this process was started with SIGHUP ignored, as far as that can be told. */
export function ignoresHangUp(): boolean {
  // Bash and zsh put there the program that they start.
  const isStartedByNohup = basename(process.env._ ?? "") === "nohup";
  return isStartedByNohup || parentIgnoresHangUp() || hasLeftTerminal();
}

/** The same command, in the same process, with SIGHUP ignored. Node's `spawn` resets every signal too. */
export function ignoringHangUp({ file, args }: Command): Command {
  return { file: "/bin/sh", args: ["-c", 'trap "" HUP; exec "$@"', "lineage", file, ...args] };
}
