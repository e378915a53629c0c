// `node --env-file=.env` takes NODE_OPTIONS from the file only if the variable is not set, and our preload has set it. A heap
// limit cannot be applied once Node runs, so a process that has lost its options is started again, with both.
import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import util from "node:util";
import { inheritedDescriptors } from "../parent/descriptors.js";
import { endLike, runJob } from "../parent/job.js";
import { SignalRelay } from "../parent/signals.js";
import { childEnvironment } from "./child-environment.js";

function envFiles(flags: readonly string[]): string[] {
  return flags.flatMap((flag, at) => {
    const match = /^--env-file(?:-if-exists)?(?:=(.*))?$/s.exec(flag);
    return match ? (match[1] ?? flags[at + 1] ?? []) : [];
  });
}

/** The flags with which a command starts, if no `--env-file` is further on, where it may be the script's or Node's. */
export function leadingFlags(args: readonly string[]): readonly string[] {
  const end = args.findIndex((arg, at) => !arg.startsWith("-") && !args[at - 1]?.match(/^--env-file(?:-if-exists)?$/));
  if (end < 0) return args;
  return envFiles(args.slice(end)).length > 0 ? [] : args.slice(0, end);
}

function nodeOptionsIn(file: string): string | undefined {
  try {
    return util.parseEnv(readFileSync(file, "utf8")).NODE_OPTIONS;
  } catch {
    // The file need not exist.
    return undefined;
  }
}

/** What the `.env` files of a process give as `NODE_OPTIONS`. The last file wins. */
export function optionsInEnvFiles(flags: readonly string[] = process.execArgv, cwd = "."): string | undefined {
  return envFiles(flags)
    .map((file) => nodeOptionsIn(isAbsolute(file) ? file : join(cwd, file)))
    .findLast((options) => options !== undefined);
}

/** Only an exception keeps Node from going on to the other preloaded files and the script. */
function skipScript(): never {
  process.setUncaughtExceptionCaptureCallback(() => process.setUncaughtExceptionCaptureCallback(null));
  throw new Error("The script runs in another process");
}

/** Runs this process's command again, with these options. It does not return. */
export function restartWith(nodeOptions: string, folder: string): never {
  const descriptors = inheritedDescriptors();
  const command = { file: process.execPath, args: [...process.execArgv, "--", ...process.argv.slice(1)] };
  const own = { ...process.env, NODE_OPTIONS: nodeOptions };
  const env = childEnvironment(command, own, { folder, startsNode: true }) ?? own;

  // Since Node 22.15 a process can be replaced, and keep its id. But that closes its descriptors past 2.
  const { execve } = process as { execve?: (file: string, args: string[], env: NodeJS.ProcessEnv) => never };
  if (execve && descriptors.length === 0) execve(command.file, [process.argv0, ...command.args], env);

  const signals = new SignalRelay();
  void runJob(command, { env, signals, descriptors }).then((ending) => {
    signals.stop();
    endLike(ending);
  });
  return skipScript();
}
