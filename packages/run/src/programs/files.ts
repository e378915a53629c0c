import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** A larger script is not read. */
export const MAX_SCRIPT_BYTES = 256 * 1024;

/** Linux reads no more of a `#!` line. */
const FIRST_LINE_BYTES = 256;

/** A pipe, as in `bash <(…)`, is no file: to read it would take its text from the shell. */
function sizeOf(path: string): number | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && !/^\/(?:dev|proc)\//.test(path) ? stats.size : undefined;
  } catch {
    // A word that is too long for a path, or leads through a file.
    return undefined;
  }
}

/** The first of these folders that has the file. */
export function findIn(folders: readonly string[], name: string): string | undefined {
  return folders.map((folder) => resolve(folder, name)).find((path) => sizeOf(path) !== undefined);
}

export function foldersOf(path: string | undefined, cwd: string): string[] {
  return (path ?? "/usr/bin:/bin").split(delimiter).map((folder) => resolve(cwd, folder));
}

/** The words of a script's `#!` line. A file that cannot be read has none. */
export function interpreterOf(path: string): string[] {
  const bytes = Buffer.alloc(FIRST_LINE_BYTES);
  try {
    const descriptor = openSync(path, "r");
    try {
      // With every argument: the `readSync` that graceful-fs puts in its place, as npm has it do, reads nothing without.
      readSync(descriptor, bytes, 0, bytes.length, 0);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return [];
  }
  return /^#!([^\n\0]*)/.exec(bytes.toString())?.[1]?.match(/\S+/g) ?? [];
}

/** The text of a script, or undefined if it is too large, is no text, or cannot be read. */
export function readScript(path: string): string | undefined {
  if ((sizeOf(path) ?? Infinity) > MAX_SCRIPT_BYTES) return undefined;
  try {
    const text = new TextDecoder().decode(readFileSync(path));
    return text.includes("\0") ? undefined : text.replaceAll("\r\n", "\n");
  } catch {
    return undefined;
  }
}
