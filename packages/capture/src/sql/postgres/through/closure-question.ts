// The second question: all that some relations and routines may set off, however deep, in one round trip.
//
// The server follows its own links from those names: a view's tables, a table's triggers, rules, foreign keys and
// children. It keeps no links for a function's body, so there every word that is the name of a relation or a routine
// is followed. That finds too much, and never too little. expand.ts then reads the bodies, and takes what they use.

import { literal } from "../lookup.js";
import {
  inExtension,
  IS_USERS_ROUTINE,
  isHidden,
  isSystem,
  isUsersTrigger,
  RELATION_KINDS,
  ROOT,
  schemaName,
  schemaNamed,
  withSettings,
} from "./catalog-sql.js";
import type { Usage } from "./definitions.js";

/** A relation or a routine to start from. */
export interface Root {
  readonly use: Usage | "call";
  readonly schema: string;
  readonly name: string;
}

/** An answer is cut after this many relations and routines. */
const MAX_REACHED = 10_000;
/** To print a view takes a lock on it and on its tables, and the server has room for only some thousands. */
const MAX_PRINTED = 1000;

/** The relations and routines that an object names. The server's own have no entry in `pg_depend`. */
const dependencies = (catalog: string, oid: string) => `
  SELECT DISTINCT d.refclassid <> 'pg_class'::regclass AS is_routine, coalesce(o.oprcode::oid, d.refobjid) AS id
  FROM pg_depend d LEFT JOIN pg_operator o ON d.refclassid = 'pg_operator'::regclass AND o.oid = d.refobjid
  WHERE d.classid = '${catalog}'::regclass AND d.objid = ${oid} AND d.deptype = 'n'
    AND (d.refclassid IN ('pg_proc'::regclass, 'pg_operator'::regclass) OR d.refclassid = 'pg_class'::regclass AND (
      SELECT k.relkind IN ${RELATION_KINDS} AND NOT ${isSystem("s.nspname")}
      FROM pg_class k JOIN pg_namespace s ON s.oid = k.relnamespace WHERE k.oid = d.refobjid))`;

/** Printing waits for a lock that excludes readers, as TRUNCATE takes. So what is locked is left unprinted. */
const unlessLocked = (catalog: string, oid: string, text: string) => `CASE
  WHEN (SELECT count(*) FROM found) <= ${MAX_PRINTED} AND NOT EXISTS (
    SELECT FROM pg_depend d WHERE d.classid = '${catalog}'::regclass AND d.objid = ${oid}
      AND d.refobjid IN (SELECT relation FROM locked))
  THEN ${text} END`;

/** The server copies a foreign key for each partition of the table that has it. That table stands for them. */
const foreignKeysTo = (oid: string) => `
  pg_constraint f WHERE f.contype = 'f' AND f.oid IN (
    SELECT objid FROM pg_depend WHERE refclassid = 'pg_class'::regclass AND refobjid = ${oid}
      AND classid = 'pg_constraint'::regclass)
  AND f.confrelid = ${oid}
  AND NOT EXISTS (SELECT FROM pg_constraint whole WHERE whole.oid = f.conparentid AND whole.confrelid = f.confrelid)`;

/** Of partitions, only those that do something of their own: there may be thousands. An extension's are its own affair. */
const childrenOf = (oid: string) => `
  SELECT k.oid FROM pg_inherits i JOIN pg_class k ON k.oid = i.inhrelid
  WHERE i.inhparent = ${oid} AND k.relpersistence <> 't' AND CASE
    WHEN NOT k.relispartition THEN NOT ${inExtension("pg_namespace", "k.relnamespace")}
    WHEN k.relkind = 'p' THEN true
    WHEN NOT k.relhastriggers THEN false
    ELSE EXISTS (SELECT FROM ${foreignKeysTo("k.oid")} AND f.conparentid = 0) OR EXISTS (
      SELECT FROM pg_trigger t WHERE t.tgrelid = k.oid AND ${isUsersTrigger} AND NOT EXISTS (
        SELECT FROM pg_trigger up WHERE up.tgrelid = i.inhparent AND up.tgname = t.tgname AND up.tgfoid = t.tgfoid
          AND up.tgtype & 1 = 1 AND up.tgenabled = t.tgenabled))
    END`;

