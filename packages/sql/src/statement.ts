import type { Definition } from "./finder/definition.js";

/** The kinds of SQL that can be read. `mysql` covers MariaDB. */
export type Dialect = "postgres" | "mysql" | "sqlite";

/** A table's parts, as the statement gives them, unquoted and folded: `["fleet", "ships"]`. */
export type TableName = readonly string[];

/** A function's argument: a constant, a parameter such as `$1`, or `undefined` for what only the server can work out. */
export type Argument = { readonly constant: string } | { readonly parameter: number } | undefined;

type Lifetime = "lasting" | "session" | "transaction";

/** What a statement changes in its session or its database, that decides what a later name means. */
export type Effect =
  /** `isView` is for PostgreSQL, where a plain view is temporary if any table that it reads is. */
  | { readonly kind: "create"; readonly table: TableName; readonly lifetime: Lifetime; readonly isView?: boolean }
  /** `onlyTemporary` is for MySQL's `DROP TEMPORARY TABLE`. */
  | { readonly kind: "drop"; readonly table: TableName; readonly ifExists: boolean; readonly onlyTemporary: boolean }
  /** With `sameSchema`, the new name is in whichever schema the old one was found. */
  | { readonly kind: "rename"; readonly from: TableName; readonly to: TableName; readonly sameSchema: boolean }
  | { readonly kind: "create-schema" | "drop-schema" | "use" | "detach"; readonly schema: string }
  /** `file` is missing where it is a parameter or an expression. */
  | { readonly kind: "attach"; readonly schema: string; readonly file: string | undefined }
  /** PostgreSQL's `SET`. `values` is missing for `RESET` and `DEFAULT`. */
  | { readonly kind: "set"; readonly setting: string; readonly values?: readonly string[]; readonly local: boolean }
  | { readonly kind: "set-config"; readonly setting: Argument; readonly value: Argument; readonly local: Argument }
  | { readonly kind: "begin" | "commit" | "rollback" | "discard-all" | "discard-temporary" }
  | { readonly kind: "savepoint" | "release" | "rollback-to"; readonly name: string }
  | { readonly kind: "prepare"; readonly name: string; readonly statement: Statement }
  | { readonly kind: "execute" | "deallocate"; readonly name: string };

/** One way in which a statement changes a table's rows. An upsert or a MERGE has several. */
export interface Change {
  /** The same array as in `writes`. */
  readonly table: TableName;
  readonly kind: "insert" | "update" | "delete" | "truncate" | "refresh";
  /** The columns that an update sets. In MySQL, also those that an insert lists. */
  readonly columns?: readonly string[];
  /** `ON CONFLICT`: a row may be offered to the table, and then not be counted. */
  readonly skipsRows?: boolean;
  /** `COPY … FROM`, to which no rule applies. */
  readonly isCopy?: boolean;
  /** MySQL and SQLite: `REPLACE`, which deletes the rows that are in its way. */
  readonly replaces?: boolean;
  /** `TRUNCATE … CASCADE`. */
  readonly cascades?: boolean;
}

/** A call of a function or a procedure. */
export interface RoutineCall {
  readonly name: readonly string[];
  readonly argumentCount: number;
  /** MySQL, where a procedure and a function may share a name. Any word before a bracket is taken for a function. */
  readonly form?: "procedure" | "quoted" | "word";
}

/** A change to the code that the server runs for a relation or a routine. */
export interface Redefinition {
  /** Missing where the statement does not say whose code it is. */
  readonly of?: TableName | undefined;
  /** What sets that code off: any use of the name, a change of its rows, or a delete. */
  readonly runsOn: "use" | "change" | "delete";
  readonly how: "added" | "enabled" | "replaced" | "removed";
  /** The trigger's name, or `*` for all of a table's. */
  readonly trigger?: string | undefined;
}

/** What decides which code the server runs for a statement. */
interface ServerSide {
  /** The table, in `writes`, whose rows the statement's row count counts. */
  target?: TableName;
  changes?: Change[];
  calls?: RoutineCall[];
  /** The code of a `DO`. */
  block?: { readonly language: string; readonly code: string };
  /** The names, in `reads` and `writes`, that stand after `ONLY`. */
  only?: TableName[];
  /** The tables after `LIKE` in a `CREATE TABLE`, of which it takes the columns and no row. */
  models?: TableName[];
  /** Whether it is an `ALTER TABLE` that puts no value into any column: it only drops columns, or adds empty ones. */
  fillsNothing?: boolean;
  /** Whether it copies from or to a file or a program on the server. */
  usesServerFile?: boolean;
  /** Whether it may change what other relations and routines do than those that it names, as `CREATE TRIGGER` does. */
  redefines?: boolean;
  redefinitions?: Redefinition[];
  /** MySQL and SQLite: what it defines. With `keepsOld`, it does nothing if that is there already. */
  defines?: { readonly definition: Definition; readonly keepsOld: boolean };
  /** SQLite: the names with arguments in a FROM. `notes('milk')` reads a full-text table, and `json_each(…)` none. */
  tableFunctions?: TableName[];
  /** More about the relation that it creates. With `mayExist`, it also succeeds if that is there already. */
  creates?: {
    readonly kind: "table" | "view" | "materialized-view" | "foreign-table";
    readonly mayExist: boolean;
    readonly partitionOf?: TableName;
    /** Whether it is a table that no query fills. */
    readonly startsEmpty?: boolean;
    /** A view's functions, which run only when it is read. */
    readonly calls?: readonly RoutineCall[];
  };
}

/** What one statement does. A table that an effect names is in `reads` or `writes` too. */
export interface Statement extends Readonly<ServerSide> {
  readonly reads: readonly TableName[];
  readonly writes: readonly TableName[];
  readonly effects: readonly Effect[];
  /** Why it may touch more tables than these, as a `CALL` does. It holds nothing of the SQL's own text. */
  readonly unclear?: string;
}

/** A statement while it is being read. */
export interface Draft extends ServerSide {
  reads: TableName[];
  writes: TableName[];
  effects: Effect[];
  unclear?: string;
}

export function emptyDraft(): Draft {
  return { reads: [], writes: [], effects: [] };
}

export function addCreate(draft: Draft, table: TableName, lifetime: Lifetime, isView = false): void {
  draft.writes.push(table);
  draft.effects.push({ kind: "create", table, lifetime, isView });
}

export function addDrop(draft: Draft, table: TableName, ifExists: boolean, onlyTemporary = false): void {
  draft.writes.push(table);
  draft.effects.push({ kind: "drop", table, ifExists, onlyTemporary });
}

/** A rename reads the old name and writes the new one. */
export function addRename(draft: Draft, from: TableName, to: TableName, sameSchema: boolean): void {
  draft.reads.push(from);
  draft.writes.push(to);
  draft.effects.push({ kind: "rename", from, to, sameSchema });
}

/** Says why SQL cannot be read. `reason` is always a fixed text, so no value or name can leak through it. */
export class UnreadableSql extends Error {
  constructor(readonly reason: string) {
    super(`Cannot tell which tables the SQL touches: ${reason}`);
  }
}

export const RUNS_CODE = "a CALL or a DO runs code that only the server can see";
