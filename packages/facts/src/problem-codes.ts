const MAY_HIDE = Object.freeze({ mayHideName: true });
const HARMLESS = Object.freeze({ mayHideName: false });

/** Every problem code that Lineage reports, and whether a run that has it may lack a name. */
export const PROBLEM_CODES: Readonly<Record<string, { readonly mayHideName: boolean }>> = Object.freeze({
  // Recording
  "invalid-name": MAY_HIDE,
  "invalid-problem": MAY_HIDE,
  "late-name": MAY_HIDE,
  "limit-lowered": HARMLESS,
  "name-too-long": MAY_HIDE,
  "not-a-name": MAY_HIDE,
  "system-rolled-up": MAY_HIDE,
  "too-many-problems": MAY_HIDE,
  "too-many-steps": HARMLESS,
  unscoped: MAY_HIDE,

  // Naming and capture
  "bigquery-unknown": MAY_HIDE,
  "capture-fault": MAY_HIDE,
  "invalid-location": MAY_HIDE,
  "kafka-brokers-unknown": MAY_HIDE,
  "loaded-before-capture": MAY_HIDE,
  "unknown-schema": MAY_HIDE,
  "unknown-server": MAY_HIDE,
  "unnamed-file": MAY_HIDE,
  "unreadable-sql": MAY_HIDE,
  "unsupported-version": MAY_HIDE,

  // lineage run
  "nothing-captured": MAY_HIDE,
  "spool-failed": MAY_HIDE,
  "uncaptured-driver": MAY_HIDE,
  "uncaptured-process": MAY_HIDE,
  "uncaptured-program": MAY_HIDE,

  // Runners and stores
  "attempt-lost": MAY_HIDE,
  "compaction-failed": MAY_HIDE,
  "invalid-step": MAY_HIDE,
  "no-run": MAY_HIDE,
  "store-failed": MAY_HIDE,
  "store-not-flushed": MAY_HIDE,
  "store-overflow": MAY_HIDE,
  "store-slow": MAY_HIDE,

  // Sending and reading events
  "openlineage-bad-config": HARMLESS,
  "openlineage-event-emptied": MAY_HIDE,
  "openlineage-facet-dropped": HARMLESS,
  "openlineage-gave-up": MAY_HIDE,
  "openlineage-name-refused": MAY_HIDE,
  "openlineage-name-too-long": MAY_HIDE,
  "openlineage-nothing-stored": MAY_HIDE,
  "openlineage-send-failed": MAY_HIDE,
  "openlineage-unknown-option": HARMLESS,
  "openlineage-unnamed": MAY_HIDE,
  "unreadable-event": MAY_HIDE,
});

/** Whether a run that has this problem may lack a name. A code that is not known, such as a job's own, may hide one. */
export function mayHideName(code: string): boolean {
  return PROBLEM_CODES[code]?.mayHideName ?? true;
}
