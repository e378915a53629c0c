import { mayHideName } from "@lineage/facts";
import { type Problem, problemText, UNKNOWN_SUBJECT } from "../problems.js";
import type { RunState } from "../types.js";
import { allowedBy, entryNamer, type LockFolders } from "./entries.js";
import type { LastRun } from "./last-runs.js";
import type { LockedJob } from "./format.js";

/** A reason for a job to fail the check, as `--format json` prints it. */
export type Finding =
  | { kind: "not-locked" }
  | { kind: "not-completed"; state: RunState; step?: string }
  | { kind: "problem"; code: string; subject?: string }
  | { kind: "reads" | "writes"; dataset: string };

export const SIDES = ["reads", "writes"] as const;

/** A service has no end to wait for: it runs until it is stopped. It has not passed if it failed. */
function unfinishedParts({ run, isService, unendedSteps }: LastRun): Finding[] {
  const own: Finding[] = run.state === "COMPLETE" ? [] : [{ kind: "not-completed", state: run.state }];
  if (isService) return run.state === "FAIL" ? own : [];
  return [...own, ...unendedSteps.map((step): Finding => ({ kind: "not-completed", state: "RUNNING", step }))];
}

function toFinding({ code, subject = UNKNOWN_SUBJECT }: Problem): Finding {
  return subject === UNKNOWN_SUBJECT ? { kind: "problem", code } : { kind: "problem", code, subject };
}

/** The reasons to think that the run touched more than its events say. */
export function doubtsAbout(last: LastRun, locked: LockedJob | undefined): Finding[] {
  const accepted = new Set(locked?.problems);
  const isAccepted = (problem: Problem) => accepted.has(problem.code) || accepted.has(problemText(problem));
  const doubts = last.problems.filter((problem) => mayHideName(problem.code) && !isAccepted(problem));
  return [...unfinishedParts(last), ...doubts.map(toFinding)];
}

/** What the run touched that the lock does not allow. */
export function breachesOf(last: LastRun, locked: LockedJob | undefined, folders: LockFolders): Finding[] {
  const breaches = SIDES.flatMap((kind) => {
    const isAllowed = allowedBy(locked?.[kind] ?? [], folders[0]);
    const names = last[kind].filter((dataset) => !isAllowed(dataset)).map(entryNamer(folders));
    return [...new Set(names)].sort().map((dataset): Finding => ({ kind, dataset }));
  });
  return locked ? breaches : [{ kind: "not-locked" }, ...breaches];
}
