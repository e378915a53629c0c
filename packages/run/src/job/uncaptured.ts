// Two of the ways out of a process: connections and native code. Each is a problem unless a driver has claimed it.
import { Socket } from "node:net";
import { replaceMethod, reportFault } from "@lineage/capture/internal";

// Loaded late, so that a job with no connection and no addon does not pay for them.
const connections = () => module.require("./connections.js") as typeof import("./connections.js");
const addons = () => module.require("./addons.js") as typeof import("./addons.js");

/** The options of `Socket.connect`, which Node's own callers pass in a list with the listener. */
export interface ConnectOptions {
  host?: string;
  port?: number | string;
  path?: string | null;
  /** Set by an agent of `node:http`. */
  _agentKey?: string;
}

function optionsOf([first, second]: unknown[]): ConnectOptions {
  const given: unknown = Array.isArray(first) ? first[0] : first;
  if (typeof given === "object" && given !== null) return given;
  const isPath = typeof given === "string" && Number.isNaN(Number(given));
  return isPath ? { path: given } : { port: Number(given), host: typeof second === "string" ? second : undefined };
}

export function watchUncaptured(): void {
  replaceMethod(Socket.prototype, "connect", (original) => {
    return function connect(...args) {
      try {
        const options = optionsOf(args);
        // The HTTP driver sees those. An agent may open one for each request, so they must cost next to nothing.
        if (options._agentKey === undefined) connections().watchConnection(this as Socket, options, connect);
      } catch (error) {
        reportFault("connections", error);
      }
      return original.apply(this, args);
    };
  });

  replaceMethod(process, "dlopen", (original) => {
    return function dlopen(...args) {
      const result = original.apply(this, args);
      try {
        addons().noteAddon(String(args[1]), dlopen);
      } catch (error) {
        reportFault("addons", error);
      }
      return result;
    };
  });
}
