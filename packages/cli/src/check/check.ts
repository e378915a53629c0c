import { checkLock, type Finding, jobNamer, type Lock, type LockResult, STATES } from "@lineage/graph/internal";
import { chooseJob } from "../events/choose.js";
import { type EventOptions, loadGraph } from "../events/load.js";
import { titleOf } from "../files.js";
import { printJson } from "../output.js";
import { ListError, print, warn } from "../terminal.js";
import { foldersOf, readLock, writeLock } from "./lock-file.js";

export interface CheckOptions extends EventOptions {
  update?: boolean;
  lock: string;
}

function describe(finding: Finding): string {
  switch (finding.kind) {
    case "not-locked":
      return "is not in the lock file";
    case "not-completed": {
      const subject = finding.step === undefined ? "its last run" : `its step "${finding.step}"`;
      return `${subject} ${finding.state === "RUNNING" ? "has not ended" : STATES[finding.state].word}`;
    }
    case "problem":
      return `has the problem ${finding.code}, which may hide a name`;
    default:
      return `+ ${finding.kind.padEnd(6)} ${finding.dataset}`;
  }
}

function toLines({ findings, changes = [] }: LockResult, name: string): string[] {
  const changed = changes.map(({ change, kind, dataset }) => {
    return `${change === "added" ? "+" : "-"} ${kind.padEnd(6)} ${dataset}`;
  });
  const details = [...findings.map(describe), ...changed];
  return [`${findings.length > 0 ? "✗" : "✓"} ${name}`, ...details.map((line) => `  ${line}`)];
}

export async function check(job: string | undefined, options: CheckOptions): Promise<void> {
  const { update = false, lock: file } = options;
  const stored = await readLock(file);
  if (!stored && !update) throw new Error(`there is no ${titleOf(file)}; write one with "lineage check --update"`);
  const lock = stored ?? (new Map() as Lock);
  const folders = await foldersOf(file);

  const graph = await loadGraph(options, { runsPerJob: Infinity });
  const only = job === undefined ? undefined : chooseJob(graph, job);
  const { results, absent } = checkLock(graph, lock, { folders, only, update });
  if (update) await writeLock(file, lock);

  const nameOfJob = jobNamer(graph.jobs());
  if (options.format === "json") printJson(results);
  else print(results.flatMap((result) => toLines(result, nameOfJob(result))));

  const findings = results.flatMap((result) => result.findings);
  if (findings.length > 0) process.exitCode = 1;
  if (findings.some(({ kind }) => kind !== "problem" && kind !== "not-completed")) {
    warn('if that is meant, run "lineage check --update" and commit the lock file');
  }
  if (findings.some(({ kind }) => kind === "problem")) {
    warn('to accept a problem that cannot be mended, add "problems": ["CODE"] to the job in the lock file');
  }

  if (absent.length > 0) {
    const message = "these jobs of the lock file have no run; run them, remove them, or name the job to check:";
    throw new ListError(message, absent.map(nameOfJob));
  }
}
