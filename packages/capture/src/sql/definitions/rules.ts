// What one change of rows leads to next, in MySQL and SQLite: which triggers fire, and what keys and views pass on.
import type { Change, TableName, TriggerDefinition, ViewDefinition } from "@lineage/sql/internal";
import type { Table } from "../tables.js";
import type { Catalog } from "./catalog.js";

type Kind = Pick<Change, "kind" | "columns">;

/** SQLite's other names for an INTEGER PRIMARY KEY. */
const ROW_IDS = ["rowid", "oid", "_rowid_"];

/** A list that is not known may hold any column. */
function overlap(set: readonly string[] | undefined, watched: readonly string[] | undefined): boolean {
  return !set || !watched || set.some((column) => watched.includes(column));
}

/** @param rows - `offered` says that none was counted, though some may have come as far as a BEFORE trigger. */
export function firesFor(trigger: TriggerDefinition, change: Kind, rows: "changed" | "offered" | "none"): boolean {
  if (rows === "none" || (rows === "offered" && trigger.timing === "after")) return false;
  return trigger.event === change.kind && (change.kind !== "update" || overlap(change.columns, trigger.columns));
}

/** With `isUnknown`, the role is not told whether the key changes anything. */
type KeyChange = Kind & { child: Table; isUnknown?: boolean };

/** What the foreign keys that refer to a table do to their own tables. */
export function keyChangesOf(catalog: Catalog, parent: Table, { kind, columns }: Kind): KeyChange[] {
  if (kind !== "delete" && kind !== "update") return [];
  return catalog.referencesTo(parent).flatMap(({ child, key }) => {
    const action = kind === "delete" ? key.onDelete : key.onUpdate;
    if (!action) return [];
    if (kind === "update") {
      const definition = catalog.relation(parent)?.definition();
      const watched = key.parentColumns ?? (definition?.kind === "table" ? definition.primaryKey : undefined);
      if (!overlap(columns, watched && [...watched, ...ROW_IDS])) return [];
    }
    if (action === "unknown") return { child, kind, isUnknown: true };
    const deletes = kind === "delete" && action === "cascade";
    return deletes ? { child, kind } : { child, kind: "update", columns: key.columns.length ? key.columns : undefined };
  });
}

/** The tables that MySQL changes through a view, with their own names for the columns. Undefined if that is not known. */
export function basesOf(view: ViewDefinition, { columns }: Kind): Pick<Change, "table" | "columns">[] | undefined {
  const shown = columns?.map((column) => view.columns.get(column));
  const known = shown?.every((each) => each !== undefined) ? shown : undefined;
  const [only, another] = view.sources;
  if (only && !another) return [{ table: only, columns: known?.map(({ column }) => column) }];

  const byTable = new Map<TableName, string[]>();
  for (const { table, column } of known ?? []) {
    if (!table) return undefined;
    byTable.set(table, [...(byTable.get(table) ?? []), column]);
  }
  return known && Array.from(byTable, ([table, own]) => ({ table, columns: own }));
}
