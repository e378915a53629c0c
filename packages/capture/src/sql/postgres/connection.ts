import type { ConnectionSettings } from "@lineage/datasets";
import { loadPostgresParser } from "@lineage/sql/internal";
import type { SharedTools, Touch } from "../../kit/driver.js";
import type { SqlCall, SqlLink } from "../../kit/sql-session.js";
import type { DialectSession } from "../session.js";
import { type Table, TableNames, type Touched } from "../tables.js";
import { Database, FRESH_MS } from "./catalog.js";
import { type Defaults, lookupOfDefaults, mayLookUp, PATIENCE_MS, type Row } from "./lookup.js";
import { parseSearchPath, searchPathInOptions } from "./search-path.js";
import { PostgresSession, within } from "./session.js";

/** By pool, the last look-up of its connections' defaults. */
const askedByPool = new WeakMap<object, { at: number; done: Promise<unknown>; defaults?: Defaults | undefined }>();

/** What the settings alone say. */
function statedIn({ user, search_path, options }: SqlLink["startup"] = {}): Defaults {
  const path = typeof search_path === "string" ? parseSearchPath(search_path) : searchPathInOptions(options);
  return { path, role: typeof user === "string" ? user : "" };
}

/** One connection of the job's: it learns the defaults that its session starts from. */
export class PostgresConnection implements DialectSession {
  readonly #database: Database;
  readonly #session: PostgresSession;
  readonly #names: TableNames;
  #defaults: Defaults;
  #openedAt = 0;

  constructor(
    private readonly tools: SharedTools,
    settings: ConnectionSettings,
    private readonly link: SqlLink,
  ) {
    // It compiles while the connection opens. If that fails, the first query reports it.
    loadPostgresParser().catch(() => undefined);
    this.#database = Database.at([settings.host, settings.port, settings.database].join("/"));
    this.#defaults = statedIn(link.startup);
    this.#names = TableNames.at(tools, "postgres", settings);
    const defaults = (timeoutMs: number) => this.#defaultsWithin(timeoutMs);
    this.#session = new PostgresSession({ database: this.#database, defaults, side: link.query });
  }

  follow(call: SqlCall): Touched | Promise<Touched> {
    // A query that was called for before the connection opened still runs after the look-up that opens it.
    return this.#session.follow({ ...call, sentAt: Math.max(call.sentAt ?? performance.now(), this.#openedAt) });
  }

  touchOf(table: Table): Touch | undefined {
    return this.#names.touchOf(table);
  }

  failedLater(): void {
    this.#session.failedLater();
  }

  connected(ask: (sql: string, answer: (rows: Row[]) => void) => void, patienceMs: number): Promise<void> | undefined {
    if (!mayLookUp("on-connect")) return undefined;
    const lookup = lookupOfDefaults(this.#database, this.#defaults.role);
    const answered = new Promise<void>((resolve) => {
      ask(lookup.sql, (rows) => {
        this.#defaults = this.tools.guard(() => lookup.learn(rows))() ?? this.#defaults;
        this.#openedAt = performance.now();
        resolve();
      });
    });
    return within(Promise.allSettled([answered, loadPostgresParser()]), patienceMs);
  }

  /** A pool's connections that open within a minute share one look-up. If a later one fails, the earlier answer stands. */
  #defaultsWithin(timeoutMs: number): Defaults | Promise<Defaults> {
    const { pool, query } = this.link;
    const { path, role } = this.#defaults;
    const isPlain = path?.length === 1 && path[0] !== "$user";
    if (!pool || !query || isPlain || !mayLookUp("side-connection")) return this.#defaults;
    let asked = askedByPool.get(pool);
    if (!asked || performance.now() - asked.at > FRESH_MS) {
      const lookup = lookupOfDefaults(this.#database, role);
      const done = query(lookup.sql, PATIENCE_MS).then((rows) => {
        if (asked) asked.defaults = lookup.learn(rows);
      });
      asked = { at: performance.now(), done, defaults: asked?.defaults };
      askedByPool.set(pool, asked);
    }
    return within(asked.done, timeoutMs).then(() => asked.defaults ?? this.#defaults);
  }
}
