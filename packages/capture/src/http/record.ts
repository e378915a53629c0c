import { fromUri } from "@lineage/datasets";
import type { Fqn } from "@lineage/fqn";
import { driverAbove, isClaimedRequest } from "../kit/claims.js";
import type { DriverTools } from "../kit/driver.js";
import { movesNoData } from "./no-data.js";
import type { RecordRequest } from "./request.js";

type Access = "read" | "write" | "none";

/** Any other method, such as POST, or an upgrade to a WebSocket, may both read and write. */
const ACCESS = new Map<string, Access>([
  ["GET", "read"],
  ["HEAD", "read"],
  ["PUT", "write"],
  ["PATCH", "write"],
  ["DELETE", "write"],
  ["OPTIONS", "none"],
  ["TRACE", "none"],
  // It opens a tunnel through a proxy. The requests in the tunnel are seen for themselves.
  ["CONNECT", "none"],
]);

const MAX_ORIGINS = 1000;

interface Origin {
  readonly dataset: Fqn;
  /** The name of a path there. It may hold a secret, so it is only for matching against the config. */
  locate(path: string): Fqn;
}

function nameOrNothing(url: string): Fqn | undefined {
  try {
    return fromUri(url);
  } catch {
    // `https://s3.amazonaws.com` names no bucket, and a path that looks like a secret is refused.
    return undefined;
  }
}

function readOrigin(given: string): Origin {
  const { origin } = new URL(given);
  const named = nameOrNothing(origin);
  const dataset = named ?? { system: "custom", segments: [origin] };
  const isWebAddress = named?.system === "custom" && named.segments[0] === origin;
  // Joined by hand, which is much quicker, and matches a root whatever follows it.
  if (isWebAddress) return { dataset, locate: (path) => ({ system: "custom", segments: [origin + path] }) };
  return { dataset, locate: (path) => nameOrNothing(origin + path) ?? dataset };
}

function withoutParameters(path: string): string {
  const end = path.search(/[?#;]/);
  return end < 0 ? path : path.slice(0, end);
}

/** The dataset of a request is its origin, or the root that it is under. */
export function createRecorder(tools: DriverTools): RecordRequest {
  const origins = new Map<string, Origin>();

  function originOf(given: string): Origin {
    let origin = origins.get(given);
    if (!origin) {
      if (origins.size >= MAX_ORIGINS) origins.clear();
      origin = readOrigin(given);
      origins.set(given, origin);
    }
    return origin;
  }

  return (request) => {
    const access = ACCESS.get(request.method);
    if (access === "none" || driverAbove() !== undefined) return;
    const userAgent = request.header("user-agent");
    if (isClaimedRequest({ userAgent, path: request.path }) || movesNoData(request, userAgent)) return;
    if (request.socketPath) {
      const message = `The job sent HTTP requests through ${request.socketPath}, whose datasets are missing.`;
      tools.problem("uncaptured-driver", message, request.socketPath);
      return;
    }

    const { settings } = tools;
    const origin = originOf(request.origin);
    const location = origin.locate(withoutParameters(request.path));
    if (settings.isIgnored(location)) return;
    // The rules cut a location that is under a root to that root.
    const touches = [{ dataset: settings.isUnderRoot(location) ? location : origin.dataset }];
    const writes = access === "write" || (access === undefined && !settings.isReadOnly(location));
    tools.record({ reads: access === "write" ? [] : touches, writes: writes ? touches : [] });
  };
}
