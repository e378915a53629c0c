import { ActiveDriver } from "./kit/active-driver.js";
import type { Installed } from "./kit/packages.js";
import { RuledSink } from "./kit/ruled-sink.js";
import type { DriverSettings } from "./kit/settings.js";
import type { Sink } from "./kit/sink.js";
import { type CaptureOptions, checkNaming, chooseDrivers, compileNaming, compileSettings } from "./options.js";

/** A capture that is running. */
export interface Capture {
  /** Undoes the patches that no other capture needs. A second call does nothing. */
  stop(): void;
}

// A process may hold two copies of this package: that of `lineage run`, and the job's own. The first to capture does it
// for both. So the function in this slot must keep its signature in every release.
const SLOT = Symbol.for("@lineage/capture/start/1");

/** The options of each running capture, oldest first. */
const running = new Set<CaptureOptions>();

const sink = new RuledSink();

/** What the running captures ask for. Drivers hold this one object, whose members change as captures start and stop. */
export const settings: DriverSettings = compileSettings([]);

function applyOptions(all: readonly CaptureOptions[]): void {
  sink.naming = compileNaming(all);
  Object.assign(settings, compileSettings(all));
}

/** The drivers that are started, by name, and how many captures want each. */
const started = new Map<string, { driver: ActiveDriver; users: number }>();

/** Whether a running driver hooks this package. */
export function hasDriver(name: string): boolean {
  return [...started.values()].some(({ driver }) => driver.packages.includes(name));
}

/** Whether a running driver has met this copy of a package, and so follows it or has said that it cannot. */
export function isCaptured(installed: Installed): boolean {
  return [...started.values()].some(({ driver }) => driver.hasMet(installed));
}

function release(name: string): void {
  const entry = started.get(name);
  if (!entry) return;
  entry.users--;
  if (entry.users > 0) return;
  started.delete(name);
  entry.driver.stop();
}

function start(given: CaptureOptions): Capture {
  checkNaming(given);
  const drivers = chooseDrivers(given);
  const options = { ...given };
  applyOptions([...running, options]);
  running.add(options);

  for (const lazy of drivers) {
    const entry = started.get(lazy.name) ?? { driver: new ActiveDriver(lazy, sink, settings), users: 0 };
    entry.users++;
    started.set(lazy.name, entry);
  }

  return {
    stop() {
      if (!running.delete(options)) return;
      for (const { name } of drivers) release(name);
      applyOptions([...running]);
    },
  };
}

/**
 * Records what the job's drivers read and write, each call in the step that made it. It covers the thread that calls
 * it, and packages that are loaded before or after. Captures add up, and a call is recorded once however many there are.
 * It does nothing if `LINEAGE_DISABLED` is `true`.
 *
 * @throws `TypeError` for a malformed option, and an error named `LocationError` for a location that cannot be named.
 */
export function capture(options: CaptureOptions = {}): Capture {
  if (process.env.LINEAGE_DISABLED?.trim().toLowerCase() === "true") return { stop: () => undefined };
  const shared = globalThis as { [SLOT]?: typeof start };
  shared[SLOT] ??= start;
  return shared[SLOT](options);
}

/** Captures for as long as the thread lives, into a sink that `wrap` builds around the default one. */
export function captureInto(wrap: (inner: Sink) => Sink, options: CaptureOptions): void {
  sink.next = wrap(sink.next);
  capture(options);
}
