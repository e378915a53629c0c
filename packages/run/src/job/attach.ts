import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import { captureInto, importedJson, isLoaderThread, type Sink } from "@lineage/capture/internal";
import { hasOnlyPreload } from "../environment.js";
import { type Settings, SETTINGS_FILE } from "../spool-format.js";
import { followThreadsAndExec, hidePreload } from "./child-environment.js";
import { watchChildren } from "./children.js";
import { SpoolListener } from "./listener.js";
import { findRole } from "./role.js";
import { followRoutes } from "./routes/index.js";
import { SpoolSink } from "./sink.js";
import { StepLog } from "./step-log.js";
import { watchUncaptured } from "./uncaptured.js";
import { markDamaged, SpoolWriter } from "./writer.js";

/** A job that starts more programs than this is not described any better by their names. */
const MAX_PROGRAMS = 20;

/** The `NODE_OPTIONS` that this process would have had from an `.env` file, but for the preload. */
function lostOptions(): string | undefined {
  const mayHaveLost = isMainThread && process.execArgv.some((flag) => flag.startsWith("--env-file"));
  return mayHaveLost && hasOnlyPreload() ? loadEnvFile().optionsInEnvFiles() : undefined;
}

function loadEnvFile() {
  return module.require("./env-file.js") as typeof import("./env-file.js");
}

function start(folder: string, isRestarting: boolean): void {
  const settings = JSON.parse(readFileSync(join(folder, SETTINGS_FILE), "utf8")) as Settings;
  const writer = new SpoolWriter(folder);
  const role = findRole();
  if (role === "child-run") {
    if (isMainThread) writer.log({ kind: "child-run" });
    hidePreload();
    return;
  }

  const log = new StepLog(folder, writer, settings);
  const listener = new SpoolListener(log, settings);
  // It is only heard from if the process that takes its place cannot be captured.
  if (isRestarting) return;
  const toSpool = (inner: Sink) => new SpoolSink(inner, { writer, log, listener, startMs: settings.startMs });
  if (isLoaderThread()) {
    if (role === "job") captureInto(toSpool, { ...settings.options, drivers: [importedJson] });
    return;
  }

  const programs = new Set<string>();
  watchChildren(folder, (name) => {
    if (programs.has(name) || programs.size >= MAX_PROGRAMS) return;
    programs.add(name);
    writer.log({ kind: "program", name });
  });
  followThreadsAndExec(folder);
  hidePreload();
  if (role === "starter") return;

  watchUncaptured();
  if (isMainThread) writer.log({ kind: "process" });
  captureInto(toSpool, settings.options);
  if (settings.steps) followRoutes();
}

/** Makes this thread a part of the run whose spool is in the folder. It throws only to hand over to a restarted process. */
export function attach(folder: string): void {
  const lost = lostOptions();
  try {
    start(folder, Boolean(lost));
  } catch {
    markDamaged(folder);
  }
  if (lost) loadEnvFile().restartWith(lost, folder);
}
