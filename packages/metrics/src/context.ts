import { AsyncLocalStorage } from "node:async_hooks";
import { MAX_CODES, type Problem } from "./problem.js";
import type { Listener, Scope } from "./scope.js";

/** Every loaded copy of this package, of whatever release, meets in this slot. */
const SLOT = Symbol.for("@lineage/metrics/context/1");

interface Context {
  storage: AsyncLocalStorage<Scope | undefined>;
  warned: Set<string>;
  hasCollector: boolean;
  /** The `MetricsCollector` of whichever copy was loaded first. */
  unscoped?: object;
  listener?: Listener | undefined;
}

export const context: Context = ((globalThis as { [SLOT]?: Context })[SLOT] ??= {
  storage: new AsyncLocalStorage(),
  warned: new Set(),
  hasCollector: false,
});

/** Gives a function that runs any work in the step that is current now. It is cheaper to make than a bound function. */
export function currentStep(): <T>(work: () => T) => T {
  const scope = context.storage.getStore();
  return (work) => (context.storage.getStore() === scope ? work() : context.storage.run(scope, work));
}

export function warnOnce({ code, message }: Problem): void {
  // A listener has heard the problem, and tells the user in its own way.
  if (context.listener) return;
  if (context.warned.has(code) || context.warned.size >= MAX_CODES) return;
  context.warned.add(code);
  process.emitWarning(message, { type: "LineageWarning", code });
}
