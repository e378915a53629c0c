import type { RoutineCall, TableName } from "@lineage/sql/internal";
import type { Table } from "../../tables.js";
import { TEMPORARY } from "../state.js";
import type { Names, Relation, Routine, Usage } from "./definitions.js";

/** All that decides what the names in some code mean. */
export interface Scope {
  readonly names: Names;
  /** In which `$user` may still stand. Missing if it is not known. */
  readonly path: readonly string[] | undefined;
  readonly role: string;
  /** Whether the code runs as another role than the job's, and so may use schemas that the job may not. */
  readonly isOtherRole?: boolean;
}

export function isSystemSchema(schema: string): boolean {
  return schema !== TEMPORARY && (schema.startsWith("pg_") || schema === "information_schema");
}

export const lastPart = (name: readonly string[]) => name.at(-1) ?? "";

function pathOf({ path = [], role }: Scope): string[] {
  return path.map((schema) => (schema === "$user" ? role : schema)).filter((schema) => schema !== TEMPORARY);
}

/** The scope of a routine's body, when it is called from `caller`. */
export function scopeOfBody({ names, path, runsAs }: Routine, caller: Scope): Scope {
  const role = runsAs ?? caller.role;
  return { names, path: path ?? caller.path, role, isOtherRole: caller.isOtherRole === true || role !== caller.role };
}

/** The lasting relation that a name means. */
export function findRelation(scope: Scope, name: TableName, usage: Usage): Relation | undefined | "unknown" {
  const schema = name.at(-2);
  if (schema !== undefined)
    return isSystemSchema(schema) ? undefined : scope.names.relation(schema, lastPart(name), usage);
  // Each schema is tried, so that all that is lacking is asked for at once.
  const found = pathOf(scope)
    .filter((each) => !isSystemSchema(each))
    .map((each) => scope.names.relation(each, lastPart(name), usage))
    .find((each) => each === "unknown" || (each && (!each.isHidden || scope.isOtherRole)));
  return found ?? (scope.path ? undefined : "unknown");
}

/** Where `CREATE TABLE name` makes its table. */
export function placeOfNew(scope: Scope, table: TableName): Table | undefined {
  const name = lastPart(table);
  const schema = table.at(-2) ?? pathOf(scope).find((each) => scope.names.canCreate(each, name));
  return schema === undefined ? undefined : { schema, name };
}

/** The routines that a call may mean. Only the server knows its arguments' types, so all that take as many count. */
export function findRoutines(scope: Scope, { name, argumentCount }: RoutineCall): Routine[] | "unknown" {
  const schema = name.at(-2);
  const schemas = schema === undefined ? ["pg_catalog", ...pathOf(scope)] : [schema];
  const bySchema = schemas.map((each) => scope.names.routines(each, lastPart(name)));
  const bySignature = new Map<string, Routine>();
  for (const routines of bySchema) {
    if (routines === "unknown") return routines;
    for (const routine of routines) {
      const isVisible = schema !== undefined || !routine.isHidden || scope.isOtherRole;
      const fits = argumentCount >= routine.fewestArguments && argumentCount <= routine.mostArguments;
      // An outline has one routine for all the overloads in a schema, and no signature.
      const signature = routine.isUsers ? routine.signature : routine.schema;
      if (isVisible && fits && !bySignature.has(signature)) bySignature.set(signature, routine);
    }
  }
  const isKnown = bySignature.size > 0 || schema !== undefined || scope.path !== undefined;
  return isKnown ? [...bySignature.values()] : "unknown";
}
