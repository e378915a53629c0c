import { type Change, type Draft, type TableName, UnreadableSql } from "../statement.js";
import { assignedColumns, readColumnList } from "./columns.js";
import { readQuery, readSources, type Scope, type Source, sourcesCalled } from "./query.js";
import type { Cursor } from "./tokens.js";

const MODIFIERS = ["LOW_PRIORITY", "HIGH_PRIORITY", "DELAYED", "IGNORE"];

/** What a statement does with a row that is in its way. */
type Conflicts = Pick<Change, "skipsRows" | "replaces">;

/** Takes what may come between the verb and the table: MySQL's modifiers, or SQLite's `OR REPLACE`. */
function readModifiers(cursor: Cursor): Conflicts {
  const words = [cursor.key(-1)];
  if (cursor.dialect === "sqlite" && cursor.accept("OR")) words.push(cursor.take().key);
  while (cursor.dialect === "mysql" && MODIFIERS.includes(cursor.key())) words.push(cursor.take().key);
  return { skipsRows: words.includes("IGNORE"), replaces: words.includes("REPLACE") };
}

/** The row count of a statement that changes several tables is about none of them. */
function addChanges(draft: Draft, ...changes: Change[]): void {
  draft.changes = changes;
  const [table, another] = new Set(changes.map((change) => change.table));
  if (table && !another) draft.target = table;
}

/** The columns that an INSERT sets where its row exists already, if it is an upsert. */
function upsertedColumns(cursor: Cursor): string[] | undefined {
  const opening = cursor.dialect === "mysql" ? ["DUPLICATE", "KEY", "UPDATE"] : ["DO", "UPDATE", "SET"];
  let columns: string[] | undefined;
  while (cursor.seek(...opening)) columns = [...(columns ?? []), ...assignedColumns(cursor.until("CONFLICT"))];
  return columns;
}

function insertedColumns(cursor: Cursor): string[] | undefined {
  if (cursor.accept("SET")) return assignedColumns(cursor.until("DUPLICATE"));
  const isQuery = ["SELECT", "WITH"].includes(cursor.peek()?.inside[0]?.key ?? "");
  return isQuery ? undefined : readColumnList(cursor);
}

export function readInsert(draft: Draft, cursor: Cursor, scope: Scope): void {
  const conflicts = readModifiers(cursor);
  cursor.accept("INTO");
  const table = cursor.tableName();
  draft.writes.push(table);
  if (cursor.done) throw new UnreadableSql("a statement ends too soon");

  const upserted = upsertedColumns(cursor.copy());
  const skipsRows = conflicts.skipsRows || upserted !== undefined || cursor.copy().seek("DO", "NOTHING");
  const insert = { table, kind: "insert", columns: insertedColumns(cursor.copy()), ...conflicts, skipsRows } as const;
  if (upserted) addChanges(draft, insert, { table, kind: "update", columns: upserted, ...conflicts });
  else addChanges(draft, insert);
  readQuery(draft, cursor, scope);
}

function sourceCalled(name: TableName, sources: readonly Source[]): Source {
  const [source, another] = sourcesCalled(name, sources);
  if (!source || another) throw new UnreadableSql("its target is not exactly one of its tables");
  return source;
}

function addSources(draft: Draft, sources: readonly Source[], targets: readonly Source[]): void {
  for (const source of sources) (targets.includes(source) ? draft.writes : draft.reads).push(source.table);
}

export function readUpdate(draft: Draft, cursor: Cursor, scope: Scope): void {
  const conflicts = readModifiers(cursor);
  if (cursor.dialect === "sqlite") {
    const table = cursor.tableName();
    draft.writes.push(table);
    cursor.until("SET");
    cursor.expect("SET");
    addChanges(draft, { table, kind: "update", columns: assignedColumns(cursor), ...conflicts });
    readQuery(draft, cursor, scope, "columns");
    return;
  }
  const sources = readSources(draft, cursor.until("SET"), scope);
  if (sources.length === 0) throw new UnreadableSql("a name is missing");
  cursor.expect("SET");
  // In a joined UPDATE, the columns that are set decide which tables are written.
  const assigned: TableName[] = [];
  for (const assignment of cursor.until("WHERE", "ORDER", "LIMIT", "RETURNING").list()) {
    assigned.push(assignment.name());
    readQuery(draft, assignment, scope);
  }
  readQuery(draft, cursor, scope);

  const columnsByTarget = new Map<Source, string[]>();
  for (const name of assigned) {
    const target = sources.length === 1 ? sources[0] : name.length > 1 && sourceCalled(name.slice(0, -1), sources);
    if (!target) {
      draft.unclear = "a joined UPDATE sets a column without naming its table";
      continue;
    }
    const columns = columnsByTarget.get(target) ?? [];
    columns.push((name.at(-1) ?? "").toLowerCase());
    columnsByTarget.set(target, columns);
  }
  addSources(draft, sources, [...columnsByTarget.keys()]);
  const changeOf = ([{ table }, columns]: [Source, string[]]): Change => ({
    table,
    kind: "update",
    columns,
    ...conflicts,
  });
  addChanges(draft, ...Array.from(columnsByTarget, changeOf));
}

export function readDelete(draft: Draft, cursor: Cursor, scope: Scope): void {
  if (cursor.dialect === "mysql") cursor.skipAny("LOW_PRIORITY", "QUICK", "IGNORE");
  const skipsRows = cursor.key(-1) === "IGNORE";
  if (cursor.key(1) === "FROM" && cursor.key(3) === "BEFORE") cursor.accept("HISTORY");
  // The three forms: `DELETE FROM a`, `DELETE a, b FROM a JOIN b` and `DELETE FROM a, b USING a JOIN b`.
  const joinsAfter = cursor.accept("FROM") ? "USING" : "FROM";
  const head = cursor.until(joinsAfter, "WHERE", "ORDER", "LIMIT", "RETURNING");
  if (cursor.accept(joinsAfter)) {
    const sources = readSources(draft, cursor.until("WHERE"), scope);
    const targets = head.list().map((target) => sourceCalled(target.tableName(), sources));
    addSources(draft, sources, targets);
  } else if (joinsAfter === "USING") {
    draft.writes.push(head.tableName());
    readQuery(draft, head, scope);
  } else {
    throw new UnreadableSql("FROM is missing");
  }
  addChanges(draft, ...draft.writes.map((table): Change => ({ table, kind: "delete", skipsRows })));
  readQuery(draft, cursor, scope);
}

/** `LOAD DATA … INTO TABLE t`. The file is no table. With LOCAL, the job reads it, and otherwise the server. */
export function readLoad(draft: Draft, cursor: Cursor): void {
  if (cursor.key() === "INDEX") return;
  const options = cursor.until("INTO");
  cursor.expect("INTO");
  cursor.expect("TABLE");
  const table = cursor.tableName();
  draft.writes.push(table);
  if (!options.copy().seek("LOCAL")) draft.usesServerFile = true;
  addChanges(draft, { table, kind: "insert", skipsRows: true, replaces: options.seek("REPLACE") });
  readQuery(draft, cursor, undefined);
}
