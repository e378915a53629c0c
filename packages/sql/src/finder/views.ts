import { emptyDraft, type TableName } from "../statement.js";
import { columnName, readColumnList } from "./columns.js";
import type { ViewColumn, ViewDefinition } from "./definition.js";
import { readSources, type Source, sourcesCalled } from "./query.js";
import type { Cursor } from "./tokens.js";

/** What an item such as `o.total AS amount` shows, and under which name. An expression shows no column. */
function shownBy(item: Cursor, sources: readonly Source[]): [string, ViewColumn] | undefined {
  if (!item.isName() || item.isGroup(1)) return undefined;
  const parts = [item.identifier()];
  while (item.isName(1) && item.accept(".")) parts.push(item.identifier());
  item.accept("AS");
  const [alias, more] = item.takeRest();
  if (more) return undefined;
  const column = (parts.pop() ?? "").toLowerCase();
  const [source, another] = parts.length > 0 ? sourcesCalled(parts, sources) : sources;
  return [alias ? columnName(alias) : column, { table: another ? undefined : source?.table, column }];
}

/** Takes what follows the name in a CREATE VIEW. */
export function readView(name: TableName, cursor: Cursor): ViewDefinition {
  const names = readColumnList(cursor);
  cursor.expect("AS");
  const select = cursor.copy();
  const query = emptyDraft();
  const sources = readSources(query, cursor, undefined, "other");
  for (const { table } of sources) query.reads.push(table);

  const columns = new Map<string, ViewColumn>();
  const items = select.accept("SELECT") ? select.until("FROM").list() : [];
  for (const [at, item] of items.entries()) {
    const shown = shownBy(item, sources);
    if (shown) columns.set(names?.[at] ?? shown[0], shown[1]);
  }
  return { kind: "view", name, query, sources: sources.map(({ table }) => table), columns };
}
