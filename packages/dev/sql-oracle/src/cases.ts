// Has a server resolve each statement of the corpus. None is run: each becomes the body of a function, which the server
// stores as a tree, as it does a view. Unlike a view, a body can be a change, and can return one name twice.
import { startPostgresServer } from "@lineage/postgres-server";
import { Client, DatabaseError, type QueryResult } from "pg";
import { regressionScripts, tpcScript } from "./corpus.js";
import { readTree } from "./node-tree.js";
import { type Truth, truthOf } from "./truth.js";

export interface Table {
  readonly oid: number;
  readonly schema: string;
  readonly name: string;
  /** Whether its name means it without the schema. */
  readonly isVisible: boolean;
  /** By their numbers. Those of system columns are below 0. */
  readonly columns: readonly (readonly [number, string])[];
}

export interface Case {
  readonly sql: string;
  /** Every table whose name is a word of the SQL. */
  readonly tables: readonly Table[];
  readonly truth: Truth;
}

export interface Cases {
  /** The system views, TPC-H and TPC-DS. */
  readonly real: Case[];
  /** The regression tests' SELECTs that read a column of a table. */
  readonly selects: Case[];
  /** Their INSERTs, UPDATEs, DELETEs and MERGEs that do. */
  readonly changes: Case[];
}

const QUERY =
  /^[\s(]*(?:(?:select|with|values|insert)\b[^]*\b(?:from|table|conflict|returning)|table|update|delete|merge)\b/i;
/** All that is run of a script. It leaves out whatever reaches beyond the database, or changes the session's role. */
const DEFINITION =
  /^(?:(?:create|alter|drop)\s+(?:(?:or replace|temp|temporary|unlogged|recursive|materialized|unique)\s+)*(?:table|view|type|domain|schema|function|aggregate|operator|collation)|(?:re)?set search_path)\b/i;
const FILLS_A_TABLE =
  /^create\s+(?:\w+\s+)?(?:table|materialized view)\b[^]*\bas\s*\(?\s*(?:select|with|values|table)\b/i;

const SYSTEM_VIEWS = `
  SELECT rtrim(definition, ';') AS sql FROM pg_views WHERE schemaname IN ('pg_catalog', 'information_schema')
  ORDER BY schemaname, viewname`;
const TABLES = `
  SELECT c.oid, relnamespace::regnamespace AS schema, relname AS name, pg_table_is_visible(c.oid) AS "isVisible",
    (SELECT coalesce(json_agg(json_build_array(attnum, attname) ORDER BY attnum), '[]')
     FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND NOT attisdropped) AS columns
  FROM pg_catalog.pg_class c WHERE relname = ANY ($1::text[]::name[]) AND relkind IN ('r', 'p', 'v', 'm', 'f', 'S', 't', 'c')`;

export function columnsOfTable({ columns }: Table): string[] {
  return columns.flatMap(([number, name]) => (number > 0 ? name : []));
}

function wordsOf(sql: string): string[] {
  const quoted = [...sql.matchAll(/"((?:[^"]|"")+)"/g)].map(([, name = ""]) => name.replaceAll('""', '"'));
  return [...new Set([...quoted, ...(sql.toLowerCase().match(/[\p{L}_][\p{L}\w$]*/gu) ?? [])])];
}

function namesOfColumns(sql: string, tables: readonly Table[], oid: number, number: number): string[] {
  const table = tables.find((each) => each.oid === oid);
  if (!table) throw new Error(`The server's tree has a table that this does not name: ${sql}`);
  const meant = table.columns.filter(([each]) => (number === 0 ? each > 0 : each === number));
  return meant.map(([, name]) => `${table.schema}.${table.name}.${name}`);
}

class Session {
  #functions = 0;

  constructor(private readonly connection: Client) {}

  /** Gives nothing where the server refuses: the tests have many errors on purpose, and are those of a later version. */
  async #attempt(sql: string, ending: string): Promise<{ tree: string }[] | undefined> {
    try {
      const results: QueryResult<{ tree: string }>[] = [await this.connection.query(`${sql}; ${ending}`)];
      return results.flat().flatMap(({ rows }) => rows);
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      await this.connection.query("ROLLBACK TO s");
      return undefined;
    }
  }

  async #caseOf(sql: string): Promise<Case | undefined> {
    const name = `oracle_${++this.#functions}`;
    const create = `CREATE FUNCTION pg_catalog.${name}() RETURNS void BEGIN ATOMIC ${sql}\n; END`;
    const read = `SELECT prosqlbody AS tree FROM pg_catalog.pg_proc WHERE proname = '${name}'`;
    const rows = await this.#attempt(`${create}; ${read}`, "ROLLBACK TO s");
    if (!rows) return undefined;
    const [statement] = readTree(rows.at(-1)?.tree ?? "<>");
    if (!statement) throw new Error(`The server gave no tree for ${sql}`);
    const { rows: tables } = await this.connection.query<Table>({
      name: "tables",
      text: TABLES,
      values: [wordsOf(sql)],
    });
    return { sql, tables, truth: truthOf(statement, (oid, number) => namesOfColumns(sql, tables, oid, number)) };
  }

  /** Runs a script's definitions, and gives a case for each of its queries that the server takes. */
  async follow(script: readonly string[], ending: "COMMIT" | "ROLLBACK" = "ROLLBACK"): Promise<Case[]> {
    const cases = new Map<string, Case>();
    await this.connection.query("BEGIN; SAVEPOINT s");
    for (const sql of script) {
      if (DEFINITION.test(sql))
        await this.#attempt(FILLS_A_TABLE.test(sql) ? `${sql} WITH NO DATA` : sql, "RELEASE s; SAVEPOINT s");
      const found = QUERY.test(sql) && !cases.has(sql) ? await this.#caseOf(sql) : undefined;
      if (found) cases.set(sql, found);
    }
    await this.connection.query(ending);
    return [...cases.values()];
  }
}

async function gather(connection: Client, wanted: RegExp): Promise<Cases> {
  const session = new Session(connection);
  const views = (await connection.query<{ sql: string }>(SYSTEM_VIEWS)).rows.map(({ sql }) => sql);
  const real: Case[] = [];
  for (const script of [views, tpcScript("h"), tpcScript("ds")]) real.push(...(await session.follow(script)));

  const scripts = regressionScripts();
  await session.follow(scripts.get("test_setup.sql") ?? [], "COMMIT");
  const regression: Case[] = [];
  for (const [file, script] of scripts) if (wanted.test(file)) regression.push(...(await session.follow(script)));
  const withColumns = regression.filter(({ truth }) => truth.used.length > 0);
  const isChange = ({ sql, truth }: Case) =>
    truth.written.length > 0 || /\b(?:delete\s+from|merge\s+into)\b/i.test(sql);
  return { real, selects: withColumns.filter((each) => !isChange(each)), changes: withColumns.filter(isChange) };
}

/** Starts a server, and takes the real queries and those of the regression tests whose file names match. */
export async function casesFromServer(wanted = /\.sql$/): Promise<Cases> {
  const server = await startPostgresServer({
    check_function_bodies: "off",
    jit: "off",
    max_locks_per_transaction: "1024",
    plan_cache_mode: "force_generic_plan",
  });
  const connection = new Client(server.url);
  try {
    await connection.connect();
    return await gather(connection, wanted);
  } finally {
    await connection.end();
    await server.stop();
  }
}
