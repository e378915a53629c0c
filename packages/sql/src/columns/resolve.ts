import type { Node } from "libpg-query";
import { treeOfPostgres, treeOfStatement } from "../postgres/parser.js";
import { type Statement, UnreadableSql } from "../statement.js";
import { Resolution, type Surroundings } from "./resolution.js";
import { Scope } from "./scope.js";
import { resolveQuery, resolveStatement } from "./statements.js";
import { type Catalog, type Column, type Columns, type OutputColumn, UnresolvedColumns } from "./types.js";
import type { Value } from "./value.js";

/** `Columns`, and what capture needs besides. */
export interface ResolvedColumns extends Columns {
  /** All that is passed to the functions that `resultOf` knows. */
  readonly passed: Pick<OutputColumn, "from" | "fromCaller">;
  /** The columns that a table has after the SQL, if they are known. */
  readonly catalog: Catalog;
}

function sorted<Each extends Column>(columns: Iterable<Each>): Each[] {
  const keyed = [...columns].map((each) => ({ key: `${each.table.join("\0")}\0\0${each.column}`, each }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : 1));
  return keyed.map(({ each }) => ({ ...each, table: [...each.table] }));
}

function originOf({ sources, fromCaller }: Value): ResolvedColumns["passed"] {
  const from = sorted([...sources].map(([column, how]) => ({ ...column, how })));
  return { from, fromCaller: fromCaller || from.length === 0 };
}

function statementsIn(sql: string): Node[] {
  try {
    return (treeOfPostgres(sql).stmts ?? []).flatMap(({ stmt }) => stmt ?? []);
  } catch (error) {
    throw error instanceof UnreadableSql ? new UnresolvedColumns(error.reason) : error;
  }
}

function resolve(statements: readonly Node[], catalog: Catalog, surroundings: Surroundings): ResolvedColumns {
  const resolution = new Resolution(catalog, resolveQuery, surroundings);
  const relations = [...(surroundings.rows ?? [])].map(([name, table]) => {
    return { name, fields: resolution.fieldsOfTable(table), needsQualifier: true };
  });
  const scope = new Scope(resolution, { relations });
  const returned = statements.flatMap((statement) => resolveStatement(statement, scope));
  const passed = resolution.combine("computed", resolution.passed);
  return {
    outputs: [
      ...[...resolution.written].map(([{ table, column }, value]) => ({
        table: [...table],
        column,
        ...originOf(value),
      })),
      ...returned.map(({ name, value }) => ({ column: name, ...originOf(value) })),
    ],
    filters: sorted(resolution.filters),
    used: sorted(resolution.used),
    passed: { ...originOf(passed), fromCaller: passed.fromCaller },
    catalog: (table) => resolution.fieldsIfTable(table)?.map(({ name }) => name),
  };
}

/** The columns of a text of PostgreSQL statements. Throws `UnresolvedColumns`. The parser must be loaded. */
export function columnsOfText(sql: string, catalog: Catalog): ResolvedColumns {
  return resolve(statementsIn(sql), catalog, {});
}

/**
 * The columns of a statement from `statementsOf`, `PreparedStatements` or a `Body`: that very object, and no copy.
 * Throws `UnresolvedColumns`.
 */
export function columnsOfStatement(
  statement: Statement,
  catalog: Catalog,
  surroundings: Surroundings = {},
): ResolvedColumns {
  const tree = treeOfStatement(statement);
  if (!tree) throw new UnresolvedColumns("PostgreSQL's parser has not read it");
  return resolve([tree], catalog, surroundings);
}
