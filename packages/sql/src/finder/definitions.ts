import { addCreate, addDrop, addRename, type Draft, type TableName, UnreadableSql } from "../statement.js";
import { readRoutine, readTrigger, type StatementReader } from "./bodies.js";
import type { Definition } from "./definition.js";
import { readQuery } from "./query.js";
import { foreignKeysIn, readTable } from "./tables.js";
import type { Cursor } from "./tokens.js";
import { readView } from "./views.js";

/** Objects whose definition holds statements, which do not run when it is made. */
export const ROUTINES = ["TRIGGER", "PROCEDURE", "FUNCTION", "EVENT", "PACKAGE"];
const OTHER_OBJECTS = ["INDEX", "DATABASE", "SCHEMA", "USER", "ROLE", "SEQUENCE", "SERVER", "TABLESPACE", "INSTANCE"];
export const OBJECTS = ["TABLE", "TABLES", "VIEW", ...ROUTINES, ...OTHER_OBJECTS];

/** What ALTER TABLE can add, drop or rename without changing a row. */
const NO_DATA = ["INDEX", "KEY", "CONSTRAINT", "PRIMARY", "UNIQUE", "FOREIGN", "FULLTEXT", "SPATIAL", "CHECK"];
const DATA_CHANGES = ["ADD", "DROP", "MODIFY", "CHANGE", "RENAME", "TRUNCATE", "IMPORT"];

const DROPS: Partial<Record<string, "drop-trigger" | "drop-function" | "drop-procedure" | "drop-database">> = {
  TRIGGER: "drop-trigger",
  FUNCTION: "drop-function",
  PROCEDURE: "drop-procedure",
  DATABASE: "drop-database",
  SCHEMA: "drop-database",
};

/** Reads up to the kind of object, past words such as `OR REPLACE`, `UNIQUE` and `DEFINER = …`. */
function readObject(cursor: Cursor): { object: string; isTemporary: boolean } {
  const modifiers = cursor.until(...OBJECTS);
  if (cursor.done) throw new UnreadableSql("it defines an unknown kind of object");
  modifiers.until("TEMP", "TEMPORARY");
  const { key } = cursor.take();
  return { object: key === "TABLES" ? "TABLE" : key, isTemporary: !modifiers.done };
}

/** A definition that cannot be read takes nothing from the statement's own tables. The database can be asked for it. */
function addDefinition(draft: Draft, read: () => Definition, keepsOld = false): void {
  try {
    draft.defines = { definition: read(), keepsOld };
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
    draft.redefines = true;
  }
}

export function readCreate(draft: Draft, cursor: Cursor, readStatement: StatementReader): void {
  const isVirtual = cursor.key() === "VIRTUAL";
  const replaces = cursor.key() === "OR";
  const { object, isTemporary } = readObject(cursor);
  const keepsOld = cursor.accept("IF", "NOT", "EXISTS");
  if (object === "TRIGGER") {
    addDefinition(draft, () => readTrigger({ name: cursor.tableName(), isTemporary }, cursor, readStatement), keepsOld);
  } else if (object === "FUNCTION" || object === "PROCEDURE") {
    const kind = object === "FUNCTION" ? "function" : "procedure";
    addDefinition(draft, () => readRoutine(kind, cursor.tableName(), cursor, readStatement), keepsOld);
  }
  if (object !== "TABLE" && object !== "VIEW") return;

  const table = cursor.tableName();
  const inTemp = cursor.dialect === "sqlite" && table.length === 2 && table[0] === "temp";
  addCreate(draft, table, isTemporary || inTemp ? "session" : "lasting");
  draft.creates = { kind: object === "VIEW" ? "view" : "table", mayExist: keepsOld || replaces };
  addDefinition(draft, () => (object === "VIEW" ? readView : readTable)(table, cursor.copy()), keepsOld);
  const isFilled = object === "TABLE" && ["SELECT", "AS"].some((word) => cursor.copy().seek(word));
  if (isFilled) draft.target = table;
  if (!isVirtual) readQuery(draft, cursor, undefined);
  // Only a query that fills the table runs functions. Elsewhere, a word before a bracket is a type or a key.
  if (!isFilled) delete draft.calls;
  else if (draft.calls) draft.calls = draft.calls.filter(({ name }) => !namesParent(draft, name));
}

