// The SQL with which MySQL and MariaDB are asked for their definitions, and what is made of its rows.
import { type Definition, definitionOf, type ForeignKey } from "@lineage/sql/internal";
import type { SqlRow } from "../../kit/sql-session.js";
import { Catalog, lazily } from "../definitions/catalog.js";
import type { Table } from "../tables.js";

export const SYSTEM_DATABASES = ["information_schema", "performance_schema", "mysql", "sys"];

/** An answer with more rows than this is cut short, and so is no answer. */
const MAX_ROWS = 200_000;
const WIDTH = 7;

/** For each kind of row: its table in `information_schema`, its columns, of which the first is its database, and a filter. */
const SOURCES: Record<string, readonly [table: string, columns: string, filter?: string]> = {
  table: ["TABLES", "TABLE_SCHEMA TABLE_NAME"],
  view: ["VIEWS", "TABLE_SCHEMA TABLE_NAME VIEW_DEFINITION"],
  trigger: [
    "TRIGGERS",
    "EVENT_OBJECT_SCHEMA TRIGGER_NAME ACTION_STATEMENT EVENT_OBJECT_TABLE ACTION_TIMING EVENT_MANIPULATION",
  ],
  routine: ["ROUTINES", "ROUTINE_SCHEMA ROUTINE_NAME ROUTINE_DEFINITION ROUTINE_TYPE"],
  key: [
    "REFERENTIAL_CONSTRAINTS",
    "CONSTRAINT_SCHEMA TABLE_NAME CONSTRAINT_NAME UNIQUE_CONSTRAINT_SCHEMA REFERENCED_TABLE_NAME DELETE_RULE UPDATE_RULE",
  ],
  column: [
    "KEY_COLUMN_USAGE",
    "TABLE_SCHEMA TABLE_NAME CONSTRAINT_NAME REFERENCED_TABLE_SCHEMA REFERENCED_TABLE_NAME COLUMN_NAME REFERENCED_COLUMN_NAME",
    "REFERENCED_TABLE_NAME IS NOT NULL",
  ],
};

/** As bytes, so that neither the connection's character set nor a mix of collations can spoil a value. */
function selectList(kind: string, columns: readonly string[]): string {
  const cells = Array.from({ length: WIDTH }, (_, at) => columns[at] ?? "NULL");
  return [`'${kind}'`, ...cells].map((cell) => `CAST(CONVERT(${cell} USING utf8mb4) AS BINARY)`).join(", ");
}

/** One statement that asks about some databases, or about all. Each kind of server skips the other's time limit. */
export function questionAbout(databases: readonly string[] | undefined, seconds: number): string {
  // MariaDB opens only one database's files for `=`, and every database's for `IN`.
  const tests = databases?.map((name) => `= _utf8mb4 X'${Buffer.from(name).toString("hex")}'`) ?? [
    `NOT IN ('${SYSTEM_DATABASES.join("', '")}')`,
  ];
  const parts = Object.entries(SOURCES).flatMap(([kind, [table, list, filter = "TRUE"]]) => {
    const columns = list.split(" ");
    const select = `${selectList(kind, columns)} FROM information_schema.${table}`;
    return tests.map((test) => `${select} WHERE ${columns[0]} ${test} AND ${filter}`);
  });
  const end = selectList("end", ["@@lower_case_table_names", "@@version"]);
  const limits = `/*M! SET STATEMENT max_statement_time = ${seconds} FOR */ SELECT /*+ MAX_EXECUTION_TIME(${seconds * 1000}) */`;
  return `${limits} ${[...parts, end].join(" UNION ALL SELECT ")} LIMIT ${MAX_ROWS}`;
}

/** What a server has said. */
export interface Answer {
  readonly catalog: Catalog;
  /** `lower_case_table_names` is 1. */
  readonly lowersNames: boolean;
  /** MySQL lists a trigger only to a role that may change it. MariaDB lists it to all that can set it off. */
  readonly hidesTriggers: boolean;
}

const ACTIONS: Partial<Record<string, ForeignKey["onDelete"]>> = {
  CASCADE: "cascade",
  "SET NULL": "set",
  "SET DEFAULT": "set",
};

