import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** For each connection, what to call for the responses that wait behind another one. */
const waiting = new WeakMap<Socket, Set<() => void>>();

function waitingOn(socket: Socket): Set<() => void> {
  const known = waiting.get(socket);
  if (known) return known;
  const callbacks = new Set<() => void>();
  waiting.set(socket, callbacks);
  socket.once("close", () => callbacks.forEach((callback) => callback()));
  return callbacks;
}

/**
 * Calls back, later and at least once, when a response is sent or its client is gone. An attempt that never ended would stay
 * in memory.
 */
export function onceOver(request: IncomingMessage, response: ServerResponse, callback: () => void): void {
  const { socket } = request as Partial<IncomingMessage>;
  // A test may give the framework plain objects of its own.
  if (typeof response.on !== "function" || response.destroyed || socket?.destroyed) {
    setImmediate(callback);
    return;
  }
  response.on("close", callback);

  // A pipelined response has no socket until its turn, and Node never closes it if the client leaves before that.
  if (response.socket === null && typeof socket?.once === "function") {
    const callbacks = waitingOn(socket).add(callback);
    response.on("close", () => callbacks.delete(callback));
  }
}
