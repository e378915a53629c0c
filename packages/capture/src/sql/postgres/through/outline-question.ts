// The first question: what some names are. Most are plain tables and the server's own functions, and this is all that
// is ever asked about them. It costs the server a small part of what closure-question.ts does.
import { arrayOf, literal } from "../lookup.js";
import { IS_USERS_ROUTINE, isHidden, isUsersTrigger, RELATION_KINDS, ROOT, schemaName } from "./catalog-sql.js";

/** Names, each to be looked for in each of the schemas. */
export interface OutlineRequest {
  readonly role: string;
  readonly connection: number;
  readonly relations: Set<string>;
  readonly routines: Set<string>;
  readonly schemas: Set<string>;
  /** For a connection whose search path is not known yet: look on it too. */
  onDefaultPath: boolean;
}

/** The triggers that carry out the actions of foreign keys, unlike those that only check. */
const IS_ACTION = "t.tgfoid::regproc::text ~ '^.?RI_FKey_(cascade|set)'";

/** A generated column has a default too. */
const HAS_DEFAULT_WITH_LINKS = `EXISTS (
  SELECT FROM pg_attrdef a JOIN pg_depend d ON d.classid = 'pg_attrdef'::regclass AND d.objid = a.oid
  WHERE a.adrelid = c.oid AND (d.refclassid = 'pg_proc'::regclass OR d.deptype = 'i'))`;

/** The least use of the relation that may touch more than itself. */
const LINKED_FROM = `CASE
  WHEN c.relkind = 'v' OR c.relhassubclass AND c.relkind <> 'p' THEN 'read'
  WHEN c.relhasrules OR c.relhassubclass OR ${HAS_DEFAULT_WITH_LINKS}
    OR EXISTS (SELECT FROM pg_trigger t WHERE t.tgrelid = c.oid AND (${isUsersTrigger} OR ${IS_ACTION})) THEN 'write'
  WHEN c.relhastriggers THEN 'truncate' END`;

/** Its one value is an `Answer`'s JSON. A type is among the routines, since `money(1)` is a cast. */
export function outlineQuestion({ role, relations, routines, schemas, onDefaultPath }: OutlineRequest): string {
  const asked = onDefaultPath ? `${arrayOf(schemas)} || current_user || current_schemas(false)` : arrayOf(schemas);
  return `WITH spaces AS (
      SELECT n.oid, ${schemaName} AS schema, ${isHidden(literal(role))} AS is_hidden FROM pg_namespace n
      WHERE n.nspname = ANY(${asked})${schemas.has("pg_temp") ? " OR n.oid = pg_my_temp_schema()" : ""})
    SELECT json_strip_nulls(json_build_object(
      'asked', ${asked},
      'schemas', ARRAY(SELECT schema FROM spaces WHERE NOT is_hidden),
      'relations', ARRAY(
        SELECT json_build_object('id', c.oid, 'schema', s.schema, 'name', c.relname, 'isHidden', s.is_hidden,
          'kind', c.relkind, 'linkedFrom', ${LINKED_FROM}, 'root', CASE WHEN c.relispartition THEN ${ROOT} END,
          'columns', ARRAY(
            SELECT json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) FROM pg_attribute
            WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum))
        FROM pg_class c JOIN spaces s ON s.oid = c.relnamespace
        WHERE c.relname = ANY(${arrayOf(relations)}) AND c.relkind IN ${RELATION_KINDS}),
      'routines', ARRAY(
        SELECT json_build_object('id', min(p.oid::int8)::text, 'schema', s.schema, 'name', p.proname,
          'isHidden', s.is_hidden, 'isUsers', bool_or(${IS_USERS_ROUTINE}))
        FROM pg_proc p JOIN spaces s ON s.oid = p.pronamespace
        WHERE p.proname = ANY(${arrayOf(routines)}) GROUP BY s.schema, s.is_hidden, p.proname
        UNION ALL
        SELECT json_build_object('id', 'type ' || y.oid, 'schema', s.schema, 'name', y.typname, 'isUsers', false)
        FROM pg_type y JOIN spaces s ON s.oid = y.typnamespace WHERE y.typname = ANY(${arrayOf(routines)}))))::text`;
}
