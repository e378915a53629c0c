import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** The path in what SQLite takes for a file name, which may be a `file:` URI. It is empty for a database in memory. */
function pathIn(location: string): string {
  if (!location.startsWith("file:")) return location === ":memory:" ? "" : location;
  const [, path = "", query = ""] = /^file:(?:\/\/[^/]*)?([^?#]*)(?:\?([^#]*))?/.exec(location) ?? [];
  const inMemory = path === ":memory:" || /(?:^|&)(?:mode=memory|vfs=memdb)(?:&|$)/.test(query);
  return inMemory ? "" : decodeURIComponent(path);
}

/** The absolute path of a database that SQLite has opened, "" if it is in memory, or undefined if that is not known. */
export function fileAt(location: string | undefined): string | undefined {
  const path = location === undefined ? undefined : pathIn(location);
  if (!path) return path;
  // A path that leads nowhere was relative to another working directory, or was misread.
  return existsSync(path) ? resolve(path) : undefined;
}
