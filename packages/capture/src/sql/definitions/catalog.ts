// What MySQL or SQLite holds besides rows: views, triggers, foreign keys and routines. A look-up fills it, and the job's
// own statements change it at once, since nothing can be asked in a transaction or between the statements of one text.
import type { Definition, ForeignKey, Statement, TableName } from "@lineage/sql/internal";
import type { Table } from "../tables.js";

/** One object of a database. Here a `Table` is a place: its schema is what a statement calls it, such as SQLite's `main`. */
export interface Entry {
  readonly place: Table;
  /** Undefined if it may not or cannot be read. It is parsed when it is first wanted. */
  readonly definition: () => Definition | undefined;
  /** The tables that have been renamed since it was defined, in order, where it follows them. */
  readonly renames?: readonly (readonly [from: Table, to: Table])[];
}

export interface Relation extends Entry {
  readonly isView: boolean;
  /** False if it is sure to have no foreign key, so that it need not be parsed to find out. */
  readonly mayHaveKeys: boolean;
}

export interface Trigger extends Entry {
  readonly table: Table;
  /** Known even where the definition is not. */
  readonly event?: string | undefined;
}

export interface Reference {
  readonly child: Table;
  readonly key: ForeignKey;
}

export type RoutineKind = "function" | "procedure";

export function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

function deleteWhere<T>(entries: Map<string, T>, isGone: (entry: T) => boolean): void {
  for (const [key, entry] of entries) if (isGone(entry)) entries.delete(key);
}

let lastVersion = 0;

export class Catalog {
  /** Changes whenever a statement could touch something else. No two catalogs that differ have the same. */
  version = ++lastVersion;
  #relations = new Map<string, Relation>();
  #triggers = new Map<string, Trigger>();
  #routines = new Map<string, Entry>();
  /** By the table that they are on, or refer to. Each is made when it is first wanted. */
  #triggersByTable: Map<string, Trigger[]> | undefined;
  #references: Map<string, Reference[]> | undefined;

  /** @param rewritesBodies - Whether views and triggers follow a table that is renamed, as in SQLite. Keys always do. */
  constructor(
    private readonly rewritesBodies: boolean,
    private readonly ignoresCase = false,
  ) {}

  keyOf({ schema, name }: Table): string {
    return this.ignoresCase ? `${schema}\0${name}`.toLowerCase() : `${schema}\0${name}`;
  }

  copy(): Catalog {
    const copy = new Catalog(this.rewritesBodies, this.ignoresCase);
    copy.#relations = new Map(this.#relations);
    copy.#triggers = new Map(this.#triggers);
    copy.#routines = new Map(this.#routines);
    return copy;
  }

  relation(place: Table): Relation | undefined {
    return this.#relations.get(this.keyOf(place));
  }

  routine(kind: RoutineKind, place: Table): Entry | undefined {
    return this.#routines.get(this.#routineKey(kind, place));
  }

  triggersOn(table: Table): readonly Trigger[] {
    this.#triggersByTable ??= this.#grouped(Array.from(this.#triggers.values(), (each) => [each.table, each]));
    return this.#triggersByTable.get(this.keyOf(table)) ?? [];
  }

  referencesTo(parent: Table): readonly Reference[] {
    this.#references ??= this.#grouped([...this.#relations.values()].flatMap((each) => this.#referencesFrom(each)));
    return this.#references.get(this.keyOf(parent)) ?? [];
  }

  /** Where a table is now, which was at `place` when the entry was defined. */
  current(place: Table, { renames = [] }: Entry): Table {
    return renames.reduce((now, [from, to]) => (this.keyOf(now) === this.keyOf(from) ? to : now), place);
  }

  addRelation(relation: Relation): void {
    this.#relations.set(this.keyOf(relation.place), relation);
    this.#changed();
  }

  addTrigger(trigger: Trigger): void {
    this.#triggers.set(this.keyOf(trigger.place), trigger);
    this.#changed();
  }

  addRoutine(kind: RoutineKind, routine: Entry): void {
    this.#routines.set(this.#routineKey(kind, routine.place), routine);
    this.#changed();
  }

