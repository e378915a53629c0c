import { loadPostgresParser } from "../postgres/parser.js";
import { columnsOfText } from "./resolve.js";
import { type Catalog, type Columns, UnresolvedColumns } from "./types.js";

const MAX_LENGTH = 1024 * 1024;

/**
 * Says where each column that `sql` writes or returns comes from. It may hold several statements.
 * `catalog` gives a table's columns in order, or `undefined`. A table is its parts, as the statement gives them.
 *
 * It reads only the text: a view is a table, and a function's result is computed from its arguments. It rejects what it
 * cannot resolve, and SQL that is longer than 1 MB, is nested over 500 deep or has a query of over 1,664 columns.
 * An error may hold a name from the SQL, but no value.
 */
export async function columnsOf(
  sql: string,
  dialect: "postgres",
  catalog: (table: readonly string[]) => readonly string[] | undefined,
): Promise<Columns> {
  checkArguments(sql, dialect, catalog);
  if (sql.length > MAX_LENGTH) throw new UnresolvedColumns("it is longer than 1 MB");
  await loadPostgresParser();
  const { outputs, filters, used } = columnsOfText(sql, checked(catalog));
  return { outputs, filters, used };
}

function checkArguments(sql: unknown, dialect: unknown, catalog: unknown): void {
  if (typeof sql !== "string") throw new TypeError("sql must be a string");
  if (dialect !== "postgres") throw new TypeError('dialect must be "postgres"');
  if (typeof catalog !== "function") throw new TypeError("catalog must be a function");
}

function checked(catalog: Catalog): Catalog {
  return (table) => {
    const names: unknown = catalog(table) ?? undefined;
    if (names === undefined) return undefined;
    if (Array.isArray(names) && names.every((name) => typeof name === "string")) return names;
    throw new TypeError("catalog must return an array of strings or undefined, and no promise");
  };
}
