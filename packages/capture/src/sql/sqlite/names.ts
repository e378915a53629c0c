import type { Statement, TableName } from "@lineage/sql/internal";
import type { Surroundings } from "../definitions/reach.js";
import type { Recorder } from "../recorder.js";
import type { Table, Touched } from "../tables.js";
import type { Lookup } from "./lookup.js";

/** SQLite's own tables, such as `sqlite_master` and `pragma_table_list`. */
const SYSTEM_TABLE = /^(?:sqlite|pragma)_/;
/** The schema of a table that may be in any of several databases. */
const UNKNOWN = "\0";

const UNKNOWN_DATABASE =
  "sqlite: cannot tell which file a table is in. Qualify its name, and attach files by a plain path.";
const NOT_READ = "its file's definitions could not be read; attach it in a call of its own, outside a transaction";

/** What a table's name means on one connection. */
export class Names implements Surroundings {
  readonly dialect = "sqlite";
  /** Each database's file as `fileAt` gives it, in the order in which SQLite searches them for a name with no schema. */
  readonly files: Map<string, string | undefined>;

  constructor(
    main: string | undefined,
    private readonly lookup: Lookup,
    readonly datasetOf: Recorder["datasetOf"],
  ) {
    this.files = new Map([
      ["temp", ""],
      ["main", main],
    ]);
  }

  get catalog(): Lookup["catalog"] {
    return this.lookup.catalog;
  }

  get keysAct(): boolean {
    return this.lookup.settings.foreign_keys;
  }

  get replaceFiresTriggers(): boolean {
    return this.lookup.settings.recursive_triggers;
  }

  /**
   * The places of a statement's own names, as they were before it. They go by identity, since in
   * `CREATE TEMP TABLE t AS SELECT * FROM t` one `t` is temporary and the other is not.
   */
  placesOf({ effects, defines }: Statement): (name: TableName) => Table {
    const schemas = new Map<TableName, string>();
    for (const effect of effects) {
      if (effect.kind === "create") schemas.set(effect.table, effect.lifetime === "lasting" ? "main" : "temp");
      if (effect.kind === "drop") schemas.set(effect.table, this.#search(effect.table, effect.ifExists));
      if (effect.kind === "rename") schemas.set(effect.to, this.#search(effect.from));
    }
    const definition = defines?.definition;
    if (definition?.kind === "trigger") {
      const tableSchema = definition.table.at(-2) ?? definition.name.at(-2) ?? this.#search(definition.table);
      const isTemporary = definition.isTemporary || definition.name.at(-2) === "temp";
      schemas.set(definition.table, isTemporary ? this.#search(definition.table) : tableSchema);
      schemas.set(definition.name, isTemporary ? "temp" : tableSchema);
    } else if (definition?.kind === "drop-trigger") {
      const has = (schema: string) => this.catalog.hasTrigger({ schema, name: definition.name.at(-1) ?? "" });
      schemas.set(definition.name, [...this.files.keys()].find(has) ?? "main");
    }
    const viewSchema =
      definition?.kind === "view" ? (definition.name.at(-2) ?? schemas.get(definition.name)) : undefined;
    return (name) => {
      const schema = name.at(-2) ?? schemas.get(name);
      return schema === undefined ? this.placeIn(viewSchema ?? "temp", name) : { schema, name: name.at(-1) ?? "" };
    };
  }

  /** Only a temporary view or trigger can name the tables of another database. */
  placeIn(home: string, name: TableName): Table {
    return { schema: home === "temp" ? this.#search(name) : home, name: name.at(-1) ?? "" };
  }

  tableAt({ schema, name }: Table, { problems }: Touched): Table | undefined {
    if (SYSTEM_TABLE.test(name)) return undefined;
    const file = this.files.get(schema);
    if (file === undefined) problems.push({ code: "unknown-schema", message: UNKNOWN_DATABASE });
    return file ? { schema: file, name } : undefined;
  }

  gapAt({ schema, name }: Table): string | undefined {
    return this.files.get(schema) && !this.lookup.hasRead(schema) && !SYSTEM_TABLE.test(name) ? NOT_READ : undefined;
  }

  #search(given: TableName, mayBeMissing = false): string {
    const [name = "", qualifier] = given.toReversed();
    if (qualifier !== undefined) return qualifier;
    const schemas = [...this.files.keys()];
    for (const schema of schemas) {
      // The statement has succeeded, so a table that is in no other database is in the last.
      const isLast = schema === schemas.at(-1) && (!mayBeMissing || schema === "main");
      if (isLast || this.catalog.relation({ schema, name })) return schema;
      // A database in memory starts empty.
      if (this.files.get(schema) !== "" && !this.lookup.hasRead(schema)) return UNKNOWN;
    }
    // As in DROP TABLE IF EXISTS, before the table is made.
    return "main";
  }
}
