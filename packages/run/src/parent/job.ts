import { spawn, type StdioOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { getSystemErrorMap } from "node:util";
import type { Command } from "../programs.js";
import type { SignalRelay } from "./signals.js";

/** How a job ended. */
export interface Ending {
  /** The type of the run's last event. */
  eventType: "COMPLETE" | "FAIL" | "ABORT";
  /** As a shell would give it. */
  status: number;
  /** The signal that killed it, if one did. */
  signal?: NodeJS.Signals;
  /** Follows the job's name in a sentence, as in "failed with status 3". */
  text: string;
  /** Whether its program could be started at all. */
  started: boolean;
}

/** The signals by which a person or a scheduler stops a job. */
const STOPS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** A shell's status for a program that a signal killed. */
function statusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

function killedBy(signal: NodeJS.Signals): Ending {
  const isStop = STOPS.includes(signal);
  const text = `was ${isStop ? "stopped" : "killed"} by ${signal}`;
  return { eventType: isStop ? "ABORT" : "FAIL", status: statusOf(signal), signal, text, started: true };
}

function exitedWith(status: number, received: ReadonlySet<NodeJS.Signals>): Ending {
  if (status === 0) return { eventType: "COMPLETE", status, text: "completed", started: true };
  // The job may have caught the signal to clean up, or be a shell that reports the signal that killed its command.
  const stop = STOPS.find((signal) => received.has(signal) || status === statusOf(signal));
  if (stop) return { eventType: "ABORT", status, text: `was stopped by ${stop}`, started: true };
  return { eventType: "FAIL", status, text: `failed with status ${status}`, started: true };
}

function notStarted(error: unknown): Ending {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const isMissing = code === "ENOENT";
  // The error's own message would repeat the command.
  const [, cause = "its command is malformed"] = getSystemErrorMap().get(errno) ?? [];
  const text = `could not start: ${isMissing ? "command not found" : cause}`;
  return { eventType: "FAIL", status: isMissing ? 127 : 126, text, started: false };
}

/** The standard streams, and each descriptor that an argument names, as the shell's `<(gunzip -c a.gz)` does. */
function streamsFor(args: readonly string[]): StdioOptions {
  const streams: ("inherit" | "ignore" | number)[] = ["inherit", "inherit", "inherit"];
  for (const argument of args) {
    const [path, number] = /\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(argument) ?? [];
    const descriptor = Number(number);
    if (path === undefined || descriptor < 3 || !existsSync(path)) continue;
    while (streams.length < descriptor) streams.push("ignore");
    streams[descriptor] = descriptor;
  }
  return streams;
}

/** Runs the job to its end. It never rejects. */
export function runJob({ file, args }: Command, env: NodeJS.ProcessEnv, signals: SignalRelay): Promise<Ending> {
  return new Promise((resolve) => {
    try {
      const job = spawn(file, args, { env, stdio: streamsFor(args) });
      signals.passTo(job);
      job.on("exit", (status, signal) =>
        resolve(signal ? killedBy(signal) : exitedWith(status ?? 1, signals.received)),
      );
      // Once it has started, an error only says that a signal could not be passed on.
      job.on("error", (error) => {
        if (job.pid === undefined) resolve(notStarted(error));
      });
    } catch (error) {
      resolve(notStarted(error));
    }
  });
}
