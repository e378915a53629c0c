import { Metrics } from "@lineage/core";
import type { DriverTools } from "../../index.js";

/** A pool calls a waiting caller back in the step of whoever frees a connection. This keeps the caller's own. */
export function keepStepOfCallback(tools: DriverTools, pool: object, method: string): void {
  tools.wrap(pool, method, (original) => {
    return function (...args) {
      const bound = args.map((arg) => (typeof arg === "function" ? Metrics.bind(arg) : arg));
      return original.apply(this, bound);
    };
  });
}
