// What the definition of a table says about the rows of other tables.
import type { TableName } from "../statement.js";
import { columnName, readColumnList } from "./columns.js";
import type { ForeignKey, KeyAction, TableDefinition } from "./definition.js";
import type { Cursor } from "./tokens.js";

const ACTIONS: Partial<Record<string, KeyAction>> = { CASCADE: "cascade", SET: "set" };

/** Takes what follows REFERENCES, up to the next key. */
function readReference(cursor: Cursor, columns: readonly string[]): ForeignKey {
  const parent = cursor.tableName();
  const parentColumns = readColumnList(cursor);
  const clauses = cursor.until("REFERENCES", "FOREIGN");
  const actionOn = (event: string) => {
    const rest = clauses.copy();
    return rest.seek("ON", event) ? ACTIONS[rest.key()] : undefined;
  };
  return { columns, parent, parentColumns, onDelete: actionOn("DELETE"), onUpdate: actionOn("UPDATE") };
}

/** The foreign keys in one column's definition, or in one constraint. */
export function foreignKeysIn(item: Cursor): ForeignKey[] {
  const cursor = item.copy();
  const first = cursor.peek();
  const keys: ForeignKey[] = [];
  while (first && !cursor.done) {
    const before = cursor.until("REFERENCES");
    if (!cursor.accept("REFERENCES")) break;
    const isConstraint = before.seek("FOREIGN", "KEY");
    while (!before.done && !before.isGroup()) before.take();
    const columns = isConstraint ? readColumnList(before) : undefined;
    keys.push(readReference(cursor, columns ?? [columnName(first)]));
  }
  return keys;
}

function primaryKeyIn(item: Cursor): string[] | undefined {
  const cursor = item.copy();
  const first = cursor.peek();
  if (!first || !cursor.seek("PRIMARY", "KEY")) return undefined;
  return readColumnList(cursor) ?? [columnName(first)];
}

/** The `content = docs` of `USING fts5(body, content = docs)`. An empty name says that no text is kept. */
function contentIn(item: Cursor): TableName | undefined {
  const cursor = item.copy();
  const name = cursor.accept("CONTENT", "=") && cursor.isName() ? cursor.identifier() : "";
  return name ? [name] : undefined;
}

/** Takes what follows the name in a CREATE TABLE. */
export function readTable(name: TableName, cursor: Cursor): TableDefinition {
  const isFullText = cursor.accept("USING") && /^fts[45]$/.test(columnName(cursor.take()));
  const items = cursor.isGroup() ? cursor.over(cursor.take().inside).list() : [];
  const resolves = (how: string) => items.some((item) => item.copy().seek("CONFLICT", how));
  return {
    kind: "table",
    name,
    foreignKeys: items.flatMap(foreignKeysIn),
    primaryKey: items.map(primaryKeyIn).find(Boolean),
    replaces: resolves("REPLACE"),
    skipsRows: resolves("IGNORE"),
    content: isFullText ? items.map(contentIn).find(Boolean) : undefined,
  };
}