/** The server gives no text for what the role may not read. */
function parsed(head: string, body: string): () => Definition | undefined {
  return lazily(() => (body ? definitionOf(`CREATE ${head} ${body}`, "mysql") : undefined));
}

/** The foreign keys of each table, by its key in the catalog. A role that may only read a table is not told their actions. */
function foreignKeysIn(catalog: Catalog, actions: string[][], columns: string[][]): Map<string, ForeignKey[]> {
  const idOf = (row: string[]) => row.slice(0, 3).join("\0");
  const actionsById = new Map(actions.map((row) => [idOf(row), row.slice(3)]));
  const columnsById = new Map(actions.map((row): [string, string[][]] => [idOf(row), []]));
  for (const row of columns) columnsById.set(idOf(row), [...(columnsById.get(idOf(row)) ?? []), row.slice(3)]);

  const byTable = new Map<string, ForeignKey[]>();
  for (const [id, rows] of columnsById) {
    const [schema = "", name = ""] = id.split("\0");
    const [parentSchema = "", parent = "", onDelete = "", onUpdate = ""] = actionsById.get(id) ?? rows[0] ?? [];
    const isHidden = !actionsById.has(id);
    const key: ForeignKey = {
      columns: rows.map(([, , own = ""]) => own.toLowerCase()),
      parent: [parentSchema, parent],
      parentColumns: rows.length > 0 ? rows.map(([, , , referenced = ""]) => referenced.toLowerCase()) : undefined,
      onDelete: isHidden ? "unknown" : ACTIONS[onDelete],
      onUpdate: isHidden ? "unknown" : ACTIONS[onUpdate],
    };
    const table = catalog.keyOf({ schema, name });
    byTable.set(table, [...(byTable.get(table) ?? []), key]);
  }
  return byTable;
}

function tableWith({ schema, name }: Table, foreignKeys: readonly ForeignKey[]): Definition {
  return { kind: "table", name: [schema, name], foreignKeys, primaryKey: undefined, replaces: false, skipsRows: false };
}

/** Undefined unless the whole answer came. */
export function answerIn(rows: readonly SqlRow[]): Answer | undefined {
  const ofKind = (wanted: string) =>
    rows.filter(([kind]) => kind === wanted).map((row) => row.slice(1).map((cell) => cell ?? ""));
  const [[lowerCase, version = ""] = []] = ofKind("end");
  if (lowerCase === undefined || rows.length >= MAX_ROWS) return undefined;

  const catalog = new Catalog(false, lowerCase !== "0");
  const keys = foreignKeysIn(catalog, ofKind("key"), ofKind("column"));
  for (const [schema = "", name = ""] of ofKind("table")) {
    const place = { schema, name };
    const own = keys.get(catalog.keyOf(place));
    catalog.addRelation({
      place,
      isView: false,
      mayHaveKeys: own !== undefined,
      definition: () => tableWith(place, own ?? []),
    });
  }
  for (const [schema = "", name = "", query = ""] of ofKind("view")) {
    catalog.addRelation({
      place: { schema, name },
      isView: true,
      mayHaveKeys: false,
      definition: parsed("VIEW v AS", query),
    });
  }
  for (const [schema = "", name = "", body = "", table = "", timing, event = ""] of ofKind("trigger")) {
    const definition = parsed(`TRIGGER t ${timing} ${event} ON t FOR EACH ROW`, body);
    catalog.addTrigger({
      place: { schema, name },
      table: { schema, name: table },
      event: event.toLowerCase(),
      definition,
    });
  }
  for (const [schema = "", name = "", body = "", type] of ofKind("routine")) {
    if (type !== "FUNCTION" && type !== "PROCEDURE") continue;
    const routine = { place: { schema, name }, definition: parsed(`${type} r ()`, body) };
    catalog.addRoutine(type === "FUNCTION" ? "function" : "procedure", routine);
  }
  return { catalog, lowersNames: lowerCase === "1", hidesTriggers: !/mariadb|tidb|vitess/i.test(version) };
}
