import { channel } from "node:diagnostics_channel";
import type { Segments } from "@lineage/bounded-trie";
import { type Coverage, MAX_CHARACTERS, MAX_SEGMENTS, NOT_HELD, toPath } from "@lineage/bounded-trie/internal";
import { checkFunction, checkString } from "./check.js";
import { MetricsCollector } from "./collector.js";
import { context, currentStep, warnOnce } from "./context.js";
import { isGenerator, resumeThrough } from "./generator.js";
import { type KeyedName, keyOf } from "./names.js";
import { type Problem, toProblem } from "./problem.js";
import { runAttempt } from "./run-attempt.js";
import type { Destination, Scope, StepAttempt } from "./scope.js";

/** A metric that is a bounded trie. */
export interface BoundedTrieMetric {
  /** Adds a path in the current attempt. One that cannot be recorded is reported as a problem. */
  add(path: Segments): void;
}

/**
 * A metric in pieces, for a caller that can tell that a name is held without building its path.
 *
 * @internal For sibling packages; may change in any release.
 */
export interface TrieRecorder extends BoundedTrieMetric {
  /** Where paths go at this moment, or undefined if the collector is switched off. */
  destination(): Destination | undefined;
  /** Adds a checked path, and says how it was held before: both at the destination and by the listener. */
  record(destination: Destination, path: readonly string[]): Coverage;
  /** Reports, as a problem, the error of a name that could not be built or checked. */
  refuse(error: unknown): void;
}

const UNSCOPED: Problem = {
  code: "unscoped",
  message: "A name was recorded outside any step, so it went to MetricsCollector.unscoped. Use step or attempt.enter.",
};

const NAME_TOO_LONG: Problem = {
  code: "name-too-long",
  message: `A name was not recorded: it has over ${MAX_SEGMENTS} parts or ${MAX_CHARACTERS} characters.`,
};

const INVALID_NAME: Problem = {
  code: "invalid-name",
  message: "A name was not recorded: each piece must be a string, and segments a list, not a bare string.",
};

/** Unlike the warning, this tells of every name that is recorded outside any step. */
const unscopedChannel = channel("lineage:unscoped");

// An ended attempt: what it gets is attempted, and nothing commits it.
const outside = MetricsCollector.unscoped.startStep("") as StepAttempt & Scope;
outside.abandon();

function scopeOfName(): Scope {
  const scope = context.storage.getStore();
  if (scope) return scope;
  unscopedChannel.publish(UNSCOPED);
  // A listener hears these names too, so then none is lost.
  if (context.hasCollector && !context.listener) warnOnce(UNSCOPED);
  return outside;
}

function reportProblem(problem: Problem): void {
  const scope = context.storage.getStore() ?? outside;
  scope.report(toProblem(problem));
}

function step(name: string, work: (attempt: StepAttempt) => unknown): unknown {
  const scope = context.storage.getStore();
  if (!scope) return MetricsCollector.unscoped.step(name, work);
  checkFunction(work, "work");
  checkString(name, "name");
  const attempt = scope.startChild?.(name);
  if (attempt) return context.storage.run(attempt, runAttempt, attempt, work);

  // A collector of release 0.1.0 cannot start a child, so the names stay with the current step, which goes on.
  const ignore = () => undefined;
  return work({
    enter: currentStep(),
    commit: ignore,
    abandon: ignore,
    checkpoint: ignore,
  });
}

function bind(fn: (...args: unknown[]) => unknown): (...args: unknown[]) => unknown {
  checkFunction(fn, "fn");
  const enter = currentStep();
  function bound(this: unknown, ...args: unknown[]): unknown {
    const result = enter(() => fn.apply(this, args));
    if (isGenerator(result)) resumeThrough(result, enter);
    return result;
  }
  // Express, for one, tells an error handler by the number of its parameters.
  return Object.defineProperty(bound, "length", { value: fn.length });
}

class Recorder implements TrieRecorder {
  readonly #name: KeyedName;

  constructor(namespace: string, name: string) {
    const checked = { namespace: checkString(namespace, "namespace"), name: checkString(name, "name") };
    this.#name = { ...checked, key: keyOf(checked) };
  }

  add(path: Segments): void {
    let checked;
    try {
      checked = toPath(path);
    } catch (error) {
      this.refuse(error);
      return;
    }
    const destination = this.destination();
    if (destination) this.record(destination, checked);
  }

  record(destination: Destination, path: readonly string[]): Coverage {
    const held = destination.add(path);
    if (!context.listener) return held;
    const heard = context.listener.path(this.#name, path);
    // The caller may skip later names only where both hold them, which is under the longer of the two prefixes.
    return held === NOT_HELD || heard === NOT_HELD ? NOT_HELD : Math.max(held, heard);
  }

  destination(): Destination | undefined {
    return scopeOfName().destination(this.#name);
  }

  refuse(error: unknown): void {
    // The error may be the caller's own, thrown by an iterator, so its text is not passed on.
    const problem = error instanceof RangeError ? NAME_TOO_LONG : INVALID_NAME;
    reportProblem({ ...problem });
  }
}

/** Records into the current attempt, from anywhere in the code that a step runs. */
export const Metrics: {
  /** The trie metric of this name. Keep it and use it in any step. */
  readonly boundedTrie: (namespace: string, name: string) => BoundedTrieMetric;
  /** Tells the current collector's `onProblem`, and keeps the code with the current step. */
  readonly reportProblem: (problem: Problem) => void;
  /**
   * Runs `work` as a child of the current step, in that step's collector, as `MetricsCollector.step` would. Outside any
   * step, it is a step of `MetricsCollector.unscoped`.
   */
  readonly step: MetricsCollector["step"];
  /** Makes a function that runs `fn` in the step that is current now, or in none if none is, wherever it is called. */
  readonly bind: <F extends CallableFunction>(fn: F) => F;
  /** Commits what the current attempt has recorded so far. Outside any step, it does nothing. */
  readonly checkpoint: () => void;
} = {
  boundedTrie: (namespace, name) => new Recorder(namespace, name),
  reportProblem,
  step: step as MetricsCollector["step"],
  bind: bind as <F>(fn: F) => F,
  checkpoint: () => context.storage.getStore()?.checkpoint?.(),
};
