import { isPromise } from "node:util/types";
import { Metrics } from "@lineage/core";
import type { Method } from "./driver.js";

/** Replaces a method or a class, and gives the function that undoes it. Under `new`, the original constructs. */
export function replaceMethod(target: object, key: string | symbol, replace: (original: Method) => Method): () => void {
  const methods = target as Record<string | symbol, unknown>;
  const original = methods[key];
  if (typeof original !== "function") throw new TypeError(`${String(key)} is not a method`);
  const wasOwn = Object.hasOwn(target, key);

  let current = replace(original as Method);
  let undone = false;
  // A proxy keeps all else that the job can see of the function, such as its length and its util.promisify.custom.
  const patched = new Proxy(original, {
    apply: (_original, self, args: unknown[]) => current.apply(self, args),
    construct(_original, args: unknown[], newTarget) {
      const create = (...given: unknown[]) => Reflect.construct(original, given, newTarget) as object;
      return (undone ? create : replace(create))(...args) as object;
    },
  });
  Object.defineProperty(
    target,
    key,
    wasOwn ? { value: patched } : { value: patched, writable: true, configurable: true },
  );

  return () => {
    // Someone may hold the proxy, or have patched over it, so it must go on working.
    current = original as Method;
    undone = true;
    if (methods[key] !== patched) return;
    if (wasOwn) methods[key] = original;
    else Reflect.deleteProperty(target, key);
  };
}

/**
 * Makes a call, and tells `succeed` of its result, in the caller's step, before the caller learns of it. `succeed` must
 * not throw.
 */
export function callAndWatch(
  original: Method,
  self: unknown,
  args: unknown[],
  succeed: (result: unknown) => void,
): unknown {
  const callback = args.at(-1);
  if (typeof callback === "function") {
    // A shared connection may run this in another's step. A promise's handler, below, keeps its step by itself.
    const succeedInStep = Metrics.bind(succeed);
    const watched = function (this: unknown, ...outcome: unknown[]): unknown {
      if (!outcome[0]) succeedInStep(outcome[1]);
      return callback.apply(this, outcome);
    };
    return original.apply(self, args.with(-1, watched));
  }

  const result = original.apply(self, args);
  if (!isPromise(result)) {
    succeed(result);
    return result;
  }
  // The job gets the derived promise. A handler of ours on the one that it holds would hide an unhandled rejection.
  return result.then((value) => {
    succeed(value);
    return value;
  });
}