const calledByDefaults = (oid: string) => `
  SELECT used.id FROM pg_attrdef a, LATERAL (${dependencies("pg_attrdef", "a.oid")}) used
  WHERE a.adrelid = ${oid} AND used.is_routine`;

/** The search path that a routine sets for itself, or NULL. */
const OWN_PATH = `(
  SELECT ARRAY(
    SELECT coalesce(replace(part[1], '""', '"'), lower(part[2]))::name
    FROM regexp_matches(substr(setting, 13), '"((?:[^"]|"")*)"|([^[:space:],]+)', 'g') part)
  FROM unnest(p.proconfig) setting WHERE starts_with(setting, 'search_path='))`;

const LANGUAGE = "(SELECT lanname FROM pg_language WHERE oid = p.prolang)";

/** Each word, folded as the server folds it, and all that stands between two double quotes. */
const WORDS = `ARRAY(
  SELECT translate(word, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')::name
  FROM regexp_split_to_table(p.prosrc, '[' || chr(1) || '-#%-/:-@[-^\`{-~]+') word
  UNION SELECT replace(word, chr(1), '"')::name
  FROM unnest(string_to_array(replace(p.prosrc, '""', chr(1)), '"')) word)`;

const FROM_RELATION = `
  SELECT CASE WHEN used.is_routine THEN 'call' WHEN w.ev_type <> '1' THEN 'write' WHEN c.relkind = 'm' THEN 'read'
    ELSE r.use END, used.id
  FROM pg_class c JOIN pg_rewrite w ON w.ev_class = c.oid, LATERAL (${dependencies("pg_rewrite", "w.oid")}) used
  WHERE c.oid = r.id AND used.id <> c.oid AND (r.use <> 'read' OR w.ev_type = '1' AND c.relkind = 'v')
  UNION ALL
  SELECT r.use, child.oid FROM (${childrenOf("r.id")}) child
  WHERE r.use <> 'read' OR (SELECT relkind <> 'p' FROM pg_class WHERE oid = r.id)
  UNION ALL
  SELECT 'call', t.tgfoid FROM pg_trigger t WHERE r.use <> 'read' AND t.tgrelid = r.id AND ${isUsersTrigger}
  UNION ALL
  SELECT 'call', called.id FROM (${calledByDefaults("r.id")}) called WHERE r.use <> 'read'
  UNION ALL
  SELECT r.use, f.conrelid FROM ${foreignKeysTo("r.id")}
    AND (r.use = 'truncate' OR r.use = 'write' AND (f.confdeltype IN ('c', 'n', 'd') OR f.confupdtype IN ('c', 'n', 'd')))`;

// `OFFSET 0` keeps the planner from working out a subquery's values again for each place that uses them.
const FROM_ROUTINE = `
  SELECT named.use, named.id, body.path, body.role FROM (
    SELECT p.oid, coalesce(${OWN_PATH}, r.path) AS path,
      CASE WHEN p.prosecdef THEN pg_get_userbyid(p.proowner) ELSE r.role END AS role,
      CASE WHEN ${LANGUAGE} IN ('sql', 'plpgsql') THEN ${WORDS} END AS words
    FROM pg_proc p WHERE r.use = 'call' AND p.oid = r.id AND ${IS_USERS_ROUTINE} OFFSET 0
  ) body, LATERAL (
    SELECT CASE WHEN 'truncate' = ANY(body.words) THEN 'truncate'
        WHEN body.words && '{insert,update,delete,merge,copy,refresh}' THEN 'write' ELSE 'read' END AS use,
      ARRAY(SELECT oid FROM pg_namespace WHERE NOT ${isSystem("nspname")}
        AND nspname = ANY(array_replace(body.path, '$user', body.role) || body.words)) AS schemas OFFSET 0
  ) scope, LATERAL (
    SELECT scope.use, oid AS id FROM pg_class
    WHERE relname = ANY(body.words) AND relnamespace = ANY(scope.schemas) AND relkind IN ${RELATION_KINDS}
    UNION ALL
    SELECT 'call', oid FROM pg_proc WHERE proname = ANY(body.words) AND pronamespace = ANY(scope.schemas)
    UNION ALL
    SELECT CASE WHEN is_routine THEN 'call' ELSE 'write' END, id FROM (${dependencies("pg_proc", "body.oid")}) used
  ) named`;

