import { isIPv6, type Socket } from "node:net";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { driverAbove, isCaptured, isClaimedConnection, report, settings } from "@lineage/capture/internal";
import { Metrics } from "@lineage/core";
import { fromUri } from "@lineage/datasets";
import { type Callers, callersOf, responsibleOf } from "./callers.js";
import type { ConnectOptions } from "./uncaptured.js";

/** Their connections carry requests that the HTTP driver sees. */
const CARRIES_HTTP = /^(?:undici|agent-base|(?:(?:https?|socks|pac)-)?proxy-agent|resolve-alpn)$/;

/** They talk to a process of their own, send metrics, or only ask whether a port is open. */
const MOVES_NO_DATA = /^(?:pm2-axon|hot-shots|wait-on|wait-port|is-port-reachable|tcp-port-used|detect-port)$/;

/** Through this, a job that tsx runs tells it which files to watch. */
const PIPE_OF_TSX = /[\\/]tsx-[^\\/]+[\\/]\d+\.pipe$/;

function isAccountedFor({ packages, builtIns }: Callers): boolean {
  if (builtIns.includes("node:internal/deps/undici/undici")) return true;
  return packages.some((each) => isCaptured(each) || CARRIES_HTTP.test(each.name) || MOVES_NO_DATA.test(each.name));
}

function addressOf(host: string, port: unknown): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${String(port)}`;
}

function isIgnored(location: string): boolean {
  try {
    return settings.isIgnored(fromUri(location));
  } catch {
    // What cannot be named cannot be listed either.
    return false;
  }
}

/** Reports the connection once it is made, unless a driver has claimed it by then. One that fails has moved nothing. */
export function watchConnection(socket: Socket, options: ConnectOptions, connect: () => unknown): void {
  const { host, port, path } = options;
  if (driverAbove() !== undefined || isClaimedConnection(socket) || PIPE_OF_TSX.test(path ?? "")) return;
  const callers = callersOf(connect);
  if (isAccountedFor(callers)) return;

  // An abstract socket's name starts with a zero byte, for which `@` is the custom.
  const address = path ? path.replace(/^\0/, "@") : addressOf(host || "localhost", port);
  const location = path ? pathToFileURL(resolve(address)).href : `tcp://${address}`;
  const opener = responsibleOf(callers);

  function judge(): void {
    // A request may bring its own connection, with no agent.
    const carriesHttp = Boolean((socket as { _httpMessage?: unknown })._httpMessage);
    if (carriesHttp || isClaimedConnection(socket) || isIgnored(location)) return;
    const who = opener ?? "The job";
    const message = `${who} connected to ${address}, and no driver follows that connection: its datasets are missing.`;
    report("uncaptured-driver", message, opener ?? address);
  }
  socket.prependOnceListener("connect", Metrics.bind(judge));
}
