import type { ClientRequest, IncomingMessage } from "node:http";
import type { DriverTools } from "../kit/driver.js";
import { addressOf, hasSucceeded, listen, type RecordRequest, type Request } from "./request.js";

type Sent = ClientRequest & { socketPath?: string };

/** Only the `Host` header keeps the port. A request has none if its headers were given as a list. */
function authorityOf(request: Sent): string {
  const header = request.getHeader("host");
  if (typeof header === "string" && header) return header;
  const host = request.host.includes(":") ? `[${request.host}]` : request.host;
  const port = request.socket?.remotePort;
  return port === undefined ? host : `${host}:${port}`;
}

function describe(request: Sent, method: string): Request {
  const { origin, path } = addressOf(`${request.protocol}//${authorityOf(request)}`, request.path);
  const header = (name: string) => String(request.getHeader(name) ?? "");
  return { method, origin, path, socketPath: request.socketPath, header };
}

/** Node tells of a response in the async context of its request, even on a socket that is used again. */
export function watchNodeHttp(tools: DriverTools, record: RecordRequest): void {
  listen(tools, "http.client.response.finish", (message: { request: Sent; response: IncomingMessage }) => {
    const { request, response } = message;
    if (hasSucceeded(request.method, response.statusCode ?? 0)) record(describe(request, request.method));
  });

  // No channel tells of an upgrade, as to a WebSocket. Node refuses one that nobody listens for, so we never listen alone.
  listen(tools, "http.client.request.start", ({ request }: { request: Sent }) => {
    if (request.listenerCount("upgrade") === 0 || !request.hasHeader("upgrade")) return;
    const onUpgrade = tools.guard(() => record(describe(request, "UPGRADE")));
    request.prependOnceListener("upgrade", onUpgrade);
  });
}
