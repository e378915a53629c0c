// The one place that asks PostgreSQL. A look-up is a single text, sent on the job's connection while that is idle and
// outside a transaction. Behind PgBouncer it may run on any server connection, so it sets nothing that outlasts it.
import type { SqlLink, SqlRow } from "../../kit/sql-session.js";
import type { Change, Database } from "./catalog.js";
import { parseSearchPath } from "./search-path.js";

/** One part of a look-up. `learn` gets the rows of its own statements, and only if they all ran. */
export interface Question {
  readonly sql: string;
  learn(rows: readonly SqlRow[]): void;
}

/** The job's next statement waits behind a look-up, so the server ends one that is slow. */
const LIMITS = "SET LOCAL statement_timeout = 1000; SET LOCAL lock_timeout = 200";
const END_OF_PART = "lineage: end of part";
/** A database with more tables than this is only ever asked about by name. */
const MAX_LISTED = 1000;

/** The values that once chose between two kinds of look-up all allow this one. Any other, such as `off`, allows none. */
export function mayLookUp(): boolean {
  return ["on", "on-connect", "side-connection"].includes(process.env.LINEAGE_SCHEMA_LOOKUP || "on");
}

export function literal(text: string): string {
  return `E'${text.replace(/['\\]/g, "$&$&")}'`;
}

export const arrayOf = (names: Iterable<string>) => `ARRAY[${Array.from(names, literal).join(", ")}]::name[]`;

/**
 * Asks for a connection's defaults, and keeps them under `key`.
 *
 * @param user - Give it if the job has set the path or the role, which hides the defaults from the quicker question.
 */
export function aboutDefaults(database: Database, key: string, user: string | undefined): Question {
  const askedAt = performance.now();
  return {
    sql:
      user === undefined
        ? "SELECT current_user::text, pg_catalog.current_setting('search_path'), s::text" +
          " FROM pg_catalog.unnest(pg_catalog.current_schemas(false) || NULL::name) s"
        : `SELECT ${literal(user)}::text, reset_val FROM pg_catalog.pg_settings WHERE name = 'search_path'`,
    learn(rows) {
      const role = rows[0]?.[0] ?? "";
      const path = parseSearchPath(rows[0]?.[1] ?? "");
      database.defaults.set(key, { value: { role, path }, askedAt });
      if (user !== undefined) return;
      for (const schema of [role, ...path]) {
        database.learnSchema(role, schema, { value: rows.some((row) => row[2] === schema), askedAt });
      }
    },
  };
}

/** Asks which of these schemas a role can use. */
export function aboutSchemas(database: Database, role: string, schemas: ReadonlySet<string>): Question {
  const askedAt = performance.now();
  return {
    sql:
      `SELECT nspname::text FROM pg_catalog.pg_namespace n, pg_catalog.pg_roles r WHERE rolname = ${literal(role)}` +
      ` AND nspname = ANY (${arrayOf(schemas)}) AND pg_catalog.has_schema_privilege(r.oid, n.oid, 'USAGE')`,
    learn(rows) {
      const usable = new Set(rows.map(([schema]) => schema));
      for (const schema of schemas) database.learnSchema(role, schema, { value: usable.has(schema), askedAt });
    },
  };
}

const TABLES =
  "SELECT relname::text, nspname::text FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace" +
  " WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND relpersistence <> 't'";

function learnTables(database: Database, names: Iterable<string>, rows: readonly SqlRow[], askedAt: number): void {
  const found = new Map(Array.from(names, (name) => [name, new Set<string>()]));
  for (const [name, schema] of rows) if (name && schema) found.set(name, (found.get(name) ?? new Set()).add(schema));
  for (const [name, value] of found) database.learnTable(name, { value, askedAt });
}

/** Asks which schemas have a table of each name. */
export function aboutTables(database: Database, names: ReadonlySet<string>): Question {
  const askedAt = performance.now();
  return {
    sql: `${TABLES} AND relname = ANY (${arrayOf(names)})`,
    learn: (rows) => learnTables(database, names, rows, askedAt),
  };
}

/**
 * Lists the tables of a small database, before a transaction whose names cannot be foreseen. Once that has dropped or
 * renamed a table, no question can find where the table was. A large database gives no rows.
 */
export function aboutAllTables(database: Database): Question {
  const askedAt = performance.now();
  const some = `${TABLES} AND nspname <> 'information_schema' LIMIT ${MAX_LISTED + 1}`;
  return {
    sql: `WITH t AS (${some}) SELECT * FROM t WHERE (SELECT pg_catalog.count(*) FROM t) <= ${MAX_LISTED}`,
    learn(rows) {
      if (rows.length > 0) database.forgetTables();
      database.listing = { value: rows.length > 0, askedAt };
      learnTables(database, [], rows, askedAt);
    },
  };
}

/** Asks all questions in one round trip, and gives how many were answered. Those after one that fails are not. */
export function lookUp(server: NonNullable<SqlLink["server"]>, database: Database, questions: Question[]) {
  const parts = questions.map(({ sql }) => `${sql}; SELECT '${END_OF_PART}'::text`);
  const committedMeanwhile: Change[] = [];
  const lookup: Promise<number> = server.ask([LIMITS, ...parts].join("; ")).then((rows) => {
    database.lookups.delete(lookup);
    database.makeRoom();
    let answered = 0;
    let start = 0;
    for (const [at, row] of rows.entries()) {
      if (row.length !== 1 || row[0] !== END_OF_PART) continue;
      questions[answered++]?.learn(rows.slice(start, at));
      start = at + 1;
    }
    // The server may have answered before it saw these.
    for (const change of committedMeanwhile) database.apply(change);
    return answered;
  });
  database.lookups.set(lookup, committedMeanwhile);
  return lookup;
}
