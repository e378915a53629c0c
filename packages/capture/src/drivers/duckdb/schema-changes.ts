// Follows CREATE, DROP and ALTER into the catalog, so that later statements are understood.
import { keyOf, type Relation } from "./catalog.js";
import { macrosAfterName, queryAfterAs } from "./definitions.js";
import type { Recorder } from "./recorder.js";
import type { Found, Scope } from "./scope.js";
import type { Cursor } from "./tokens.js";

export class SchemaChanges {
  /** Inside a transaction, what takes each change back, oldest first. */
  #undos: (() => void)[] | undefined;

  constructor(private readonly scope: Scope) {}

  begin(): void {
    this.#undos = [];
  }

  end(isCommitted: boolean): void {
    if (!isCommitted) for (const undo of this.#undos?.toReversed() ?? []) undo();
    this.#undos = undefined;
  }

  /** Takes what follows CREATE. */
  create(cursor: Cursor, recorder: Recorder): void {
    cursor.accept("OR", "REPLACE");
    cursor.accept("LOCAL");
    const isTemporary = cursor.accept("TEMP") || cursor.accept("TEMPORARY");
    cursor.accept("UNLOGGED");
    const isRecursive = cursor.accept("RECURSIVE");
    const kind = cursor.take()?.key;
    const keepsOld = cursor.accept("IF", "NOT", "EXISTS");
    const name = cursor.name();
    const target = this.scope.placeFor(name, isTemporary);

    if (kind === "TABLE" || kind === "VIEW") {
      const query = queryAfterAs(cursor);
      const isOwnName = (read: readonly string[]) => read.join(".").toLowerCase() === target?.table;
      const uses = isRecursive ? { ...query, reads: query.reads.filter((read) => !isOwnName(read)) } : query;
      const isKept = keepsOld && target?.relation !== undefined;
      if (!isKept) recorder.uses(uses);
      recorder.write(target && { ...target, relation: undefined });
      if (target && !target.relation) this.#move("made", target, recorder);
      if (target && !isKept) this.#setRelation(target, kind === "VIEW" ? { query: uses } : {});
    } else if (kind === "MACRO" || kind === "FUNCTION") {
      if (target) this.#set(target.database.contents.macros, target.table, macrosAfterName(cursor));
    } else if (kind === "SCHEMA") {
      const parts = name.map((part) => part.toLowerCase());
      const named = parts.length > 1 ? this.scope.catalog.databases.get(parts[0] ?? "") : undefined;
      (named ?? this.scope.current.database).contents.schemas.add(parts.slice(named ? 1 : 0).join("."));
    } else if (kind === "TRIGGER") {
      cursor.until("ON");
      cursor.take();
      const table = this.scope.find(cursor.name());
      if (table) this.#setRelation(table, { ...table.relation, hasTrigger: true });
    }
  }

  /** Takes what follows DROP. */
  drop(cursor: Cursor, recorder: Recorder): void {
    const kind = cursor.take()?.key;
    if (kind === "MACRO") cursor.accept("TABLE");
    const mayBeMissing = cursor.accept("IF", "EXISTS");
    const name = cursor.name();

    if (kind === "TABLE" || kind === "VIEW") {
      const found = this.scope.find(name);
      if (found || !mayBeMissing) this.#remove(found, recorder);
    } else if (kind === "SCHEMA") {
      const [place] = this.scope.placesOf(name);
      for (const found of place ? relationsOf(place.database) : []) {
        if (found.schema === place?.schema) this.#remove(found, recorder);
      }
    }
  }

  /** Takes what follows ALTER. */
  alter(cursor: Cursor, recorder: Recorder): void {
    if (!cursor.accept("TABLE") && !cursor.accept("VIEW")) return;
    const mayBeMissing = cursor.accept("IF", "EXISTS");
    const found = this.scope.find(cursor.name());
    if (!found && mayBeMissing) return;
    if (!found || !cursor.accept("RENAME", "TO")) {
      recorder.write(found && { ...found, relation: undefined });
      return;
    }

    const renamed = { ...found, table: (cursor.name().at(-1) ?? "").toLowerCase(), relation: undefined };
    this.#remove(found, recorder);
    recorder.write(renamed);
    this.#move("made", renamed, recorder);
    this.#setRelation(renamed, found.relation);
  }

  #remove(found: Found | undefined, recorder: Recorder): void {
    // No trigger fires.
    recorder.write(found && { ...found, relation: undefined });
    if (!found) return;
    this.#move("dropped", found, recorder);
    this.#setRelation(found, undefined);
  }

  #move(kind: "made" | "dropped", found: Found, recorder: Recorder): void {
    recorder.move(kind, found);
    this.#undos?.push(() => recorder.move(kind === "made" ? "dropped" : "made", found));
  }

  #setRelation({ database, schema, table }: Found, relation: Relation | undefined): void {
    this.#set(database.contents.relations, keyOf(schema, table), relation);
  }

  #set<T>(map: Map<string, T>, key: string, value: T | undefined): void {
    function put(each: T | undefined): void {
      if (each === undefined) map.delete(key);
      else map.set(key, each);
    }
    const before = map.get(key);
    this.#undos?.push(() => put(before));
    put(value);
  }
}

/** The tables and views that a database is known to have. */
export function relationsOf(database: Found["database"]): Found[] {
  return Array.from(database.contents.relations, ([key, relation]) => {
    const [schema = "", table = ""] = key.split("\0");
    return { database, schema, table, relation };
  });
}
