import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import workerThreads, { type WorkerOptions } from "node:worker_threads";
import { replaceMethod, report, reportFault } from "@lineage/capture/internal";
import { dropsNodeOptions, NODE_OPTIONS_DROPPED, SPOOL_VARIABLE, spoolVariables } from "../environment.js";
import { type Command, isNode, otherProgramOf, programOf } from "../programs.js";

type Environment = NodeJS.ProcessEnv;

/** Keeps the processes and threads that this one starts within the run, even where the job gives them an environment. */
export function watchChildren(folder: string, noteProgram: (name: string) => void): void {
  /** A nested `lineage run` names a spool of its own, which is kept. */
  function withSpool(env: Environment): Environment {
    const whole: Environment = {};
    // Node passes on inherited keys too, which a spread would lose.
    for (const key in env) whole[key] = env[key];
    return { ...whole, ...spoolVariables(env[SPOOL_VARIABLE] ?? folder, env.NODE_OPTIONS) };
  }

  /** Gives the environment that a command must have in place of `env`, if it needs another. */
  function inspect(command: Command, env: Environment): Environment | undefined {
    try {
      if (dropsNodeOptions([command.file, ...command.args].join(" ")) && !isNode(command.file)) {
        report(NODE_OPTIONS_DROPPED.code, NODE_OPTIONS_DROPPED.message, "NODE_OPTIONS");
      }
      const other = otherProgramOf(command);
      if (other) noteProgram(other);
      if (isNode(programOf(command))) return withSpool(env);
    } catch (error) {
      reportFault("child processes", error);
    }
    return undefined;
  }

  // spawn, fork, exec and execFile all end here, with their arguments in one form.
  replaceMethod(childProcess.ChildProcess.prototype, "spawn", (original) => {
    return function (...args) {
      const options = Object(args[0]) as Partial<Command> & { envPairs?: string[] };
      const { file = "", args: words = [], envPairs = [] } = options;
      const pairs = envPairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
      const env = inspect({ file, args: words }, Object.fromEntries(pairs));
      if (env) options.envPairs = Object.entries(env).map(([key, value = ""]) => `${key}=${value}`);
      return original.apply(this, args);
    };
  });

  for (const method of ["spawnSync", "execFileSync", "execSync"]) {
    replaceMethod(childProcess, method, (original) => {
      return function (...args) {
        const [file, second] = args;
        if (typeof file !== "string") return original.apply(this, args);
        const words = Array.isArray(second) ? second.map(String) : [];
        const optionsAt = Array.isArray(second) || args.length > 2 ? 2 : 1;
        const options = (args[optionsAt] ?? {}) as { env?: Environment; shell?: unknown };
        const usesShell = method === "execSync" || Boolean(options.shell);
        const command = usesShell ? { file: "sh", args: ["-c", [file, ...words].join(" ")] } : { file, args: words };
        const env = inspect(command, options.env ?? process.env);
        if (env && typeof options === "object") args[optionsAt] = { ...options, env };
        return original.apply(this, args);
      };
    });
  }

  replaceMethod(workerThreads, "Worker", (create) => {
    return function (...args) {
      const options = args[1] as WorkerOptions | undefined;
      const env = options?.env;
      if (env && typeof env === "object") args[1] = { ...options, env: withSpool(env) };
      return create.apply(this, args);
    };
  });
  syncBuiltinESMExports();
}
