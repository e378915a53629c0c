import type { ConnectionSettings } from "@lineage/datasets";
import { type Effect, type Statement, statementsOf, type TableName } from "@lineage/sql/internal";
import type { SharedTools } from "../../kit/driver.js";
import type { SqlCall, SqlLink } from "../../kit/sql-session.js";
import { Recorder } from "../recorder.js";
import type { DialectSession } from "../session.js";
import { addUnreadable, nothingTouched, type Table, TableNames, type Touched } from "../tables.js";
import { Database } from "./database.js";

/** SQLite's own tables, such as `sqlite_master` and `pragma_table_list`. */
const SYSTEM_TABLE = /^(?:sqlite|pragma)_/;

const UNKNOWN_DATABASE =
  "sqlite: cannot tell which file a table is in. Qualify its name, and attach files by a plain path.";

/** What a connection's statements have changed about the meaning of a table's name. */
export class SqliteSession implements DialectSession {
  /** In the order in which SQLite searches them for a name with no schema. */
  readonly #databases: Map<string, Database>;
  readonly #link: SqlLink;
  readonly #recorder: Recorder;
  /** By the finder's own arrays, which are the same each time that a statement is sent. */
  #tables = new WeakMap<TableName, Table | undefined>();

  constructor(tools: SharedTools, { database }: ConnectionSettings, link: SqlLink) {
    this.#databases = new Map([
      ["temp", new Database("")],
      ["main", new Database(database)],
    ]);
    this.#link = link;
    this.#recorder = new Recorder(tools, TableNames.inFiles(tools));
  }

  follow({ texts, failure }: SqlCall): undefined {
    const touched = nothingTouched();
    for (const { text, parameters = [] } of failure ? [] : texts) {
      for (const statement of statementsOf(text, "sqlite")) this.#add(statement, parameters, touched);
    }
    this.#recorder.record(touched);
  }

  /** What a statement reads is found before its effects: `CREATE TEMP TABLE t AS SELECT * FROM t` reads the main `t`. */
  #add({ reads, writes, effects, unclear }: Statement, parameters: readonly unknown[], touched: Touched): void {
    if (unclear) addUnreadable(touched, unclear);
    for (const name of reads) addTo(touched.reads, this.#tableOf(name, touched));
    const done = effects.flatMap((effect) => this.#apply(effect, parameters, touched));
    for (const name of writes) {
      const isDone = done.some((each) => each.join("\0") === name.join("\0"));
      if (!isDone) addTo(touched.writes, this.#tableOf(name, touched));
    }
  }

  /** Applies an effect. It adds the tables that the effect itself writes, and gives their names. */
  #apply(effect: Effect, parameters: readonly unknown[], touched: Touched): TableName[] {
    const write = (database: Database | undefined, name: TableName, exists: boolean): TableName[] => {
      const table = name.at(-1) ?? "";
      addTo(touched.writes, tableIn(database, table, touched));
      database?.set(table, exists);
      this.#tables = new WeakMap();
      return [name];
    };

    switch (effect.kind) {
      case "create": {
        const fallback = effect.lifetime === "lasting" ? "main" : "temp";
        return write(this.#databases.get(effect.table.at(-2) ?? fallback), effect.table, true);
      }
      case "drop":
        return write(this.#databaseOf(effect.table, effect.ifExists), effect.table, false);
      case "rename": {
        const database = this.#databaseOf(effect.from);
        database?.set(effect.from.at(-1) ?? "", false);
        return write(database, effect.to, true);
      }
      case "attach":
        this.#attach(effect.schema, effect.file ?? onlyString(parameters));
        return [];
      case "detach":
        this.#databases.delete(effect.schema);
        this.#tables = new WeakMap();
        return [];
      default:
        return [];
    }
  }

  #attach(schema: string, location: string | undefined): void {
    // The files are looked at now, before the job has a lock on them, or has dropped a table that must still be named.
    for (const database of this.#databases.values()) database.list(this.#link);
    this.#databases.set(schema, new Database(location));
    this.#tables = new WeakMap();
  }

  /** The database that has a table, or undefined if that cannot be told. */
  #databaseOf(name: TableName, mayBeMissing = false): Database | undefined {
    const [table = "", schema] = name.toReversed();
    if (schema !== undefined) return this.#databases.get(schema);

    const all = [...this.#databases.values()];
    const main = this.#databases.get("main");
    for (const database of all) {
      // The statement has succeeded, so a table that is in no other database is in the last.
      const isLast = database === all.at(-1);
      if (isLast && (!mayBeMissing || database === main)) return database;
      const has = database.has(table, this.#link);
      if (has !== false) return has ? database : undefined;
    }
    // As in DROP TABLE IF EXISTS, before the table is made.
    return main;
  }

  #tableOf(name: TableName, touched: Touched): Table | undefined {
    if (this.#tables.has(name)) return this.#tables.get(name);
    const table = name.at(-1) ?? "";
    if (SYSTEM_TABLE.test(table)) return undefined;
    const database = this.#databaseOf(name);
    const found = tableIn(database, table, touched);
    // An unknown one is looked for again, so that each step that uses it gets the problem.
    if (database?.isKnown) this.#tables.set(name, found);
    return found;
  }
}

function tableIn(database: Database | undefined, table: string, { problems }: Touched): Table | undefined {
  if (!database?.isKnown) problems.push({ code: "unknown-schema", message: UNKNOWN_DATABASE });
  return database?.table(table);
}

function addTo(tables: Table[], table: Table | undefined): void {
  if (table) tables.push(table);
}

/** The one value that was bound, as in `ATTACH ? AS old`, however it was passed. */
function onlyString(parameters: readonly unknown[]): string | undefined {
  const values = parameters.flatMap((each): unknown[] =>
    each && typeof each === "object" ? Object.values(each) : [each],
  );
  const [value] = values;
  return values.length === 1 && typeof value === "string" ? value : undefined;
}
