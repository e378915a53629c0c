import type { How } from "./columns/flows.js";
import type { Name } from "./short-name.js";
import type { Run, RunOutput, RunState } from "./types.js";

/** What could drive a terminal, break a line or reorder it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFFFE\uFFFF]/gu;

/** Text with its control characters spelled as JSON spells them, so that JSON stays JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Each state has a sign and a word, so that none is told by its colour alone. */
export const STATES: Record<RunState, { sign: string; word: string }> = {
  COMPLETE: { sign: "✓", word: "completed" },
  FAIL: { sign: "✗", word: "failed" },
  ABORT: { sign: "■", word: "aborted" },
  RUNNING: { sign: "…", word: "running" },
};

export function stateText(state: RunState): string {
  return `${STATES[state].sign} ${STATES[state].word}`;
}

/** The sign of a run. A step goes on after an attempt has failed, so there the last attempt decides. */
export function signOf({ state, lastAttempt }: Run): string {
  return STATES[lastAttempt?.outcome === "FAIL" ? "FAIL" : state].sign;
}

/** Says why an edge may not be a lasting one. */
export function onlyInText(state: RunState): string {
  return state === "RUNNING" ? "only in a run that has not ended" : `only in a run that ${STATES[state].word}`;
}

/** `2031-03-01 02:00:07Z`, in UTC so that a tree or a page means the same wherever it is pasted. */
export function timeText(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 19)}Z`;
}

export function startText({ start }: Run): string {
  return timeText(start);
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `3 of 4 attempts failed`, if any did. */
export function attemptsText({ attempts = 0, failures = 0 }: Run): string | undefined {
  return failures > 0 ? `${failures.toLocaleString("en")} of ${counted(attempts, "attempt")} failed` : undefined;
}

/** `1,204 rows`, a topic's `7 messages`, or where only the size is known, `3,210 bytes`. */
export function countText({ namespace, rowCount, size }: Omit<RunOutput, "rolledUp">): string | undefined {
  if (rowCount !== undefined) return counted(rowCount, namespace.startsWith("kafka:") ? "message" : "row");
  return size === undefined ? undefined : counted(size, "byte");
}

/** How the column at one end of an edge is made from the one at the other. */
export const HOW_TEXT: Record<Exclude<How, "filters">, string> = {
  copied: "copied",
  computed: "computed",
  aggregated: "aggregated",
  derived: "derived",
  steers: "as a condition",
  may: "may",
};

export function durationText({ durationMs }: Run): string {
  if (durationMs === undefined) return "-";
  if (durationMs < 1000) return `${durationMs}ms`;
  const seconds = Math.floor(durationMs / 1000);
  if (seconds < 60) return `${Math.floor(durationMs / 100) / 10}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function fullJobName({ namespace, name }: Name): string {
  return `${namespace}/${name}`;
}

/** Names a job by its name alone, unless another of `jobs` has that name too. */
export function jobNamer(jobs: readonly Name[]): (job: Name) => string {
  const counts = new Map<string, number>();
  for (const { name } of jobs) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (job) => ((counts.get(job.name) ?? 0) > 1 ? fullJobName(job) : job.name);
}
