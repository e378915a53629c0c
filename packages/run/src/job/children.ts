import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { replaceMethod, report, reportFault } from "@lineage/capture/internal";
import { NODE_OPTIONS_DROPPED } from "../environment.js";
import { type Command, type Findings, uncapturedProgram } from "../programs.js";
import { childEnvironment } from "./child-environment.js";

type Environment = NodeJS.ProcessEnv;

interface Prepared {
  /** The environment that the child must have, if it needs another. */
  env?: Environment | undefined;
  findings?: Findings;
}

function folderOf(cwd: unknown): string {
  const given = cwd instanceof URL ? fileURLToPath(cwd) : cwd;
  try {
    return resolve(typeof given === "string" ? given : "");
  } catch {
    // The working folder has been deleted, so no relative path leads anywhere.
    return "/";
  }
}

/** The result of `spawnSync`, and the error of the other two, has the `pid` 0 or none if the child never started. */
function hasStarted(outcome: unknown): boolean {
  return Boolean((outcome as { pid?: number } | undefined)?.pid);
}

/** Keeps the Node processes that this one starts within the run, and reports the other programs. */
export function watchChildren(folder: string, noteProgram: (name: string) => void): void {
  function prepare(command: Command, env: Environment, cwd: unknown): Prepared {
    try {
      // Loaded here, so that a job with no child does not pay for it.
      const { inspect } = module.require("../programs/inspect.js") as typeof import("../programs/inspect.js");
      const findings = inspect(command, { cwd: folderOf(cwd), path: env.PATH });
      return { findings, env: childEnvironment(command, env, { folder, startsNode: findings.startsNode, cwd }) };
    } catch (error) {
      reportFault("child processes", error);
      return {};
    }
  }

  function reportStarted({ findings }: Prepared): void {
    if (findings?.dropsCapture) report(NODE_OPTIONS_DROPPED.code, NODE_OPTIONS_DROPPED.message, "NODE_OPTIONS");
    for (const name of findings?.programs ?? []) {
      const { code, message } = uncapturedProgram(name);
      report(code, message, name);
      noteProgram(name);
    }
  }

  // spawn, fork, exec and execFile all end here, with their arguments in one form.
  replaceMethod(childProcess.ChildProcess.prototype, "spawn", (original) => {
    return function (...args) {
      const options = Object(args[0]) as Partial<Command> & { envPairs?: string[]; cwd?: unknown };
      const { file = "", args: words = [], envPairs = [] } = options;
      const pairs = envPairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
      // The first word is the program's own name.
      const prepared = prepare({ file, args: words.slice(1) }, Object.fromEntries(pairs), options.cwd);
      if (prepared.env) options.envPairs = Object.entries(prepared.env).map(([key, value = ""]) => `${key}=${value}`);
      const result = original.apply(this, args);
      if (hasStarted(this)) reportStarted(prepared);
      return result;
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
        const shell = typeof options.shell === "string" ? options.shell : "sh";
        const command = usesShell ? { file: shell, args: ["-c", [file, ...words].join(" ")] } : { file, args: words };
        const prepared = prepare(command, options.env ?? process.env, options.cwd);
        if (prepared.env && typeof options === "object") args[optionsAt] = { ...options, env: prepared.env };

        let result;
        try {
          result = original.apply(this, args);
        } catch (error) {
          if (hasStarted(error)) reportStarted(prepared);
          throw error;
        }
        if (method !== "spawnSync" || hasStarted(result)) reportStarted(prepared);
        return result;
      };
    });
  }

  // Since Node 22.15. The program takes this process's place, so nothing can be said afterwards.
  if ("execve" in process) {
    replaceMethod(process, "execve", (original) => {
      return function (...args) {
        const [file, words = [], env = process.env] = args;
        if (typeof file === "string" && Array.isArray(words)) {
          reportStarted(prepare({ file, args: words.slice(1).map(String) }, env as Environment, undefined));
        }
        return original.apply(this, args);
      };
    });
  }
  syncBuiltinESMExports();
}
