import { Metrics } from "@lineage/core";
import { fromUri } from "@lineage/datasets";
import type { Fqn } from "@lineage/fqn";
import { context, currentStep } from "@lineage/metrics/internal";
import type { SqlTools } from "../sql/session.js";
import { beneath, claimConnection, claimRequests, withCurrentClaim } from "./claims.js";
import type { DriverTools, Method, Recording, SharedTools, Touch } from "./driver.js";
import { isBeingLoaded } from "./loads.js";
import { owe } from "./owed.js";
import { callAndWatch, replaceMethod } from "./patch.js";
import { report, reportFault } from "./problems.js";
import type { DriverSettings } from "./settings.js";
import type { Sink } from "./sink.js";
import { isUnrecorded, unrecorded } from "./unrecorded.js";

function touchOf(dataset: Fqn | string, name: string | undefined): Touch {
  return { dataset: typeof dataset === "string" ? fromUri(dataset, name) : dataset };
}

function withUnrecordedParts(method: Method): Method {
  return function (...args) {
    return unrecorded(() => method.apply(this, args));
  };
}

/** One driver's tools, and the function that undoes all that was done with them. */
export function createTools(
  driver: string,
  sink: Sink,
  settings: DriverSettings,
): { tools: SharedTools; stop: () => void } {
  const undos: (() => void)[] = [];
  const wrapped = new WeakMap<object, Set<string | symbol>>();
  let stopped = false;

  function guard<A extends unknown[], R>(work: (...args: A) => R): (...args: A) => R | undefined {
    return (...args) => {
      try {
        return work(...args);
      } catch (error) {
        reportFault(driver, error);
        return undefined;
      }
    };
  }

  const bind: DriverTools["bind"] = (work) => Metrics.bind(guard(work));

  const wrap: DriverTools["wrap"] = (target, method, replace) => {
    // Two files may export one class, as a package's index and the file that defines the class do.
    const methods = wrapped.get(target) ?? new Set();
    if (stopped || methods.has(method)) return;
    undos.push(replaceMethod(target, method, replace));
    wrapped.set(target, methods.add(method));
  };

  const observe: DriverTools["observe"] = (target, method, observer, { outermost = false } = {}) => {
    const begin = guard(observer);
    wrap(target, method, (original) => {
      const watched: Method = outermost ? withUnrecordedParts(original) : original;
      return function (...args) {
        const succeed = outermost && isUnrecorded() ? undefined : begin({ self: this, args });
        if (typeof succeed !== "function") return original.apply(this, args);
        return callAndWatch(watched, this, args, guard(succeed));
      };
    });
  };

  const record: DriverTools["record"] = guard((call: Recording) => {
    if (!stopped) sink.record(call);
  });

  const tools: SharedTools = {
    settings,
    observe,
    wrap,
    guard,
    bind,
    currentStep: () => withCurrentClaim(currentStep()),
    record,
    read: guard((dataset: Fqn | string, name?: string) => record({ reads: [touchOf(dataset, name)] })),
    write: guard((dataset: Fqn | string, name?: string) => record({ writes: [touchOf(dataset, name)] })),
    localFile: (path, use) => sink.localFile(path, use),
    isBeingLoaded,
    sql(store, connection, link = {}) {
      // Loaded here, so that a job with no database does not pay for it.
      const { openSession } = module.require("../sql/open.js") as typeof import("../sql/open.js");
      return openSession(sqlTools, store, connection, link);
    },
    beneath: (work) => beneath(driver, work),
    claimConnection,
    claimRequests: (pattern, part) => void undos.push(claimRequests(pattern, part)),
    problem: (code, message, subject = driver) => report(code, message, subject),
    onStop: (undo) => void undos.push(undo),
  };

  const sqlTools: SqlTools = {
    ...tools,
    stepName: () => context.storage.getStore()?.step ?? "",
    owe: (giveUp) => owe(sink, guard(giveUp)),
  };

  return {
    tools,
    stop() {
      stopped = true;
      for (const undo of undos.splice(0).reverse()) guard(undo)();
    },
  };
}
