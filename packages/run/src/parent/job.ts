import { spawn } from "node:child_process";
import { constants } from "node:os";
import { getSystemErrorMap } from "node:util";
import type { Command } from "../programs.js";
import { channelVariables, release, streamsFor } from "./descriptors.js";
import { ignoresHangUp, ignoringHangUp } from "./hang-up.js";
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

/** What a job is started with. */
interface Start {
  env: NodeJS.ProcessEnv;
  signals: SignalRelay;
  /** The descriptors past 2 that it takes over from this process. */
  descriptors: readonly number[];
  /** Gets its process id, before `runJob` returns. */
  onStart?: (pid: number) => void;
}

/** Starts the job at once, and runs it to its end. It never rejects. */
export function runJob(command: Command, { env, signals, descriptors, onStart }: Start): Promise<Ending> {
  return new Promise((resolve) => {
    try {
      const isUnderNohup = ignoresHangUp();
      const { file, args } = isUnderNohup ? ignoringHangUp(command) : command;
      const job = spawn(file, args, {
        env: { ...env, ...channelVariables(descriptors) },
        stdio: streamsFor(args, descriptors),
      });
      signals.passTo(job);
      job.on("exit", (status, signal) => {
        const heard = [...signals.received].filter((each) => !(isUnderNohup && each === "SIGHUP"));
        resolve(signal ? killedBy(signal) : exitedWith(status ?? 1, new Set(heard)));
      });
      // Once it has started, an error only says that a signal could not be passed on.
      job.on("error", (error) => {
        if (job.pid === undefined) resolve(notStarted(error));
      });
      release(descriptors);
      if (job.pid !== undefined) onStart?.(job.pid);
    } catch (error) {
      resolve(notStarted(error));
    }
  });
}

/** Any other signal would leave a core dump of this process beside the job's, or start Node's debugger. */
const SAFE_TO_RAISE: readonly NodeJS.Signals[] = [...STOPS, "SIGKILL", "SIGUSR2", "SIGALRM"];

/** Makes this process end as the job ended. A shell leaves a loop on Ctrl-C only if its command died of the signal. */
export function endLike({ status, signal }: Ending): void {
  process.exitCode = status;
  if (signal && SAFE_TO_RAISE.includes(signal)) process.once("exit", () => process.kill(process.pid, signal));
}
