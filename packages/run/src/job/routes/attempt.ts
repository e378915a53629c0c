import type { IncomingMessage, ServerResponse } from "node:http";
import { MetricsCollector, type StepAttempt } from "@lineage/metrics";
import { context } from "@lineage/metrics/internal";
import { onceOver } from "./response.js";

type Scope = NonNullable<ReturnType<typeof context.storage.getStore>>;

/** Only a service that makes routes as it runs has more. The spool keeps no more steps either. */
const MAX_ROUTES = 1000;

/** By the full name of each route's step: the job's own step that it was last started under, if any. */
const outerOf = new Map<string, Scope | undefined>();

/** The route's step that holds a step: `GET /users` for itself, and for `GET /users/Load`. */
function routeOf(step: string): string | undefined {
  for (let end = step.length; end > 0; end = step.lastIndexOf("/", end - 1)) {
    const start = step.slice(0, end);
    if (outerOf.has(start)) return start;
  }
  return undefined;
}

/** The job's own step around this request. Another route is none: a shared connection calls back in its opener's step. */
function outerScope(): Scope | undefined {
  const current = context.storage.getStore();
  const route = current && routeOf(current.step);
  return route === undefined ? current : outerOf.get(route);
}

/** Runs work that is for no route, such as a middleware of the whole service. */
export function outsideRoutes<T>(work: () => T): T {
  const outer = outerScope();
  return outer === context.storage.getStore() ? work() : context.storage.run(outer, work);
}

/** One request's stay in one route. It fails if the route throws, or if the answer is 5xx. */
export class RouteAttempt {
  readonly #outer = outerScope();
  readonly #attempt: StepAttempt & Scope;
  #hasThrown = false;

  constructor(name: string, request: IncomingMessage, response: ServerResponse) {
    // Under a step of the job's own, the names must still reach that step's collector.
    this.#attempt =
      this.#outer?.startChild?.(name) ?? (MetricsCollector.unscoped.startStep(name) as StepAttempt & Scope);
    if (outerOf.size < MAX_ROUTES) outerOf.set(this.#attempt.step, this.#outer);
    onceOver(request, response, () => this.#end(response.statusCode >= 500));
  }

  /** Runs the route's first work. */
  enter<T>(work: () => T): T {
    return context.storage.run(this.#attempt, work);
  }

  /** Runs later work, for which a middleware may have lost the step. A step that the job has started itself stays. */
  resume<T>(work: () => T): T {
    const current = context.storage.getStore();
    if (current === this.#attempt) return work();
    const route = current && routeOf(current.step);
    const isOtherRequests = route !== undefined && (route !== this.#attempt.step || route === current?.step);
    const isLost = !current || current === this.#outer || isOtherRequests;
    return isLost ? this.enter(work) : work();
  }

  /** Notes an error. The attempt goes on until the answer, so that the error's handlers work in the route's step. */
  noteError(): void {
    this.#hasThrown = true;
  }

  /** Ends the attempt of a route that passes the request on, and runs what follows outside it. */
  leave<T>(work: () => T): T {
    this.#end(false);
    return context.storage.run(this.#outer, work);
  }

  #end(isServerError: boolean): void {
    if (isServerError || this.#hasThrown) this.#attempt.abandon();
    else this.#attempt.commit();
  }
}
