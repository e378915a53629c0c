import type { ConnectionSettings } from "@lineage/datasets";
import { PreparedStatements, type Statement, statementsOf, type TableName } from "@lineage/sql/internal";
import type { SharedTools } from "../../kit/driver.js";
import type { SqlCall } from "../../kit/sql-session.js";
import { Recorder } from "../recorder.js";
import type { DialectSession } from "../session.js";
import { addUnknownSchema, addUnreadable, nothingTouched, type Table, TableNames, type Touched } from "../tables.js";

const SYSTEM_DATABASE = /^(?:information_schema|performance_schema|mysql|sys)$/i;

const keyOf = ({ schema, name }: Table) => `${schema}\0${name}`;

/** Follows the statements on one MySQL connection, to say which tables each touched. */
export class MysqlSession implements DialectSession {
  readonly #temporary = new Set<string>();
  readonly #prepared = new PreparedStatements();
  /** The database in which each `PREPARE` ran. Its statement keeps to that one after a `USE`. */
  readonly #preparedIn = new Map<string, string | undefined>();
  readonly #recorder: Recorder;
  /** The current one, which `USE` changes, if it is known. */
  database: string | undefined;

  constructor(tools: SharedTools, { host, port, database }: ConnectionSettings) {
    this.#recorder = new Recorder(tools, TableNames.at(tools, "mysql", { host, port }));
    this.database = database;
  }

  /** The statements of a text that come before one that fails do stand. */
  follow({ texts, failure, statements: [from, to] = [0, Infinity], database }: SqlCall): undefined {
    const touched = nothingTouched();
    const all = texts.flatMap(({ text }) => statementsOf(text, "mysql"));
    for (const statement of all.slice(from, failure ? (failure.completed ?? 0) : to))
      this.#add(statement, touched, database);
    this.#recorder.record(touched);
  }

  /**
   * Adds the tables of a statement that has succeeded.
   *
   * @param sentIn - The database that it was sent in, or in which the driver prepared it.
   */
  #add(given: Statement, touched: Touched, sentIn = this.database): void {
    let database = sentIn;
    for (const effect of given.effects) {
      if (effect.kind === "prepare") this.#preparedIn.set(effect.name, sentIn);
      else if (effect.kind === "deallocate") this.#preparedIn.delete(effect.name);
      else if (effect.kind === "execute") database = this.#preparedIn.get(effect.name);
    }
    const statement = this.#prepared.follow(given);
    const tableOf = (table: TableName): Table => ({ schema: table.at(-2) ?? database ?? "", name: table.at(-1) ?? "" });

    // By identity: in `CREATE TEMPORARY TABLE a SELECT * FROM a`, one name is temporary and the other is not.
    const isTemporary = new Map<TableName, boolean>();
    for (const table of statement.reads) isTemporary.set(table, this.#has(tableOf(table)));
    for (const table of statement.writes) isTemporary.set(table, this.#has(tableOf(table)));
    for (const effect of statement.effects) {
      if (effect.kind === "use") {
        this.database = effect.schema;
      } else if (effect.kind === "create") {
        isTemporary.set(effect.table, effect.lifetime !== "lasting");
        if (effect.lifetime !== "lasting") this.#temporary.add(keyOf(tableOf(effect.table)));
      } else if (effect.kind === "drop") {
        isTemporary.set(effect.table, this.#temporary.delete(keyOf(tableOf(effect.table))) || effect.onlyTemporary);
      } else if (effect.kind === "rename") {
        const wasTemporary = this.#temporary.delete(keyOf(tableOf(effect.from)));
        isTemporary.set(effect.from, wasTemporary).set(effect.to, wasTemporary);
        if (wasTemporary) this.#temporary.add(keyOf(tableOf(effect.to)));
      }
    }

    const add = (tables: Table[], name: TableName) => {
      const table = tableOf(name);
      if (isTemporary.get(name) || SYSTEM_DATABASE.test(table.schema)) return;
      if (table.schema) tables.push(table);
      else addUnknownSchema(touched, "its connection chose a database unseen");
    };
    for (const table of statement.reads) add(touched.reads, table);
    for (const table of statement.writes) add(touched.writes, table);
    if (statement.unclear) addUnreadable(touched, statement.unclear);
  }

  #has(table: Table): boolean {
    return this.#temporary.size > 0 && this.#temporary.has(keyOf(table));
  }
}
