import { checkLock, type Finding, type LockResult } from "@lineage/graph";
import { chooseJob } from "../events/choose.js";
import { type EventOptions, loadGraph } from "../events/load.js";
import { titleOf } from "../files.js";
import { jobNamer, keyOf, problemText, STATES } from "../graph-internals.js";
import { printJson } from "../output.js";
import { ListError, print, warn } from "../terminal.js";
import { foldersOf, readLock, writeLock } from "./lock-file.js";

export interface CheckOptions extends EventOptions {
  update?: boolean;
  add?: boolean;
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
      return `has the problem ${problemText(finding)}, which may hide a name`;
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
  const { update = false, add = false, lock: file } = options;
  if (add && !update) throw new Error("--add goes with --update");
  const stored = await readLock(file);
  if (!stored && !update) throw new Error(`there is no ${titleOf(file)}; write one with "lineage check --update"`);
  const folders = await foldersOf(file);

  const graph = await loadGraph(options);
  const only = job === undefined ? undefined : chooseJob(graph, job);
  const { results, absent, lock } = checkLock(graph, stored ?? { version: 1, jobs: [] }, {
    folders,
    only,
    update,
    add,
  });
  if (update) await writeLock(file, lock);

  const nameOfJob = jobNamer(graph.jobs());
  const serving = new Set(
    graph
      .jobs()
      .filter(({ service, lastRun }) => service && lastRun.state === "RUNNING")
      .map(keyOf),
  );
  const titleOfJob = (result: LockResult) =>
    nameOfJob(result) + (serving.has(keyOf(result)) ? "  (so far: it is still running)" : "");
  if (options.format === "json") printJson(results);
  else print(results.flatMap((result) => toLines(result, titleOfJob(result))));

  const findings = results.flatMap((result) => result.findings);
  if (findings.length > 0) process.exitCode = 1;
  if (findings.some(({ kind }) => kind !== "problem" && kind !== "not-completed")) {
    warn('if that is meant, run "lineage check --update" and commit the lock file');
  }
  const problem = findings.find((finding) => finding.kind === "problem");
  if (problem) {
    const entry = problem.subject === undefined ? "CODE" : problemText(problem);
    warn(
      `to accept a problem that cannot be mended, add "problems": [${JSON.stringify(entry)}] to the job in the lock file`,
    );
  }

  if (absent.length > 0) {
    const message = "these jobs of the lock file have no run; run them, remove them, or name the job to check:";
    throw new ListError(message, absent.map(nameOfJob));
  }
}
