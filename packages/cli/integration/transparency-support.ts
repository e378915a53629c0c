import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { digest, eventsIn, project } from "../test/run-support";
import { bin } from "../test/support";

/** How a job reaches PostgreSQL, and what the server may see of Lineage. */
export interface Database {
  login?: string;
  database?: string;
  /** Whether it goes through PgBouncer. */
  pooled?: boolean;
  /** How many connections the job opens, where that is the point of the row. */
  connections?: number;
  minLookUps?: number;
  maxLookUps?: number;
}

/** A password. No row's events may hold it, nor anything that Lineage prints. */
export const SECRET = "hunter2";

/** A job, which must do the same with `lineage run` as without. */
export interface Row {
  name: string;
  files?: Record<string, string>;
  /** A script for bash, in which `$RUN` is either nothing or `lineage run --`, and `$PERMISSION` is this Node's flag. */
  shell: string;
  /** What it prints, so that a row cannot pass by failing twice in the same way. */
  prints: string | RegExp;
  /** What the last event must hold. Its `problems` are none unless they are given. `null` is for no event at all. */
  last: { state?: string; read?: string[]; wrote?: string[]; problems?: string[] } | null;
  /** The first major version of Node that can run it. */
  since?: number;
  /** The one major version that runs it. */
  only?: number;
  /** The folders of the packages that it imports, by name. */
  packages?: Record<string, string>;
  /** With this, it has a `DATABASE_URL`. */
  database?: Database;
  /** The types of all its events, sorted. */
  states?: string[];
  /** Lineage prints something of its own. */
  warns?: RegExp;
}

export function nodeOf(variable: string) {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set. Run: . .ci/install node`);
  return path;
}

function filesIn(folder: string) {
  const names = (readdirSync(folder, { recursive: true }) as string[]).filter((name) => !name.includes(".lineage"));
  const contentOf = (path) => (existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "");
  return Object.fromEntries(names.sort().map((name) => [name, contentOf(join(folder, name))]));
}

/** Runs a row in a new folder, and gives all that can be seen of it from outside. */
export async function observe({ files, shell, packages = {} }: Row, node: string, major: number, env: object) {
  const folder = project({ "in.csv": "rows", ...files });
  const modules = join(folder, "node_modules");
  mkdirSync(modules);
  for (const [name, path] of Object.entries(packages)) symlinkSync(path, join(modules, name));
  const child = spawn("bash", ["-c", shell], {
    cwd: folder,
    env: {
      PATH: `${dirname(node)}:${process.env.PATH}`,
      NODE_14: nodeOf("NODE_14"),
      PERMISSION: major < 22 ? "--experimental-permission" : "--permission",
      ...env,
      npm_config_update_notifier: "false",
    },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
    timeout: 120_000,
  });
  const status = new Promise((resolve) => child.on("close", (code, signal) => resolve(code ?? signal)));
  const [ending, stdout, stderr] = await Promise.all([status, text(child.stdout), text(child.stderr)]);
  rmSync(modules, { recursive: true });
  const events = eventsIn(folder);
  return {
    seen: {
      ending,
      stdout,
      stderr: stderr.replaceAll(folder, ".").replace(/\(node:\d+\)/g, ""),
      files: filesIn(folder),
    },
    events,
    last: events.length ? digest(events.at(-1), folder) : null,
  };
}

export const LINEAGE_RUN = `node ${bin} run --quiet --`;
