import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { replaceMethod, report, reportFault } from "@lineage/capture/internal";
import { dropsNodeOptions, NODE_OPTIONS_DROPPED } from "../environment.js";
import { type Command, isNode, otherProgramOf, programOf } from "../programs.js";
import { childEnvironment } from "./child-environment.js";

type Environment = NodeJS.ProcessEnv;

/** Keeps the processes that this one starts within the run, even where the job gives them an environment. */
export function watchChildren(folder: string, noteProgram: (name: string) => void): void {
  /** Gives the environment that a command must have in place of `env`, if it needs another. */
  function inspect(command: Command, env: Environment, cwd: unknown): Environment | undefined {
    try {
      if (dropsNodeOptions([command.file, ...command.args].join(" ")) && !isNode(command.file)) {
        report(NODE_OPTIONS_DROPPED.code, NODE_OPTIONS_DROPPED.message, "NODE_OPTIONS");
      }
      const other = otherProgramOf(command);
      if (other) noteProgram(other);
      return childEnvironment(command, env, { folder, startsNode: isNode(programOf(command)), cwd });
    } catch (error) {
      reportFault("child processes", error);
    }
    return undefined;
  }

  // spawn, fork, exec and execFile all end here, with their arguments in one form.
  replaceMethod(childProcess.ChildProcess.prototype, "spawn", (original) => {
    return function (...args) {
      const options = Object(args[0]) as Partial<Command> & { envPairs?: string[]; cwd?: unknown };
      const { file = "", args: words = [], envPairs = [] } = options;
      const pairs = envPairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
      const env = inspect({ file, args: words }, Object.fromEntries(pairs), options.cwd);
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
        const options = (args[optionsAt] ?? {}) as { env?: Environment; shell?: unknown; cwd?: unknown };
        const usesShell = method === "execSync" || Boolean(options.shell);
        const command = usesShell ? { file: "sh", args: ["-c", [file, ...words].join(" ")] } : { file, args: words };
        const env = inspect(command, options.env ?? process.env, options.cwd);
        if (env && typeof options === "object") args[optionsAt] = { ...options, env };
        return original.apply(this, args);
      };
    });
  }
  syncBuiltinESMExports();
}
