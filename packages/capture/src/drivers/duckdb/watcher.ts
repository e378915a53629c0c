// Keeps what is known of each of the library's objects, from an instance down to a pending result.
import type { DriverTools } from "../../index.js";
import { Catalog, nameOfDatabase } from "./catalog.js";
import { localPathOf } from "./files.js";
import { type Connection, list, type Listing } from "./listing.js";
import { applyListing, needsListing, Session } from "./session.js";
import { type Name, statementsOf, type Tokens } from "./tokens.js";
import { type Value, valueOfBound } from "./values.js";

export interface Instance {
  connect(): Promise<Connection>;
}

export interface Prepared {
  parameterName(index: number): string;
}

/** What one call runs. */
export interface Work {
  readonly session: Session;
  readonly instance: Instance;
  /** Undefined for a text that is past a limit. */
  readonly statements: readonly Tokens[] | undefined;
  readonly parameters: Map<string, Value>;
}

/** What to do as a call ends. The job hears of the end once a promise that is given has settled. */
export interface Ending {
  succeed(result: unknown): Promise<void> | undefined;
  fail?(): void;
}

/** Tokens take many times the memory of their text. */
const MAX_CHARACTERS = 2_000_000;

/** Statements that leave nothing behind, so that nothing is missing if a later one of their text fails. */
const LEAVES_NOTHING = new Set(["BEGIN", "DESCRIBE", "FROM", "INSTALL", "LOAD", "PRAGMA", "SELECT", "SHOW"]);

export class Watcher {
  /** The names of the table functions that the job has written in JavaScript. */
  readonly ownFunctions = new Set<string>();
  readonly #catalogs = new WeakMap<object, Catalog>();
  /** By an instance cache and a path. The cache gives a new object each time for the same database. */
  readonly #cached = new WeakMap<object, Map<string, Catalog>>();
  readonly #connections = new WeakMap<object, Pick<Work, "session" | "instance">>();
  readonly #ownConnections = new WeakSet<object>();
  /** By the extracted statements, the prepared statement or the pending result that will run it. */
  readonly #held = new WeakMap<object, Work>();

  constructor(private readonly tools: DriverTools) {}

  /** An instance is about to be opened. */
  open(given: unknown, options: unknown, cache?: object): Ending {
    const path = typeof given === "string" ? given : "";
    const catalog = cache ? this.#catalogIn(cache, path) : new Catalog(this.tools, path, this.ownFunctions);
    catalog.searchesForFiles ||= Boolean((options as { file_search_path?: unknown } | undefined)?.file_search_path);
    const { first } = catalog;
    return {
      succeed: (instance) => {
        this.#catalogs.set(instance as object, catalog);
        if (first.isListed || first.otherSystem !== undefined) return undefined;
        return this.#list(instance as Instance).then((listing) => {
          if (!first.isListed) applyListing(first, nameOfDatabase(path), listing);
        });
      },
    };
  }

  connected(instance: Instance, connection: object): void {
    const catalog = this.#catalogs.get(instance);
    if (catalog) this.#connections.set(connection, { session: new Session(this.tools, catalog), instance });
  }

  workOn(connection: object, sql: unknown): Work | undefined {
    if (this.#ownConnections.has(connection) || typeof sql !== "string") return undefined;
    const known = this.#connections.get(connection);
    if (!known) {
      const message = "duckdb: an instance was opened before capture started, so its names are missing.";
      this.tools.problem("loaded-before-capture", message);
      return undefined;
    }
    return { ...known, statements: sql.length > MAX_CHARACTERS ? undefined : statementsOf(sql), parameters: new Map() };
  }

  hold(holder: unknown, work: Work | undefined): void {
    if (work) this.#held.set(holder as object, work);
  }

  /** What a holder will run, with the values that are bound to it now. */
  heldBy(holder: object): Work | undefined {
    const work = this.#held.get(holder);
    return work?.parameters.size ? { ...work, parameters: new Map(work.parameters) } : work;
  }

  /** One of the statements that DuckDB has extracted from a text. */
  partOf(extracted: { count: number }, index: number): Work | undefined {
    const work = this.#held.get(extracted);
    if (!work) return undefined;
    let { statements } = work;
    // DuckDB makes several statements of some, such as a PIVOT. Then all are followed when the last has run.
    if (statements?.length === extracted.count) statements = statements.slice(index, index + 1);
    else if (index < extracted.count - 1) statements = [];
    return { ...work, statements, parameters: new Map() };
  }

  /** Only a text can be a path, so no other value is kept. */
  bind(prepared: Prepared, index: number, bound: unknown): void {
    const value = valueOfBound(bound);
    if (value) this.#held.get(prepared)?.parameters.set(prepared.parameterName(index).toLowerCase(), value);
  }

  appendTo(connection: object, name: Name): void {
    this.workOn(connection, "")?.session.appendTo(name);
  }

  /** Some work is about to run. */
  run(work: Work | undefined): Ending | undefined {
    if (!work) return undefined;
    const { session, instance, statements, parameters } = work;
    const follow = this.tools.guard((listing?: Listing) => {
      if (!statements) session.recorder().unreadable("its text has over 2,000,000 characters, or nests too deeply");
      for (const statement of statements ?? []) session.follow(statement, parameters, listing);
    });
    return {
      succeed: () => {
        if (statements?.some(needsListing)) return this.#list(instance).then(follow);
        follow();
        return undefined;
      },
      fail() {
        const mayHaveRun = statements?.slice(0, -1) ?? [];
        if (mayHaveRun.every(([verb]) => LEAVES_NOTHING.has(verb?.key ?? ""))) return;
        session.recorder().unreadable("a text of several statements failed, and DuckDB does not say which had run");
      },
    };
  }

  #catalogIn(cache: object, path: string): Catalog {
    // Each `:memory:` is a new database, even in a cache.
    if (path === ":memory:") return new Catalog(this.tools, path, this.ownFunctions);
    const byPath = this.#cached.get(cache) ?? new Map<string, Catalog>();
    const key = path === "" || path.startsWith(":memory:") ? path : localPathOf(path);
    const catalog = byPath.get(key) ?? new Catalog(this.tools, path, this.ownFunctions);
    this.#cached.set(cache, byPath.set(key, catalog));
    return catalog;
  }

  /** Undefined if the instance does not answer. Then what needed the listing is a problem. */
  async #list(instance: Instance): Promise<Listing | undefined> {
    try {
      const connection = await instance.connect();
      this.#ownConnections.add(connection);
      try {
        return await list(connection);
      } finally {
        connection.closeSync();
      }
    } catch {
      return undefined;
    }
  }
}
