// Which requests and connections are a driver's own, and so are neither HTTP datasets nor `uncaptured-driver`.
import { AsyncLocalStorage } from "node:async_hooks";
import type { InStep } from "./driver.js";

/** It costs nothing until it is first used. From then on it slows each `await` on Node 20, so our drivers never use it. */
const above = new AsyncLocalStorage<string | undefined>();

const connections = new WeakSet<object>();
const requests = new Set<{ pattern: RegExp; part: keyof RequestMarks }>();

/** What a driver may know its requests by. */
interface RequestMarks {
  readonly userAgent: string;
  readonly path: string;
}

/** Runs `work`, and whatever it starts, as a part of a call to this driver. */
export function beneath<T>(driver: string, work: () => T): T {
  return above.run(driver, work);
}

/** The driver whose call led to the code that runs now, if there is one. */
export function driverAbove(): string | undefined {
  return above.getStore();
}

/** Extends a way back into a step, so that a job that is called back through it is no longer beneath the driver. */
export function withCurrentClaim(inStep: InStep): InStep {
  const driver = above.getStore();
  return (work) =>
    above.getStore() === driver ? inStep(work) : above.run(driver, inStep<ReturnType<typeof work>>, work);
}

export function claimConnection(socket: unknown): void {
  if (typeof socket === "object" && socket !== null) connections.add(socket);
}

export function isClaimedConnection(socket: object): boolean {
  return connections.has(socket);
}

/** Gives the function that ends the claim. */
export function claimRequests(pattern: RegExp, part: keyof RequestMarks = "userAgent"): () => void {
  const claim = { pattern, part };
  requests.add(claim);
  return () => requests.delete(claim);
}

export function isClaimedRequest(marks: RequestMarks): boolean {
  // `search` keeps no position between calls, as `test` does for a global pattern.
  for (const { pattern, part } of requests) if (marks[part].search(pattern) >= 0) return true;
  return false;
}
