import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { fromUri, nameOfFile } from "@lineage/datasets";
import type { DriverTools, Touch } from "../../index.js";
import { stat } from "../shared/stat.js";

export function isRemote(path: string): boolean {
  return /^(?!file:)[a-z][a-z\d+]+:\/\//i.test(path);
}

/** Whether a path is read from the working folder. */
export function isRelative(path: string): boolean {
  return !/^(?:[/\\~]|[a-z][a-z\d+]*:)/i.test(path);
}

export function localPathOf(path: string): string {
  return resolve(path.replace(/^file:(?:\/\/(?:localhost)?)?(?=\/)/, "").replace(/^~(?=[/\\]|$)/, homedir));
}

/** The file that `/dev/stdin` or the like leads to, if it leads to one. */
function fileBehind(device: string): string | undefined {
  try {
    return stat(device).isFile() ? realpathSync.native(device) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A file, a folder, a pattern or a URL that DuckDB has opened.
 *
 * @throws An error named `LocationError` for a URL that cannot be named.
 */
export function touchOfPath(tools: DriverTools, given: string, use: "read" | "change"): Touch | undefined {
  // An object's settings follow its key: `s3://lake/a.csv?s3_region=…`.
  if (isRemote(given)) return { dataset: fromUri(given.replace(/\?s3_.*/s, "")) };
  const local = localPathOf(given);
  const path = local.startsWith("/dev/") && !local.startsWith("/dev/shm/") ? fileBehind(local) : local;
  if (path === undefined) return undefined;
  // A pattern is scratch if the folder that it searches is.
  const fileOrFolder = use === "read" ? path.replace(/[/\\][^/\\*]*\*.*/s, "") || path : path;
  return { dataset: nameOfFile(path), file: tools.localFile(fileOrFolder, use) };
}
