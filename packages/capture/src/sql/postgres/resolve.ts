import type { Effect, Statement, TableName } from "@lineage/sql/internal";
import { addUnknownSchema, addUnreadable, type Table, type Touched } from "../tables.js";
import { type NotFound, onlySchema, schemaForNew, schemaOf, type View } from "./placement.js";
import { TEMPORARY } from "./state.js";

/** The schema of each name in a statement, by the name's identity: `CREATE TEMP TABLE a AS TABLE a` has two. */
export type Schemas = Map<TableName, string | NotFound>;

/** The tables that a call has made, dropped or renamed, and when it was sent. */
export interface Moves {
  readonly names: ReadonlySet<string>;
  readonly sentAt: number;
}

export const lastPart = (table: TableName) => table.at(-1) ?? "";

function isDataset(schema: string): boolean {
  // The prefix is reserved, for pg_catalog, pg_toast and the schemas of temporary tables.
  return !schema.startsWith("pg_") && schema !== "information_schema";
}

/** Finds the schemas of a statement's tables. It changes nothing, so it can be tried again after a look-up. */
export function findSchemas(view: View, statement: Statement, moves: Moves): Schemas {
  const schemas: Schemas = new Map();

  function find(table: TableName, mayBeMissing = false): string | NotFound {
    const name = lastPart(table);
    const movedAfter = moves.names.has(name) ? moves.sentAt : undefined;
    const schema = table.at(-2) ?? schemaOf(view, name, movedAfter);
    if (typeof schema === "string" || schema.why !== "absent" || mayBeMissing) return schema;
    return movedAfter === undefined ? { why: "unknown" } : onlySchema(view);
  }

  for (const effect of statement.effects) {
    if (effect.kind === "create") {
      const { table, lifetime, isView } = effect;
      const isViewOfTemporary = isView && statement.reads.some((read) => find(read) === TEMPORARY);
      const lasts = lifetime === "lasting" && !isViewOfTemporary;
      schemas.set(table, lasts ? (table.at(-2) ?? schemaForNew(view)) : TEMPORARY);
    } else if (effect.kind === "drop") {
      schemas.set(effect.table, find(effect.table, effect.ifExists));
    } else if (effect.kind === "rename" && effect.sameSchema) {
      schemas.set(effect.to, find(effect.from));
    }
  }
  for (const table of statement.reads) if (!schemas.has(table)) schemas.set(table, find(table));
  for (const table of statement.writes) if (!schemas.has(table)) schemas.set(table, find(table));
  return schemas;
}

/** Notes in the session which tables an effect has made or removed. */
export function noteChanges({ state }: View, effect: Effect, schemas: Schemas): void {
  function note(table: TableName, exists: boolean, endsAtCommit = false): void {
    const schema = schemas.get(table);
    if (typeof schema === "string") state.change({ schema, name: lastPart(table), exists, endsAtCommit });
  }

  if (effect.kind === "create") note(effect.table, true, effect.lifetime === "transaction");
  if (effect.kind === "drop") note(effect.table, false);
  if (effect.kind === "rename") {
    note(effect.from, false);
    note(effect.to, true);
  }
}

/** Adds a statement's datasets. A table that is absent, as after `DROP TABLE IF EXISTS`, is none. */
export function addTouched(touched: Touched, view: View, statement: Statement, schemas: Schemas): void {
  function add(tables: Table[], table: TableName): void {
    const schema = schemas.get(table);
    if (typeof schema === "string") {
      if (isDataset(schema)) tables.push({ schema, name: lastPart(table) });
    } else if (schema?.why !== "absent") {
      const reason = view.path ? "no look-up placed it on the search path" : "the search path could not be read";
      addUnknownSchema(touched, reason);
    }
  }

  for (const table of statement.reads) add(touched.reads, table);
  for (const table of statement.writes) add(touched.writes, table);
  if (statement.unclear) addUnreadable(touched, statement.unclear);
}
