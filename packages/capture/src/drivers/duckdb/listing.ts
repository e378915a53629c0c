// Asks an instance what its database files hold. That takes a connection of our own for a moment, since a query on the job's
// would end a result that it is streaming, or join its transaction. It is in this process, and changes no setting.
import { Contents, keyOf } from "./catalog.js";
import { queryAfterAs } from "./definitions.js";
import { Cursor, statementsOf } from "./tokens.js";
import { usesOf } from "./uses.js";

/** The parts of a `DuckDBConnection` that are used here. */
export interface Connection {
  runAndReadAll(sql: string): Promise<{ getRowsJson(): unknown[][] }>;
  closeSync(): void;
}

/** By a database's name: what it holds, or the kind of one that is not DuckDB's own. */
export type Listing = ReadonlyMap<string, Contents | string>;

const DATABASES = "SELECT database_name, type FROM duckdb_databases() WHERE NOT internal";
const SCHEMAS = "SELECT database_name, schema_name FROM duckdb_schemas()";
const TABLES = "SELECT database_name, schema_name, table_name FROM duckdb_tables()";
const VIEWS = "SELECT database_name, schema_name, view_name, sql FROM duckdb_views() WHERE NOT internal";
const MACROS = `SELECT database_name, function_name, array_to_string(parameters, ','), macro_definition
  FROM duckdb_functions() WHERE NOT internal AND macro_definition IS NOT NULL`;
const TRIGGERS = "SELECT database_name, schema_name, table_name FROM duckdb_triggers()";

function tokensOf(sql: string) {
  return statementsOf(sql)?.[0] ?? [];
}

export async function list(connection: Connection): Promise<Listing> {
  async function ask(sql: string): Promise<string[][]> {
    const rows = (await connection.runAndReadAll(sql)).getRowsJson();
    return rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : "")));
  }

  const kinds = (await ask(DATABASES)).map(([name = "", kind = ""]) => [name.toLowerCase(), kind] as const);
  // A listing covers every database, and would ask a server that is attached for all its tables.
  const others = kinds.filter(([, kind]) => kind !== "duckdb");
  if (others.length > 0) return new Map(others);

  const listing = new Map(kinds.map(([name]) => [name, new Contents()]));
  const contentsOf = (database = "") => listing.get(database.toLowerCase());
  const keyIn = ([, schema = "", table = ""]: string[]) => keyOf(schema.toLowerCase(), table.toLowerCase());

  for (const [database, schema = ""] of await ask(SCHEMAS)) contentsOf(database)?.schemas.add(schema.toLowerCase());
  for (const row of await ask(TABLES)) contentsOf(row[0])?.relations.set(keyIn(row), {});
  for (const row of await ask(VIEWS)) {
    contentsOf(row[0])?.relations.set(keyIn(row), { query: queryAfterAs(new Cursor(tokensOf(row[3] ?? ""))) });
  }
  for (const [database, name = "", parameters = "", body = ""] of await ask(MACROS)) {
    const macros = contentsOf(database)?.macros;
    const macro = { parameters: parameters.toLowerCase().split(","), body: usesOf(tokensOf(body)) };
    macros?.set(name.toLowerCase(), [...(macros.get(name.toLowerCase()) ?? []), macro]);
  }
  // DuckDB has triggers from version 2.
  for (const row of await ask(TRIGGERS).catch(() => [])) {
    const relations = contentsOf(row[0])?.relations;
    relations?.set(keyIn(row), { ...relations.get(keyIn(row)), hasTrigger: true });
  }
  return listing;
}
