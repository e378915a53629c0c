// A job sees NODE_OPTIONS as it would be without us. Otherwise dotenv would not set it, and Next would join our `--require`
// and the job's into one path. So the preload is taken out as a thread starts, and put back for all that it starts.
import { existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import workerThreads, { type WorkerOptions } from "node:worker_threads";
import { replaceMethod, report, unrecorded } from "@lineage/capture/internal";
import type { Problem } from "@lineage/core";
import { PRELOAD_FILE, SPOOL_VARIABLE, spoolVariables, withoutPreload, withPreload } from "../environment.js";
import type { Command } from "../programs.js";

type Environment = NodeJS.ProcessEnv;

const PRELOAD_UNREADABLE: Problem = {
  code: "uncaptured-process",
  message: "The job can no longer read the files of lineage run, so the processes that it starts are not seen.",
};

function setNodeOptions(value: string | undefined): void {
  if (value === undefined) delete process.env.NODE_OPTIONS;
  else process.env.NODE_OPTIONS = value;
}

export function hidePreload(): void {
  setNodeOptions(withoutPreload(process.env.NODE_OPTIONS));
}

/** A nested `lineage run` names a spool of its own, which is kept. */
function withSpool(env: Environment, folder: string, nodeOptions = env.NODE_OPTIONS): Environment {
  const whole: Environment = {};
  // Node passes on inherited keys too, which a spread would lose.
  for (const key in env) whole[key] = env[key];
  return { ...whole, ...spoolVariables(env[SPOOL_VARIABLE] ?? folder, nodeOptions) };
}

/** Node dies of a preload that it cannot find, as after the job has changed its user, or reinstalled its packages. */
function canPreload(): boolean {
  if (existsSync(PRELOAD_FILE)) return true;
  report(PRELOAD_UNREADABLE.code, PRELOAD_UNREADABLE.message, "unreadable-preload");
  return false;
}

interface Child {
  /** The spool's folder. */
  folder: string;
  startsNode: boolean;
  /** The child's working folder, if it is not this process's. */
  cwd?: unknown;
}

/** The environment that keeps a child within the run, or undefined if it is to have `env` as it is. */
export function childEnvironment(command: Command, env: Environment, child: Child): Environment | undefined {
  const { folder, startsNode, cwd } = child;
  // The job has chosen every variable of this program.
  if (!startsNode && env[SPOOL_VARIABLE] === undefined) return undefined;

  const { UNDER_PERMISSIONS, usesPermissions } = module.require(
    "../permission.js",
  ) as typeof import("../permission.js");
  if (unrecorded(() => usesPermissions(command, env, typeof cwd === "string" ? cwd : undefined))) {
    report(UNDER_PERMISSIONS.code, UNDER_PERMISSIONS.message, "--permission");
    return undefined;
  }
  return canPreload() ? withSpool(env, folder, env.NODE_OPTIONS ?? optionsFromFlags(command, cwd)) : undefined;
}

/** With the options of its `--env-file` given at once, a child need not start itself again, and so keeps its id. */
function optionsFromFlags({ file, args }: Command, cwd: unknown): string | undefined {
  const isNode = file === process.execPath || file === "node";
  if (!isNode || !args.some((arg) => arg.startsWith("--env-file"))) return undefined;
  const { leadingFlags, optionsInEnvFiles } = module.require("./env-file.js") as typeof import("./env-file.js");
  return unrecorded(() => optionsInEnvFiles(leadingFlags(args), typeof cwd === "string" ? cwd : undefined));
}

/** Keeps within the run the threads that this one starts, and a program that takes this process's place. */
export function followThreadsAndExec(folder: string): void {
  replaceMethod(workerThreads, "Worker", (create) => {
    return function (...args) {
      const options = args[1] as WorkerOptions | undefined;
      const env = options?.env;
      if (env && typeof env === "object") {
        if (canPreload()) args[1] = { ...options, env: withSpool(env, folder) };
        return create.apply(this, args);
      }
      // With no flags of its own, a thread has this one's, and so the preload. With them, it reads NODE_OPTIONS anew.
      if (!options?.execArgv || !canPreload()) return create.apply(this, args);
      const own = process.env.NODE_OPTIONS;
      setNodeOptions(withPreload(own));
      try {
        return create.apply(this, args);
      } finally {
        setNodeOptions(own);
      }
    };
  });

  // Since Node 22.15.
  if ("execve" in process) {
    replaceMethod(process, "execve", (original) => {
      return function (...args) {
        const [file, words = [], env = process.env] = args;
        if (typeof file !== "string" || !Array.isArray(words) || !env) return original.apply(this, args);
        const command = { file, args: words.slice(1).map(String) };
        const startsNode = file === process.execPath;
        return original.call(
          this,
          file,
          words,
          childEnvironment(command, env as Environment, { folder, startsNode }) ?? env,
        );
      };
    });
  }
  syncBuiltinESMExports();
}
