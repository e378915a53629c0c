import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { SqlLink } from "../../kit/sql-session.js";
import type { Table } from "../tables.js";

function listTables(file: string, { openReadOnly }: SqlLink): string[] | undefined {
  const database = openReadOnly?.(file);
  try {
    const rows = database
      ?.prepare("SELECT lower(name) AS name FROM sqlite_master WHERE type IN ('table', 'view')")
      .all();
    return rows?.map((row) => (row as { name: string }).name);
  } finally {
    database?.close();
  }
}

/** The path in what SQLite takes for a file name, which may be a `file:` URI. It is empty for a database in memory. */
function pathIn(location: string): string {
  if (!location.startsWith("file:")) return location === ":memory:" ? "" : location;
  const [, path = "", query = ""] = /^file:(?:\/\/[^/]*)?([^?#]*)(?:\?([^#]*))?/.exec(location) ?? [];
  const inMemory = path === ":memory:" || /(?:^|&)(?:mode=memory|vfs=memdb)(?:&|$)/.test(query);
  return inMemory ? "" : decodeURIComponent(path);
}

/** One of a connection's databases: the main one, the temporary one, or one that is attached. */
export class Database {
  /** Its absolute path, the empty string if it is in memory, or undefined if that is not known. */
  readonly #path: string | undefined;
  /** Whether it has a table, for those that this connection has made or dropped, which nobody else may see yet. */
  readonly #changes = new Map<string, boolean>();
  #listed: Set<string> | undefined;

  /** Call it once SQLite has opened the location. */
  constructor(location: string | undefined) {
    const path = location === undefined ? undefined : pathIn(location);
    // A path that leads nowhere was relative to another working directory, or was misread.
    if (path) this.#path = existsSync(path) ? resolve(path) : undefined;
    else this.#path = path;
  }

  get isKnown(): boolean {
    return this.#path !== undefined;
  }

  set(table: string, exists: boolean): void {
    // A database in memory starts empty, so a job that makes and drops a million tables there leaves nothing here.
    if (!exists && this.#path === "") this.#changes.delete(table);
    else this.#changes.set(table, exists);
  }

  /** Whether it has the table, or undefined if that cannot be told. */
  has(table: string, link: SqlLink): boolean | undefined {
    const changed = this.#changes.get(table);
    if (changed !== undefined) return changed;
    if (this.#path === undefined) return undefined;
    if (this.#path === "") return false;
    return this.list(link)?.has(table);
  }

  /** The tables in the file when it was first looked at, or undefined if it is locked or encrypted. */
  list(link: SqlLink): Set<string> | undefined {
    try {
      const names = this.#path && !this.#listed ? listTables(this.#path, link) : undefined;
      if (names) this.#listed = new Set(names);
    } catch {
      // The caller reports that it cannot tell.
    }
    return this.#listed;
  }

  /** A table of this database. One in memory is no dataset. */
  table(name: string): Table | undefined {
    return this.#path ? { schema: this.#path, name } : undefined;
  }
}