/** `REFERENCES shop.orders (id)` looks like a call. */
function namesParent({ defines }: Draft, name: TableName): boolean {
  const keys = defines?.definition.kind === "table" ? defines.definition.foreignKeys : [];
  return keys.some(({ parent }) => parent.join(".") === name.join("."));
}

export function readDrop(draft: Draft, cursor: Cursor): void {
  if (cursor.accept("PREPARE")) {
    draft.effects.push({ kind: "deallocate", name: cursor.identifier().toLowerCase() });
    return;
  }
  const { object, isTemporary } = readObject(cursor);
  const ifExists = cursor.accept("IF", "EXISTS");
  const kind = DROPS[object];
  if (kind) addDefinition(draft, () => ({ kind, name: cursor.tableName() }));
  if (object !== "TABLE" && object !== "VIEW") return;
  for (const item of cursor.list()) addDrop(draft, item.tableName(), ifExists, isTemporary);
}

export function readRename(draft: Draft, cursor: Cursor): void {
  if (readObject(cursor).object !== "TABLE") return;
  cursor.accept("IF", "EXISTS");
  for (const item of cursor.list()) {
    const from = item.tableName();
    item.until("TO");
    item.expect("TO");
    addRename(draft, from, item.tableName(), false);
  }
}

export function readTruncate(draft: Draft, cursor: Cursor): void {
  cursor.accept("TABLE");
  const table = cursor.tableName();
  draft.writes.push(table);
  draft.changes = [{ table, kind: "truncate" }];
}

function renamesTable(change: Cursor): boolean {
  if (change.key() !== "RENAME") return false;
  // SQLite's `RENAME a TO b` renames a column.
  if (change.dialect === "sqlite") return change.key(1) === "TO";
  return !["COLUMN", "INDEX", "KEY"].includes(change.key(1));
}

function readNewName(draft: Draft, table: TableName, change: Cursor): void {
  change.take();
  change.skipAny("TO", "AS");
  const name = change.tableName();
  // SQLite leaves the table where it is. MySQL moves it to the current database.
  if (change.dialect === "sqlite") addRename(draft, table, [...table.slice(0, -1), ...name], true);
  else addRename(draft, table, name, false);
}

/** Notes the keys that an ALTER TABLE adds, and whether it may have changed others. */
function readKeyChanges(draft: Draft, table: TableName, cursor: Cursor): void {
  const changes = cursor.list();
  if (changes.some((change) => ["DROP", "RENAME", "CHANGE"].includes(change.key()))) draft.redefines = true;
  const added = changes.filter((change) => change.copy().seek("REFERENCES"));
  if (added.length === 0) return;
  for (const change of added) change.skipAny("ADD", "COLUMN");
  addDefinition(draft, () => ({ kind: "add-keys", name: table, foreignKeys: added.flatMap(foreignKeysIn) }));
}

export function readAlter(draft: Draft, cursor: Cursor): void {
  const { object } = readObject(cursor);
  if (object !== "TABLE" && object !== "VIEW") return;
  cursor.accept("IF", "EXISTS");
  const table = cursor.tableName();
  if (object === "VIEW") {
    draft.writes.push(table);
    addDefinition(draft, () => readView(table, cursor.copy()));
    readQuery(draft, cursor, undefined);
    delete draft.calls;
    return;
  }
  readKeyChanges(draft, table, cursor.copy());
  for (const change of cursor.list()) {
    if (renamesTable(change)) {
      readNewName(draft, table, change);
    } else if (change.key() === "EXCHANGE") {
      change.until("TABLE");
      change.expect("TABLE");
      const both = [table, change.tableName()];
      draft.reads.push(...both);
      draft.writes.push(...both);
    } else if (change.key() === "CONVERT" && change.key(1) !== "TO") {
      throw new UnreadableSql("it converts a partition");
    } else if (DATA_CHANGES.includes(change.key())) {
      const isData = change.dialect === "sqlite" || !NO_DATA.includes(change.key(1));
      if (isData) draft.writes.push(table);
    }
  }
}
