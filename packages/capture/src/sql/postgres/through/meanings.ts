// Says what each table's name in a statement stands for. In a body, `stage` may be a table of the catalog, a temporary
// one, or one that an earlier statement of the same walk has made.
import type { Statement, TableName } from "@lineage/sql/internal";
import type { Table } from "../../tables.js";
import { TEMPORARY } from "../state.js";
import type { Relation, Usage } from "./definitions.js";
import type { Place, Walk } from "./expand.js";
import { subjectOf } from "./expansion.js";
import { findRelation, lastPart, placeOfNew } from "./scope.js";

/** What `name` means: a relation, a table of which the catalog says nothing, or nothing at all. */
export type Meaning = Relation | Table | undefined;

export const isRelation = (meaning: Meaning): meaning is Relation => meaning !== undefined && "kind" in meaning;

export function usageOf({ changes, reads, effects }: Statement, name: TableName): Usage {
  const change = changes?.find(({ table }) => table === name);
  if (change) return change.cascades ? "truncate" : "write";
  return reads.includes(name) && effects[0]?.kind !== "rename" ? "read" : "name";
}

/** Whether the statement is sure to make the name, so that what the catalog said of it before is of no use. */
function isNew({ effects, creates }: Statement, name: TableName): boolean {
  return effects.some((effect) => {
    return effect.kind === "create"
      ? effect.table === name && !creates?.mayExist
      : effect.kind === "rename" && effect.to === name;
  });
}

export class NameResolver {
  /** The tables that bodies have made, which the catalog may not have. */
  readonly #made = new Map<string, Table>();

  constructor(private readonly walk: Walk) {}

  meaningsIn(statement: Statement, place: Place): Map<TableName, Meaning> {
    const meanings = new Map<TableName, Meaning>();
    for (const name of [...statement.reads, ...statement.writes, ...(statement.models ?? [])]) {
      const usage = usageOf(statement, name);
      meanings.set(
        name,
        place.origin === "job" ? this.#ownName(statement, name, usage) : this.#nameInBody(name, usage, place),
      );
    }
    if (place.origin === "job") return meanings;
    for (const effect of statement.effects) {
      const made = effect.kind === "create" ? effect.table : effect.kind === "rename" ? effect.to : undefined;
      if (!made) continue;
      const name = lastPart(made);
      let schema = placeOfNew(place.scope, made)?.schema;
      if (effect.kind === "create" && effect.lifetime !== "lasting") schema = TEMPORARY;
      if (effect.kind === "rename" && effect.sameSchema) schema = meanings.get(effect.from)?.schema;
      if (schema === undefined) continue;
      if (meanings.get(made)?.schema !== schema) meanings.set(made, { schema, name });
      this.#made.set(name, meanings.get(made) ?? { schema, name });
    }
    return meanings;
  }

  /** The session has placed the names of the job's own statement. */
  #ownName(statement: Statement, table: TableName, usage: Usage): Meaning {
    const schema = this.walk.given.schemaOf(table);
    if (schema === undefined) {
      // This has the name outlined by the look-up that places it.
      findRelation(this.walk.given.scope, table, "name");
      return undefined;
    }
    const placed = { schema, name: lastPart(table) };
    if (isNew(statement, table) || (schema === TEMPORARY && !this.walk.given.asksAboutTemporary)) return placed;
    const relation = findRelation(this.walk.given.scope, [schema, placed.name], usage);
    if (relation === "unknown" && usage !== "name") this.walk.found.unknown.set(subjectOf(placed), placed.name);
    return relation === "unknown" ? placed : (relation ?? placed);
  }

  /** A name that is nowhere is that of a temporary table that other code makes, or is in a branch that cannot run. */
  #nameInBody(table: TableName, usage: Usage, place: Place): Meaning {
    const name = lastPart(table);
    const schema = table.at(-2);
    const made = this.#made.get(name);
    const isTemporary = made?.schema === TEMPORARY || this.walk.given.isTemporary(name);
    if (schema === TEMPORARY || (schema === undefined && isTemporary)) return { schema: TEMPORARY, name };
    const relation = findRelation(place.scope, table, usage);
    if (relation !== "unknown") return relation ?? (schema === undefined || schema === made?.schema ? made : undefined);
    this.walk.say(place, "the catalog could not be asked about its tables");
    return schema === undefined ? undefined : { schema, name };
  }
}
