// Keeps a connection's catalog true, by asking on that connection while it is outside a transaction.
import { definitionOf } from "@lineage/sql/internal";
import type { SqlLink } from "../../kit/sql-session.js";
import { Catalog, lazily, type Trigger } from "../definitions/catalog.js";

type Connection = NonNullable<SqlLink["sqlite"]>;

/** Less than another process takes to start and change a definition. A check costs about 0.1 ms. */
const CHECK_EVERY_MS = 25;
/** A schema that takes longer than this to read is checked again only after many times as long, but within a minute. */
const LARGE_MS = 50;
const REST_FACTOR = 20;
const MAX_REST_MS = 50_000;

/** Grows when any connection of this thread has changed a definition, so that the others check at once. */
let changesInThread = 0;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
const folded = (name: string) => name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

export class Lookup {
  catalog = new Catalog(true);
  readonly settings = { foreign_keys: true, recursive_triggers: false };
  /** The `schema_version` at which each database was read. */
  readonly #versions = new Map<string, string>();
  readonly #unplaced: Trigger[] = [];
  #checkAt = 0;
  #readingMs = 0;
  #changesSeen = changesInThread;

  constructor(private readonly connection: Connection | undefined) {}

  get isDue(): boolean {
    return this.#changesSeen !== changesInThread || performance.now() >= this.#checkAt;
  }

  hasRead(schema: string): boolean {
    return this.#versions.has(schema);
  }

  /** Hears that the catalog may be wrong, so that it is read again at the first chance. */
  doubt(): void {
    for (const schema of this.#versions.keys()) this.#versions.set(schema, "");
    this.#checkAt = 0;
  }

  /** Hears that this connection has committed a definition, which its own catalog has already. */
  announce(): void {
    if (this.#changesSeen === changesInThread) this.#changesSeen++;
    changesInThread++;
  }

  forget(schema: string): void {
    this.#versions.delete(schema);
    this.catalog.dropSchema(schema);
    this.#checkAt = 0;
  }

  /** Reads what has changed, or with `only`, one database that was just attached. */
  refresh(only?: string): void {
    const { connection } = this;
    if (connection?.inTransaction() !== false) return;
    this.#readingMs = 0;
    try {
      // `temp` is listed only once it is open. To ask about it sooner would open it.
      const schemas = connection.query("PRAGMA database_list").map(([, name]) => folded(name ?? ""));
      const wanted = schemas.filter((schema) => only === undefined || schema === only);
      // The job is about to wait for a file that it has not used yet. It may not need one that is known.
      for (const schema of wanted.filter((each) => !this.hasRead(each))) this.#read(connection, schema);
      if (only !== undefined) return;
      withoutWaiting(connection, () => wanted.forEach((schema) => this.#read(connection, schema)));
      if (schemas.includes("temp")) this.#placeTemporaryTriggers(schemas);
      if (this.#checkAt === 0) this.#readSettings(connection);
    } catch {
      // The connection is closed, or busy in a function of the job's. What is not known is reported where it is used.
      return;
    }
    const restMs = Math.min(MAX_REST_MS, this.#readingMs * REST_FACTOR);
    this.#checkAt = performance.now() + CHECK_EVERY_MS + (restMs > LARGE_MS * REST_FACTOR ? restMs : 0);
    this.#changesSeen = changesInThread;
  }

  /** A temporary trigger may be on a table of any database, and only its text says which. */
  #placeTemporaryTriggers(schemas: readonly string[]): void {
    const searched = ["temp", ...schemas];
    for (const trigger of this.#unplaced.splice(0)) {
      const { name } = trigger.table;
      const definition = trigger.definition();
      const given = definition?.kind === "trigger" ? definition.table.at(-2) : undefined;
      const schema = given ?? searched.find((each) => this.catalog.relation({ schema: each, name })) ?? "main";
      this.catalog.addTrigger({ ...trigger, table: { schema, name } });
    }
  }

  #readSettings(connection: Connection): void {
    for (const name of ["foreign_keys", "recursive_triggers"] as const) {
      this.settings[name] = connection.query(`PRAGMA ${name}`)[0]?.[0] === "1";
    }
  }

  #read(connection: Connection, schema: string): void {
    try {
      const version = connection.query(`PRAGMA ${quoted(schema)}.schema_version`)[0]?.[0] ?? "";
      if (version === this.#versions.get(schema)) return;
      const startedAt = performance.now();
      const rows = connection.query(
        `SELECT type, name, tbl_name, sql FROM ${quoted(schema)}.sqlite_master WHERE type <> 'index'`,
      );
      this.catalog.dropSchema(schema);
      for (const [type, name, table, sql] of rows)
        this.#add(schema, type, folded(name ?? ""), folded(table ?? ""), sql ?? "");
      this.#versions.set(schema, version);
      this.#readingMs += performance.now() - startedAt;
    } catch {
      // The file is locked or encrypted. What was known of it stands until the next check.
    }
  }

  #add(schema: string, type: unknown, name: string, table: string, sql: string): void {
    const entry = { place: { schema, name }, definition: lazily(() => definitionOf(sql, "sqlite")) };
    const trigger = type === "trigger" && { ...entry, table: { schema, name: table } };
    if (trigger && schema === "temp") this.#unplaced.push(trigger);
    else if (trigger) this.catalog.addTrigger(trigger);
    else this.catalog.addRelation({ ...entry, isView: type === "view", mayHaveKeys: /references/i.test(sql) });
  }
}

/** Runs `work` so that a locked file is an error at once. */
function withoutWaiting(connection: Connection, work: () => void): void {
  const timeout = Number(connection.query("PRAGMA busy_timeout")[0]?.[0] ?? 0);
  if (timeout === 0) {
    work();
    return;
  }
  try {
    connection.query("PRAGMA busy_timeout = 0");
    work();
  } finally {
    connection.query(`PRAGMA busy_timeout = ${timeout}`);
  }
}
