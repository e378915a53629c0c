// Fastify announces each new instance, and takes hooks. So nothing is patched, and a bundled copy is followed too.
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, ServerResponse } from "node:http";
import { RouteAttempt } from "./attempt.js";
import { patternText, routeName } from "./name.js";

const ATTEMPT = Symbol("lineage.attempt");

interface Request {
  readonly raw: IncomingMessage;
  /** The URL is the route's pattern, with its prefix. A request that matched no route has none. */
  readonly routeOptions: { url?: string };
  [ATTEMPT]?: RouteAttempt | null;
}

interface Reply {
  readonly raw: ServerResponse;
}

interface Instance {
  readonly version: string;
  decorateRequest(key: symbol, value: null): void;
  addHook(name: string, hook: (...args: never[]) => void): void;
}

/** The first of all hooks, so that the job's own run in the route's step. */
function lineageStart(request: Request, reply: Reply, done: () => void): void {
  const { url } = request.routeOptions;
  if (url === undefined) {
    done();
    return;
  }
  const attempt = new RouteAttempt(routeName(request.raw.method, patternText(url)), request.raw, reply.raw);
  request[ATTEMPT] = attempt;
  attempt.enter(done);
}

/** The last hook before the handler. */
function lineageResume(request: Request, _reply: Reply, done: () => void): void {
  const attempt = request[ATTEMPT];
  if (attempt) attempt.resume(done);
  else done();
}

/** Whether Fastify itself has refused a bad request, as for a body that does not fit the route's schema. */
function isRefusal(error: unknown): boolean {
  const { code, statusCode = 500 } = (error ?? {}) as { code?: unknown; statusCode?: number };
  return typeof code === "string" && code.startsWith("FST_ERR_") && statusCode < 500;
}

function lineageError(request: Request, _reply: Reply, error: unknown, done: () => void): void {
  if (!isRefusal(error)) request[ATTEMPT]?.noteError();
  done();
}

function lineageRoute(route: { preHandler?: unknown }): void {
  route.preHandler = [route.preHandler ?? [], lineageResume].flat();
}

/** Makes a step of each route of Fastify 5. */
export function followFastify(): void {
  subscribe("fastify.initialization", (message) => {
    const { fastify } = message as { fastify: Instance };
    if (!fastify.version.startsWith("5.")) return;
    fastify.decorateRequest(ATTEMPT, null);
    fastify.addHook("onRequest", lineageStart);
    fastify.addHook("onError", lineageError);
    fastify.addHook("onRoute", lineageRoute);
  });
}
