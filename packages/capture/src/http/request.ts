import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { DriverTools } from "../kit/driver.js";

/** A request, whichever client sent it. */
export interface Request {
  readonly method: string;
  /** As in `https://api.acme.com:8443`. */
  readonly origin: string;
  /** With its query. It may hold a secret. */
  readonly path: string;
  /** The Unix socket that it went through, if it did. Its origin then says nothing of the server. */
  readonly socketPath?: string | undefined;
  /** The value of a header, by its name in lower case. It is empty if there is none. */
  header(name: string): string;
}

/** Takes a request that has succeeded. */
export type RecordRequest = (request: Request) => void;

/** A redirect has done nothing yet, but for the two with which a server answers a form that it has taken. */
export function hasSucceeded(method: string, status: number): boolean {
  if (status === 302 || status === 303) return method !== "GET" && method !== "HEAD";
  return (status >= 200 && status < 300) || status === 304;
}

/** A request to a forward proxy has the whole URL for its path. */
export function addressOf(origin: string, path: string): Pick<Request, "origin" | "path"> {
  if (path.startsWith("/") || !URL.canParse(path)) return { origin, path };
  const url = new URL(path);
  return { origin: url.origin, path: url.pathname };
}

/** Listens until capture stops. What a subscriber throws would be an uncaught exception of the job's. */
export function listen(tools: DriverTools, channel: string, listener: (message: never) => void): void {
  const guarded = tools.guard(listener as (message: unknown) => void);
  subscribe(channel, guarded);
  tools.onStop(() => unsubscribe(channel, guarded));
}