  dropSchema(schema: string): void {
    const prefix = this.keyOf({ schema, name: "" });
    const isInside = ({ place }: Entry) => this.keyOf(place).startsWith(prefix);
    for (const entries of [this.#relations, this.#triggers, this.#routines]) deleteWhere<Entry>(entries, isInside);
    this.#changed();
  }

  /** Follows a statement that has succeeded. `placeOf` takes its names, and gives nothing for one that is not kept here. */
  follow({ effects, defines, creates }: Statement, placeOf: (name: TableName) => Table | undefined): void {
    for (const effect of effects) {
      if (effect.kind === "drop") {
        this.#drop(placeOf(effect.table));
      } else if (effect.kind === "rename") {
        this.#rename(placeOf(effect.from), placeOf(effect.to));
      } else if (effect.kind === "create" && !defines) {
        const place = placeOf(effect.table);
        const isView = creates?.kind === "view";
        if (place) this.addRelation({ place, isView, mayHaveKeys: false, definition: () => undefined });
      }
    }
    if (defines) this.#define(defines.definition, defines.keepsOld, placeOf);
  }

  #define(definition: Definition, keepsOld: boolean, placeOf: (name: TableName) => Table | undefined): void {
    if (definition.kind === "drop-database") {
      this.dropSchema(definition.name.join());
      return;
    }
    const place = placeOf(definition.name);
    if (!place) return;
    const entry = { place, definition: () => definition };
    switch (definition.kind) {
      case "table":
      case "view":
        if (keepsOld && this.relation(place)) return;
        this.addRelation({ ...entry, isView: definition.kind === "view", mayHaveKeys: true });
        return;
      case "add-keys":
        this.#addKeys(place, definition.foreignKeys);
        return;
      case "trigger": {
        const table = placeOf(definition.table);
        if (!table || (keepsOld && this.hasTrigger(place))) return;
        this.addTrigger({ ...entry, table, event: definition.event });
        return;
      }
      case "function":
      case "procedure":
        if (keepsOld && this.routine(definition.kind, place)) return;
        this.addRoutine(definition.kind, entry);
        return;
      case "drop-trigger":
        this.#triggers.delete(this.keyOf(place));
        this.#changed();
        return;
      default:
        this.#routines.delete(this.#routineKey(definition.kind === "drop-function" ? "function" : "procedure", place));
        this.#changed();
        return;
    }
  }

  hasTrigger(place: Table): boolean {
    return this.#triggers.has(this.keyOf(place));
  }

  #addKeys(place: Table, added: readonly ForeignKey[]): void {
    const relation = this.relation(place);
    const old = relation?.definition();
    if (!relation || old?.kind !== "table") return;
    // The keys so far are given their parents' present names, so that earlier renames do not apply to the new ones.
    const kept = this.#referencesFrom(relation).map(([{ schema, name }, { key }]) => ({
      ...key,
      parent: [schema, name],
    }));
    const definition = { ...old, foreignKeys: [...kept, ...added] };
    this.addRelation({ place, isView: false, mayHaveKeys: true, definition: () => definition });
  }

  #drop(place: Table | undefined): void {
    if (!place) return;
    const key = this.keyOf(place);
    this.#relations.delete(key);
    deleteWhere(this.#triggers, ({ table }) => this.keyOf(table) === key);
    this.#changed();
  }

  #rename(from: Table | undefined, to: Table | undefined): void {
    const moved = from && this.relation(from);
    if (!from || !to || !moved) return;
    const following = <T extends Entry>(entry: T): T => ({ ...entry, renames: [...(entry.renames ?? []), [from, to]] });
    this.#relations.delete(this.keyOf(from));
    this.#relations.set(this.keyOf(to), { ...moved, place: to });
    for (const [key, relation] of this.#relations) {
      if (relation.isView ? this.rewritesBodies : relation.mayHaveKeys) this.#relations.set(key, following(relation));
    }
    for (const [key, trigger] of this.#triggers) {
      const table = this.keyOf(trigger.table) === this.keyOf(from) ? to : trigger.table;
      this.#triggers.set(key, { ...(this.rewritesBodies ? following(trigger) : trigger), table });
    }
    this.#changed();
  }

  #referencesFrom(relation: Relation): [parent: Table, Reference][] {
    const definition = relation.mayHaveKeys ? relation.definition() : undefined;
    return (definition?.kind === "table" ? definition.foreignKeys : []).map((key) => {
      const parent = { schema: key.parent.at(-2) ?? relation.place.schema, name: key.parent.at(-1) ?? "" };
      return [this.current(parent, relation), { child: relation.place, key }];
    });
  }

  #grouped<T>(pairs: [Table, T][]): Map<string, T[]> {
    const groups = new Map<string, T[]>();
    for (const [table, item] of pairs) {
      const group = groups.get(this.keyOf(table)) ?? [];
      group.push(item);
      groups.set(this.keyOf(table), group);
    }
    return groups;
  }

  /** The case of a routine's name never matters. */
  #routineKey(kind: RoutineKind, { schema, name }: Table): string {
    return this.keyOf({ schema, name: `${name.toLowerCase()}\0${kind}` });
  }

  #changed(): void {
    this.version = ++lastVersion;
    this.#triggersByTable = undefined;
    this.#references = undefined;
  }
}
