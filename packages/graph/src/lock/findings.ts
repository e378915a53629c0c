import { mayHideName } from "@lineage/facts";
import type { RunState } from "../types.js";
import { allowedBy, entryNamer, type LockFolders } from "./entries.js";
import type { LastRun } from "./last-runs.js";
import type { LockedJob } from "./format.js";

/** A reason for a job to fail the check, as `--format json` prints it. */
export type Finding =
  | { kind: "not-locked" }
  | { kind: "not-completed"; state: RunState; step?: string }
  | { kind: "problem"; code: string }
  | { kind: "reads" | "writes"; dataset: string };

export const SIDES = ["reads", "writes"] as const;

/** The reasons to think that the run touched more than its events say. */
export function doubtsAbout({ run, problems, unendedSteps }: LastRun, locked: LockedJob | undefined): Finding[] {
  const unaccepted = problems.filter((code) => !locked?.problems?.includes(code));
  const unfinished: Finding[] = run.state === "COMPLETE" ? [] : [{ kind: "not-completed", state: run.state }];
  return unfinished.concat(
    unendedSteps.map((step) => ({ kind: "not-completed", state: "RUNNING", step })),
    unaccepted.filter(mayHideName).map((code) => ({ kind: "problem", code })),
  );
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