const FROM_ROOTS = `
  SELECT root.use, named.id, asker.path, asker.role FROM asker, roots root, LATERAL (
    SELECT oid AS id FROM pg_class WHERE root.use <> 'call' AND relname = root.name
      AND relnamespace = ${schemaNamed("root.schema")} AND relkind IN ${RELATION_KINDS}
    UNION ALL
    SELECT oid FROM pg_proc WHERE root.use = 'call' AND proname = root.name
      AND pronamespace = ${schemaNamed("root.schema")}
  ) named`;

const columnNames = (table: string, numbers: string) => `ARRAY(
  SELECT attname FROM unnest(${numbers}::int2[]) WITH ORDINALITY AS key(number, place)
  LEFT JOIN pg_attribute ON attrelid = ${table} AND attnum = key.number ORDER BY place)`;

// `to_jsonb` reads a column that PostgreSQL 11 lacks.
const COLUMNS = `ARRAY(
  SELECT json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod), 'generated', (
    SELECT coalesce(${unlessLocked("pg_attrdef", "e.oid", "pg_get_expr(e.adbin, e.adrelid)")}, '')
    FROM pg_attrdef e WHERE a.atthasdef AND e.adrelid = c.oid AND e.adnum = a.attnum
      AND to_jsonb(a) ->> 'attgenerated' <> ''))
  FROM pg_attribute a WHERE a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum)`;

const RULES = `ARRAY(
  SELECT json_build_object(
    'on', (ARRAY['select', 'update', 'insert', 'delete'])[w.ev_type::text::int], 'enabled', w.ev_enabled,
    'replaces', w.is_instead AND w.ev_qual::text = '<>',
    'uses', ARRAY(SELECT json_build_object('isRoutine', is_routine, 'id', id)
      FROM (${dependencies("pg_rewrite", "w.oid")}) used WHERE id <> c.oid),
    'definition', ${unlessLocked("pg_rewrite", "w.oid", "CASE WHEN w.ev_type = '1' THEN pg_get_viewdef(c.oid) ELSE pg_get_ruledef(w.oid) END")})
  FROM pg_rewrite w WHERE w.ev_class = c.oid AND (found.is_written OR w.ev_type = '1' AND c.relkind = 'v'))`;

const TRIGGERS = `ARRAY(
  SELECT json_build_object('name', t.tgname, 'type', t.tgtype, 'enabled', t.tgenabled, 'routine', t.tgfoid,
    'columns', ${columnNames("c.oid", "t.tgattr")})
  FROM pg_trigger t WHERE found.is_written AND t.tgrelid = c.oid AND ${isUsersTrigger})`;

const FOREIGN_KEYS = `ARRAY(
  SELECT json_build_object('from', f.conrelid, 'onDelete', f.confdeltype, 'onUpdate', f.confupdtype,
    'fromColumns', ${columnNames("f.conrelid", "f.conkey")}, 'toColumns', ${columnNames("c.oid", "f.confkey")},
    'enabled', coalesce((SELECT max(tgenabled::text) FROM pg_trigger WHERE tgconstraint = f.oid AND tgrelid = c.oid), 'O'))
  FROM ${foreignKeysTo("c.oid")} AND found.is_written)`;

