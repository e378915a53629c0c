import type { Catalog } from "./catalog.js";
import { type SessionState, TEMPORARY } from "./state.js";

/** Why a table has no schema: the server must be asked first, no schema has such a table, or there is no telling. */
export type NotFound = { readonly why: "ask" | "absent" | "unknown" };

const ASK: NotFound = { why: "ask" };
const ABSENT: NotFound = { why: "absent" };
const UNKNOWN: NotFound = { why: "unknown" };

/** All that decides, at one moment, which schema an unqualified name means. */
export interface View {
  readonly state: SessionState;
  readonly catalog: Catalog;
  readonly role: string;
  /** The search path, with the role in place of `$user`. */
  readonly path: readonly string[] | undefined;
  /** Whether the server can be asked. If not, what it said last has to do, however long ago. */
  readonly canAsk: boolean;
}

/** Whether the role can use a schema, if that is known. */
function isUsable({ state, catalog, role, canAsk }: View, schema: string): boolean | undefined {
  const changed = state.changed(schema);
  if (changed !== undefined) return changed;
  const fact = catalog.schema(schema);
  // Nearly every path starts with a `$user` that never comes to exist. That is worth no side connection.
  const mayHaveAppeared = canAsk && fact?.value === false && schema !== role && !catalog.isFresh(fact.readAt);
  return mayHaveAppeared ? undefined : fact?.value;
}

function candidatesOf(view: View, path: readonly string[]): string[] {
  return path.filter((schema) => schema !== TEMPORARY && schema !== "pg_catalog" && isUsable(view, schema) !== false);
}

/** The schema in which `CREATE TABLE name` has made its table: the first on the path that the role can use. */
export function schemaForNew(view: View): string | NotFound {
  if (!view.path) return UNKNOWN;
  if (view.path[0] === TEMPORARY) return TEMPORARY;
  const [first, second] = candidatesOf(view, view.path);
  if (first !== undefined && (second === undefined || isUsable(view, first))) return first;
  return view.canAsk ? ASK : UNKNOWN;
}

/**
 * The schema of a table that a statement has used.
 *
 * @param movedAfter - When the call was sent, if it has made, dropped or renamed a table of this name. The server
 *   cannot be asked what the name meant before that, and an answer that came later does not say.
 */
export function schemaOf(view: View, name: string, movedAfter?: number): string | NotFound {
  const { state, catalog, path } = view;
  if (state.isTemporary(name)) return TEMPORARY;
  const fact = catalog.table(name);
  const readAt = fact?.readAt ?? catalog.listedAt;
  const isKnown = readAt !== undefined && readAt <= (movedAfter ?? Infinity);
  // pg_catalog comes first on every path, and all its names start with pg_.
  if (name.startsWith("pg_") && (!isKnown || fact?.value.has("pg_catalog"))) return "pg_catalog";
  if (!path) return UNKNOWN;

  const candidates = candidatesOf(view, path);
  const holds = (schema: string) => state.changed(schema, name) ?? (isKnown ? fact?.value.has(schema) : undefined);
  const place = candidates.findIndex(holds);
  const only = candidates.length === 1 ? candidates[0] : undefined;
  if (only !== undefined && (place === 0 || !isKnown)) return only;

  const canAsk = view.canAsk && movedAfter === undefined;
  const isFresh = catalog.isFresh(readAt);
  const found = candidates[place];
  if (found !== undefined) {
    if (place === 0 && state.changed(found, name)) return found;
    const knowsEarlier = isKnown && candidates.slice(0, place).every((schema) => isUsable(view, schema));
    if (knowsEarlier && (isFresh || !canAsk)) return found;
    return canAsk ? ASK : UNKNOWN;
  }

  // Another program may have made it since. Or it is a temporary table that a function made, and the server has none.
  const knowsSchemas = candidates.every((schema) => isUsable(view, schema));
  const wasAsked = fact?.value.size === 0;
  const isAbsent = isKnown && isFresh && knowsSchemas && (wasAsked || movedAfter !== undefined);
  if (isAbsent) return ABSENT;
  return canAsk ? ASK : (only ?? UNKNOWN);
}

/** The schema for a name that `schemaOf` found absent, where the statement shows that it did exist. */
export function onlySchema(view: View): string | NotFound {
  const [first, second] = candidatesOf(view, view.path ?? []);
  return first !== undefined && second === undefined ? first : UNKNOWN;
}
