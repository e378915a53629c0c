// What a MySQL or SQLite statement defines, as far as that decides which tables later statements touch.
// Columns are in lower case, since both ignore their case.
import type { Statement, TableName } from "../statement.js";

/** What happens to a row whose parent is deleted, or has its key changed. `set` is SET NULL or SET DEFAULT. */
export type KeyAction = "cascade" | "set" | "unknown";

export interface ForeignKey {
  readonly columns: readonly string[];
  readonly parent: TableName;
  /** Undefined stands for the parent's primary key. */
  readonly parentColumns: readonly string[] | undefined;
  readonly onDelete?: KeyAction | undefined;
  readonly onUpdate?: KeyAction | undefined;
}

export interface TableDefinition {
  readonly kind: "table";
  readonly name: TableName;
  readonly foreignKeys: readonly ForeignKey[];
  readonly primaryKey: readonly string[] | undefined;
  /** SQLite: a constraint says `ON CONFLICT REPLACE`, so any insert or update may delete a row. */
  readonly replaces: boolean;
  /** SQLite: a constraint says `ON CONFLICT IGNORE`. */
  readonly skipsRows: boolean;
  /** SQLite: the table that holds the text of this full-text table. */
  readonly content?: TableName | undefined;
}

/** The column of a table that a view shows as it is. `table` is missing where the view does not say which has it. */
export interface ViewColumn {
  readonly table: TableName | undefined;
  readonly column: string;
}

export interface ViewDefinition {
  readonly kind: "view";
  readonly name: TableName;
  readonly query: Statement;
  /** The tables of its outermost FROM, which a write through it may reach. They are the same arrays as in `query.reads`. */
  readonly sources: readonly TableName[];
  readonly columns: ReadonlyMap<string, ViewColumn>;
}

export interface TriggerDefinition {
  readonly kind: "trigger";
  readonly name: TableName;
  readonly isTemporary: boolean;
  readonly table: TableName;
  readonly timing: "before" | "after" | "instead";
  readonly event: "insert" | "update" | "delete";
  /** Those of `UPDATE OF`. */
  readonly columns: readonly string[] | undefined;
  /** MySQL: the columns that it sets, as in `SET NEW.id = 1`. */
  readonly sets: readonly string[];
  /** SQLite: it has a `RAISE(IGNORE)`, so it may run for a row that is then not counted. */
  readonly skipsRows: boolean;
  readonly body: readonly Statement[];
}

export interface RoutineDefinition {
  readonly kind: "function" | "procedure";
  readonly name: TableName;
  readonly body: readonly Statement[];
}

export type Definition =
  | TableDefinition
  | ViewDefinition
  | TriggerDefinition
  | RoutineDefinition
  | { readonly kind: "add-keys"; readonly name: TableName; readonly foreignKeys: readonly ForeignKey[] }
  | { readonly kind: "drop-trigger" | "drop-function" | "drop-procedure" | "drop-database"; readonly name: TableName };