const RELATIONS = `
  SELECT c.oid AS id, ${schemaName} AS schema, ${isHidden("(SELECT role FROM asker)")} AS "isHidden", c.relname AS name,
    c.relkind AS kind,
    c.reloptions::text LIKE '%check_option=%' AS "checksRows",
    ${COLUMNS} AS columns, ${ROOT} AS root, ${RULES} AS rules, ${TRIGGERS} AS triggers,
    ${FOREIGN_KEYS} AS "foreignKeys",
    ARRAY(SELECT * FROM (${childrenOf("c.oid")}) child WHERE found.is_written OR c.relkind <> 'p') AS children,
    ARRAY(${calledByDefaults("c.oid")} AND found.is_written) AS defaults,
    (SELECT array_replace(${columnNames("c.oid", "partattrs")}, NULL, '*')
      FROM pg_partitioned_table WHERE partrelid = c.oid) AS "partitionKey"
  FROM found JOIN pg_class c ON c.oid = found.id JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE NOT found.is_routine`;

const ROUTINES = `
  SELECT p.oid AS id, ${schemaName} AS schema, ${isHidden("(SELECT role FROM asker)")} AS "isHidden", p.proname AS name, p.proargtypes::text AS signature, ${LANGUAGE} AS language,
    ${IS_USERS_ROUTINE} AS "isUsers", ${OWN_PATH} AS path,
    CASE WHEN p.prosecdef THEN pg_get_userbyid(p.proowner) END AS "runsAs",
    p.pronargs - p.pronargdefaults AS "fewestArguments",
    CASE WHEN p.provariadic <> 0 THEN NULL WHEN p.prokind = 'p' THEN greatest(p.pronargs, cardinality(p.proallargtypes))
      ELSE p.pronargs END AS "mostArguments",
    ARRAY(SELECT id FROM (${dependencies("pg_proc", "p.oid")}) used WHERE p.prokind = 'a' AND is_routine) AS parts,
    CASE WHEN ${LANGUAGE} NOT IN ('sql', 'plpgsql') OR NOT ${IS_USERS_ROUTINE} THEN NULL
      WHEN p.prosrc <> '' THEN pg_get_functiondef(p.oid)
      ELSE ${unlessLocked("pg_proc", "p.oid", "pg_get_functiondef(p.oid)")} END AS definition
  FROM found JOIN pg_proc p ON p.oid = found.id JOIN pg_namespace n ON n.oid = p.pronamespace
  WHERE found.is_routine`;

const CLOSURE = `
  reached(use, id, path, role) AS (
    ${FROM_ROOTS}
    UNION
    SELECT next.* FROM reached r, LATERAL (
      SELECT linked.*, r.path, r.role FROM (${FROM_RELATION}) linked(use, id) WHERE r.use <> 'call'
      UNION ALL ${FROM_ROUTINE}) next),
  kept AS (SELECT * FROM reached LIMIT ${MAX_REACHED}),
  found AS (SELECT id, use = 'call' AS is_routine, bool_or(use <> 'read') AS is_written FROM kept GROUP BY 1, 2),
  locked AS (SELECT relation FROM pg_locks WHERE mode = 'AccessExclusiveLock' AND relation IS NOT NULL)
  SELECT json_strip_nulls(json_build_object(
    'isCut', (SELECT count(*) = ${MAX_REACHED} FROM kept),
    'schemas', ARRAY(SELECT nspname FROM pg_namespace WHERE nspname IN (
      SELECT unnest(array_replace(path, '$user', role)) FROM kept)),
    'relations', ARRAY(SELECT to_json(one) FROM (${RELATIONS}) one),
    'routines', ARRAY(SELECT to_json(one) FROM (${ROUTINES}) one)))::text`;

/** Its one value is an `Answer`'s JSON. */
export function closureQuestion(roots: readonly Root[], role: string, path: readonly string[]): string {
  return withSettings(`WITH RECURSIVE
    asker AS (SELECT ${literal(role)}::name AS role, ARRAY[${path.map(literal).join(", ")}]::name[] AS path),
    roots AS (
      SELECT * FROM json_to_recordset(${literal(JSON.stringify(roots))}) AS root(use text, schema name, name name)),
    ${CLOSURE}`);
}
