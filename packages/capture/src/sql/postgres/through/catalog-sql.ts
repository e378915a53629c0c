// The pieces of SQL that both questions use. Any role may read the catalogs that they read. None has a backslash,
// whose meaning depends on a setting. `n` is a row of pg_namespace, `p` of pg_proc, and `t` of pg_trigger.

export const RELATION_KINDS = "('r', 'p', 'v', 'm', 'f')";

export const isSystem = (schema: string) => `(starts_with(${schema}, 'pg_') OR ${schema} = 'information_schema')`;

export const schemaNamed = (name: string) => `CASE WHEN ${name} = 'pg_temp' THEN pg_my_temp_schema()
  ELSE (SELECT oid FROM pg_namespace WHERE nspname = ${name}) END`;

export const schemaName = "CASE WHEN n.oid = pg_my_temp_schema() THEN 'pg_temp' ELSE n.nspname END";

/** A search path passes over a schema that the role may not use. Behind a pooler, the job's name for its role may be none. */
export const isHidden = (role: string) => `NOT has_schema_privilege(
  coalesce(to_regrole(quote_ident(${role})), to_regrole(quote_ident(current_user))), n.oid, 'USAGE')`;

export const inExtension = (catalog: string, oid: string) => `EXISTS (
  SELECT FROM pg_depend e WHERE e.classid = '${catalog}'::regclass AND e.objid = ${oid} AND e.deptype = 'e')`;

export const IS_USERS_ROUTINE = `(NOT ${inExtension("pg_proc", "p.oid")}
  AND p.pronamespace NOT IN ('pg_catalog'::regnamespace, 'information_schema'::regnamespace))`;

/** Those of foreign keys are internal. Before PostgreSQL 13, so were a partition's copies of its parent's. */
export const isUsersTrigger = "(NOT t.tgisinternal OR t.tgconstraint = 0)";

/** The topmost parent of `c`, a row of pg_class, if that is a partition. */
export const ROOT = `(
  WITH RECURSIVE up(id, depth) AS (
    SELECT c.oid, 0 WHERE c.relispartition
    UNION ALL SELECT inhparent, depth + 1 FROM up JOIN pg_inherits ON inhrelid = up.id)
  SELECT json_build_object('schema', s.nspname, 'name', k.relname)
  FROM up JOIN pg_class k ON k.oid = up.id JOIN pg_namespace s ON s.oid = k.relnamespace ORDER BY depth DESC LIMIT 1)`;

/**
 * With only `pg_catalog` on the path, the server prints every name with its schema. The planner cannot tell how little
 * is asked for: left alone, it would scan whole catalogs, and compile the query.
 */
const SETTINGS = Object.entries({
  search_path: "pg_catalog, pg_temp",
  jit: "off",
  enable_seqscan: "off",
  enable_hashjoin: "off",
  enable_mergejoin: "off",
}).map(([name, value]) => `SET LOCAL ${name} = ${value};`);

/** Puts before a query the settings that it needs. They hold until the text that it is sent in ends. */
export function withSettings(query: string): string {
  return `${SETTINGS.join(" ")} ${query}`;
}
