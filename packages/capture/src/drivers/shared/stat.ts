import { fstatSync, type Stats, statSync } from "node:fs";

/**
 * As `statSync` or `fstatSync`, for what may be a pipe or a socket in the job's process. Node keeps the last result in one
 * array, and while that tells of a pipe, `realpathSync` stops following links. The job's next import would then not find
 * the dependencies of a package that pnpm has linked.
 */
export function stat(target: string | number): Stats {
  const stats = typeof target === "number" ? fstatSync(target) : statSync(target);
  if (stats.isFIFO() || stats.isSocket()) statSync(__dirname, { throwIfNoEntry: false });
  return stats;
}
