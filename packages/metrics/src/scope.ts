// What loaded copies of this package, of whatever release, ask of each other. An interface here may gain optional
// members, which older releases lack. Any other change needs a new key for the slot in context.ts.
import type { Coverage } from "@lineage/bounded-trie/internal";
import type { KeyedName } from "./names.js";
import type { Problem } from "./problem.js";
import type { MetricName } from "./results.js";

/** One try at a step. The first `commit` or `abandon` ends it; later ones do nothing. */
export interface StepAttempt {
  /** Runs `work`, and whatever it starts, in this attempt. Use it in a callback or generator that lost the context. */
  enter<T>(work: () => T): T;
  /** Ends the attempt as a success: what it recorded is committed. */
  commit(): void;
  /** Ends the attempt as a failure: what it recorded stays attempted only. */
  abandon(): void;
  /** Commits what is recorded so far. The attempt goes on, and a later failure does not take that back. */
  checkpoint(): void;
}

/**
 * Where one metric's paths go. What it holds, it holds for as long as it is in use.
 *
 * @internal For sibling packages; may change in any release.
 */
export interface Destination {
  /** Takes a checked path and keeps the array. Returns how `earlier` held it before or, without one, how this did. */
  add(path: readonly string[]): Coverage;
  /** Belongs to the fast path of `@lineage/core`, which notes here what `add` returned. */
  notes: unknown;
  /** While an attempt has few names: what earlier attempts at its step committed. */
  readonly earlier?: { notes: unknown } | undefined;
  /** Takes a path that `earlier` is known to hold, to be built only if need be. */
  defer(build: () => readonly string[]): void;
}

/** What recording needs of the current attempt. */
export interface Scope {
  /** The step's full name. */
  readonly step: string;
  /** Undefined if the collector is switched off. */
  destination(name: KeyedName): Destination | undefined;
  report(problem: Problem): void;
  /** Starts an attempt at a step under this one, in the same collector. */
  startChild?(name: string): StepAttempt & Scope;
  checkpoint?(): void;
}

/**
 * Hears what is recorded in every collector of the thread. Its methods must not throw.
 *
 * @internal For sibling packages; may change in any release.
 */
export interface Listener {
  /** Gets a path, and says how it held that before. Later paths under a prefix that it held may never be heard. */
  path(metric: MetricName, path: readonly string[]): Coverage;
  /** Gets each problem, before the collector's `onProblem` does. */
  problem(step: string, problem: Problem): void;
  /** Hears that an attempt has ended or made a checkpoint, and whether it had recorded anything by then. */
  settled?(step: string, outcome: "committed" | "failed" | "checkpoint", hasRecorded: boolean): void;
}
