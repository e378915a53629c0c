// An Express router is a stack of layers. A layer holds a route, or what `use` has mounted: a middleware or another router.
// A route has a stack of its own, with a layer for each handler. Express 4 has this code in itself, and 5 in `router`.
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { type Installed, replaceMethod, reportFault, watchLoads } from "@lineage/capture/internal";
import { outsideRoutes, RouteAttempt } from "./attempt.js";
import { type Pattern, patternText, routeName } from "./name.js";

type Next = (signal?: unknown) => unknown;
type Request = IncomingMessage & { route?: Route };
type Handling = [request: Request, response: ServerResponse, next: Next];

interface Route {
  readonly path: Pattern;
  readonly methods: Record<string, boolean | undefined>;
}

/** How far a request has come. */
interface Progress {
  /** The patterns of the routers that it is in. Express's own `baseUrl` has the request's values in their place. */
  prefix: string;
  /** The last route that it reached. */
  route?: Route;
  /** Its attempt at that route, until the route passes it on. */
  attempt?: RouteAttempt | undefined;
}

const progressByRequest = new WeakMap<object, Progress>();

/** The pattern of each layer that is mounted below `/`. Most releases keep only what they compile it to. */
const mounts = new WeakMap<object, string>();

function progressOf(request: Request): Progress {
  let progress = progressByRequest.get(request);
  if (!progress) {
    progress = { prefix: "" };
    progressByRequest.set(request, progress);
  }
  return progress;
}

/** A router offers a HEAD request to every route of its path, even to one that has only POST. */
function handles({ methods }: Route, method = ""): boolean {
  return Boolean(methods._all ?? methods[method.toLowerCase()] ?? (method === "HEAD" && methods.get));
}

/** The request's attempt at a route, which starts at the first call. */
function attemptAt(route: Route, request: Request, response: ServerResponse): RouteAttempt {
  const progress = progressOf(request);
  if (progress.route === route && progress.attempt) return progress.attempt;
  // A route is left with no word if its `param` callback skips it, or if it hands the request to a router itself.
  progress.attempt?.leave(() => undefined);
  const name = routeName(request.method, progress.prefix + patternText(route.path));
  progress.route = route;
  progress.attempt = new RouteAttempt(name, request, response);
  return progress.attempt;
}

function patchRoute(prototype: object): void {
  replaceMethod(prototype, "dispatch", (dispatch) => {
    return function (...args) {
      const route = this as Route;
      const [request, response, next] = args as Handling;
      if (!handles(route, request.method)) return dispatch.apply(route, args);

      const attempt = attemptAt(route, request, response);
      const done: Next = (signal) => {
        const isError = Boolean(signal) && signal !== "route" && signal !== "router";
        if (isError) {
          attempt.noteError();
          return attempt.resume(() => next(signal));
        }
        progressOf(request).attempt = undefined;
        return attempt.leave(() => next(signal));
      };
      return attempt.enter(() => dispatch.call(route, request, response, done));
    };
  });
}

/** Adds a mount to the request's prefix. Gives the `next` that takes it off again. */
function enterMount(progress: Progress, mount: string, next: Next): Next {
  const { prefix } = progress;
  progress.prefix += mount;
  return (signal) => {
    progress.prefix = prefix;
    return next(signal);
  };
}

function patchLayer(prototype: object, method: string): void {
  replaceMethod(prototype, method, (handle) => {
    return function (...args) {
      const [request, response, given] = args as Handling;
      const progress = progressOf(request);
      const mount = mounts.get(this as object);
      const next = mount === undefined ? given : enterMount(progress, mount, given);
      const call = () => handle.call(this, request, response, next);
      return progress.attempt ? progress.attempt.resume(call) : outsideRoutes(call);
    };
  });
}

/** The path in `use(path, ...handlers)`, which may be left out. Handlers may come in nested lists, and so may paths. */
function mountOf(first: unknown): string {
  const isHandler = typeof [first].flat(Infinity)[0] === "function";
  return isHandler ? "" : patternText(first as Pattern);
}

/** A `param` callback loads what a route's path names. It runs once the route is chosen, and before its handlers. */
function inItsRoute(callback: (...args: unknown[]) => unknown) {
  return function (this: unknown, ...args: unknown[]): unknown {
    const [request, response] = args as Handling;
    const { route, method } = request;
    const progress = progressOf(request);
    // The parameter may be a mount's. Then `route` is missing, or is one that has passed the request on.
    const isInRoute = route && handles(route, method) && (route !== progress.route || progress.attempt);
    const call = () => callback.apply(this, args);
    return isInRoute ? attemptAt(route, request, response).resume(call) : call();
  };
}

function patchRouter(prototype: object): void {
  replaceMethod(prototype, "use", (use) => {
    return function (...args) {
      const { stack } = this as { stack: object[] };
      const before = stack.length;
      const result = use.apply(this, args);
      const mount = mountOf(args[0]);
      if (mount) for (const layer of stack.slice(before)) mounts.set(layer, mount);
      return result;
    };
  });
  replaceMethod(prototype, "param", (param) => {
    return function (...args) {
      const [name, callback] = args;
      if (typeof callback !== "function") return param.apply(this, args);
      return param.call(this, name, inItsRoute(callback as () => unknown));
    };
  });
}

type Patches = Record<string, (exported: { prototype: object }) => void>;

/** By package and major version, what to do with each file. */
const PATCHES: Record<string, Patches | undefined> = {
  "express@4": {
    "lib/router/index.js": patchRouter,
    "lib/router/layer.js": ({ prototype }) => patchLayer(prototype, "handle_request"),
    "lib/router/route.js": ({ prototype }) => patchRoute(prototype),
  },
  "router@2": {
    "index.js": ({ prototype }) => patchRouter(prototype),
    "lib/layer.js": ({ prototype }) => patchLayer(prototype, "handleRequest"),
    "lib/route.js": ({ prototype }) => patchRoute(prototype),
  },
};

function patchFile({ name, version, root }: Installed, loaded: NodeJS.Module): void {
  const patches = PATCHES[`${name}@${parseInt(version)}`] ?? {};
  for (const [file, patch] of Object.entries(patches)) {
    try {
      if (loaded.filename === join(root, file)) patch(loaded.exports as { prototype: object });
    } catch (error) {
      reportFault(name, error);
    }
  }
}

/** Makes a step of each route of Express 4 and 5. */
export function followExpress(): void {
  watchLoads(patchFile);
}
