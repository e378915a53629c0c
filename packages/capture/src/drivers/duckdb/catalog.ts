// What the driver knows of an instance's databases. It starts from a listing of each file, and follows the job's statements.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fromConnection, fromUri } from "@lineage/datasets";
import type { DriverTools, Touch } from "../../index.js";
import { isRemote, localPathOf } from "./files.js";
import type { Uses } from "./uses.js";

/** A table or a view. Every name in the catalog is in lower case, since DuckDB ignores case. */
export interface Relation {
  /** What a view's query names. */
  readonly query?: Uses;
  readonly hasTrigger?: boolean;
}

export interface Macro {
  readonly parameters: readonly string[];
  readonly body: Uses;
}

/** What one database holds. */
export class Contents {
  /** By `keyOf`. */
  readonly relations = new Map<string, Relation>();
  /** By name alone. A name may have several, with other parameters or in other schemas. */
  readonly macros = new Map<string, Macro[]>();
  readonly schemas = new Set(["main"]);
}

export function keyOf(schema: string, table: string): string {
  return `${schema}\0${table}`;
}

/** The start of a path that leads to another system, such as `postgres:` or `md:`. A Windows drive has one letter. */
const OTHER_SYSTEM = /^([a-z_]{2,20}):(?!\/\/)|^(postgres(?:ql)?|mysql):\/\//i;

const MAX_TOUCHES = 1000;

/** A place for a table: a schema of a database. */
export interface Place {
  readonly database: Database;
  readonly schema: string;
}

export class Database {
  contents = new Contents();
  /** Whether `contents` has all that is in it. Otherwise it has only what this process has made. */
  isListed = true;
  /** The kind of a database that is not DuckDB's own, such as `postgres`. Its tables are not named. */
  otherSystem: string | undefined;
  /** Undefined for one in memory. */
  readonly #location: string | undefined;
  readonly #file: Touch["file"];
  readonly #touches = new Map<string, Touch>();

  /** @param path - As it was given to DuckDB. */
  constructor(tools: DriverTools, path = "") {
    if (path === "" || path.startsWith(":memory:")) return;
    const [, prefix, scheme] = OTHER_SYSTEM.exec(path) ?? [];
    this.otherSystem = (prefix ?? scheme)?.toLowerCase();
    const isLocal = this.otherSystem === undefined && !isRemote(path);
    this.#location = isLocal ? localPathOf(path) : path;
    this.#file = isLocal ? tools.localFile(this.#location, "change") : undefined;
    this.isListed = this.#file !== undefined && !existsSync(this.#file.path);
  }

  /** The dataset of a table in it. One in memory is none, and all the tables of a remote file are that file. */
  touchOf(schema: string, table: string): Touch | undefined {
    if (this.#location === undefined) return undefined;
    if (!this.#file) return { dataset: fromUri(this.#location) };
    let touch = this.#touches.get(keyOf(schema, table));
    if (!touch) {
      const name = [schema, table].map((part) => `"${part.replaceAll('"', '""')}"`).join(".");
      touch = { dataset: fromConnection("duckdb", { database: this.#location }, name), file: this.#file };
      // A job may make a table for each batch.
      if (this.#touches.size >= MAX_TOUCHES) this.#touches.clear();
      this.#touches.set(keyOf(schema, table), touch);
    }
    return touch;
  }
}

/** What DuckDB calls a database that is given no name: `sales` for `data/sales.2031.duckdb`. */
export function nameOfDatabase(path = ""): string {
  if (path === "" || path.startsWith(":memory:")) return "memory";
  const [name = ""] = basename(path).toLowerCase().split(".").filter(Boolean);
  return ["main", "system", "temp"].includes(name) ? `${name}_db` : name;
}

/** An instance's databases, by name. All its connections share it. */
export class Catalog {
  readonly databases = new Map<string, Database>();
  /** The one that a new connection uses. */
  readonly first: Database;
  /** Whether `file_search_path` is set, so that a relative path may not start at the working folder. */
  searchesForFiles = false;

  /** @param ownFunctions - The table functions that the job has written in JavaScript. */
  constructor(
    tools: DriverTools,
    path: string,
    readonly ownFunctions: ReadonlySet<string>,
  ) {
    this.first = new Database(tools, path);
    this.databases.set(nameOfDatabase(path), this.first);
  }
}
