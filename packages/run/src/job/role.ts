import { existsSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import { packageOf } from "@lineage/capture/internal";

/** A `starter` only builds or starts the job, as npm does: what it reads is not the job's data. */
export type Role = "job" | "starter" | "child-run";

/** The packages whose commands are starters. ts-node is not one: it runs the job in its own process. */
const STARTERS = new Set([
  "@yarnpkg/cli-dist",
  "concurrently",
  "corepack",
  "cross-env",
  "dotenv-cli",
  "nodemon",
  "npm",
  "npm-run-all",
  "npm-run-all2",
  "pnpm",
  "tsx",
  "turbo",
  "typescript",
  "yarn",
]);

const KEY = "@lineage/capture/role";

function roleOfProcess(): Role {
  const [, script, command] = process.argv;
  if (!script || !existsSync(script)) return "job";
  const file = realpathSync(script);
  // A project keeps its own Yarn as one file, such as .yarn/releases/yarn-4.5.0.cjs.
  if (/^yarn-[\d.]+\.c?js$/.test(basename(file))) return "starter";
  const name = packageOf(file)?.name ?? "";
  const isLineage = name === "@lineage/cli" || (name === "lineage" && basename(file) === "bin.cjs");
  if (isLineage) return command === "run" ? "child-run" : "starter";
  return STARTERS.has(name) ? "starter" : "job";
}

/** What this thread is to the run. A worker thread is what its process is. */
export function findRole(): Role {
  if (!isMainThread) return (getEnvironmentData(KEY) as Role | undefined) ?? "job";
  const role = roleOfProcess();
  if (role !== "job") setEnvironmentData(KEY, role);
  return role;
}
