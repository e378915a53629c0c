import { hiddenField } from "../drivers/shared/hidden-field.js";
import { driverAbove } from "../kit/claims.js";
import type { DriverTools, InStep } from "../kit/driver.js";
import { addressOf, hasSucceeded, listen, type RecordRequest, type Request } from "./request.js";

interface Sent {
  method: string;
  origin: string | URL;
  path: string;
  /** Names and values in turn. Before undici 6.7, the lines as they are sent. */
  headers: string | unknown[];
  upgrade: string | null;
}

function headerOf({ headers }: Sent, name: string): string {
  const list = typeof headers === "string" ? headers.split("\r\n").flatMap((line) => line.split(/: (.*)/, 2)) : headers;
  for (let at = 0; at < list.length; at += 2) {
    const key = String(list[at]);
    if (key.length === name.length && key.toLowerCase() === name) return String(list[at + 1]);
  }
  return "";
}

function describe(request: Sent, method: string, socketPath: string | undefined): Request {
  const given = typeof request.origin === "string" ? request.origin : request.origin.origin;
  const { origin, path } = addressOf(given, request.path);
  return { method, origin, path, socketPath, header: (name) => headerOf(request, name) };
}

/** Covers `fetch` and every installed undici. A response comes in the async context that opened its connection. */
export function watchUndici(tools: DriverTools, record: RecordRequest): void {
  const steps = hiddenField<InStep>();
  const throughPipes = new WeakSet<Sent>();

  function recordInItsStep(request: Sent, method: string): void {
    // Its path is not told. The origin of such a request is made up.
    const socketPath = throughPipes.has(request) ? "a Unix socket" : undefined;
    steps.get(request)?.(() => record(describe(request, method, socketPath)));
  }

  listen(tools, "undici:request:create", ({ request }: { request: Sent }) => {
    if (driverAbove() === undefined) steps.set(request, tools.currentStep());
  });

  listen(tools, "undici:request:headers", (message: { request: Sent; response: { statusCode: number } }) => {
    const { request, response } = message;
    if (hasSucceeded(request.method, response.statusCode)) recordInItsStep(request, request.method);
  });

  listen(
    tools,
    "undici:client:sendHeaders",
    ({ request, socket }: { request: Sent; socket?: { _handle?: object | null } }) => {
      if (socket?._handle?.constructor.name === "Pipe") throughPipes.add(request);
      // Not every version tells of the answer to an upgrade, as to a WebSocket.
      if (request.upgrade && request.method !== "CONNECT") recordInItsStep(request, "UPGRADE");
    },
  );
}
