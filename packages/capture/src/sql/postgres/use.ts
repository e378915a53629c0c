import { RUNS_CODE, type Statement, type TableName } from "@lineage/sql/internal";
import { addUnknownSchema, addUnreadable, movesNoRows, nothingTouched, type Table, type Touched } from "../tables.js";
import { type Change, type Database, type Defaults, isFresh } from "./catalog.js";
import { concerns, lastChange, type PendingChange, type Snapshot, TEMPORARY } from "./state.js";

/** What all statements of one connection share. */
export interface Connection {
  readonly database: Database;
  /** What the server said of them, or else what the settings say. */
  readonly defaults: Defaults;
  /** What the connection has committed since its oldest statement that awaits a look-up. */
  readonly committed: readonly Change[];
}

/** No schema on the path has such a table. */
const ABSENT = null;
/** A schema, or undefined if there is no telling yet. */
type Place = string | typeof ABSENT | undefined;

const lastPart = (table: TableName) => table.at(-1) ?? "";
/** The prefix is reserved, for pg_catalog, pg_toast and the schemas of temporary tables. */
export const isSystem = (schema: string) => schema.startsWith("pg_") || schema === "information_schema";

let turns = 0;

/** One statement, and what its names meant when it ran. That may be learnt only later. */
export class Use {
  /** It is higher for a later statement. */
  readonly turn = ++turns;
  /** By the name's identity: `CREATE TEMP TABLE a AS TABLE a` has two. */
  readonly #places = new Map<TableName, Place>();
  readonly #changes = new Map<PendingChange, TableName>();
  readonly #committedBefore: number;

  /** @param changedRows - Whether its row count was above 0, if that is known. */
  constructor(
    private readonly connection: Connection,
    readonly snapshot: Snapshot,
    readonly statement: Statement,
    readonly sentAt: number,
    readonly changedRows?: boolean,
  ) {
    this.#committedBefore = connection.committed.length;
    this.place();
  }

  get role(): string {
    return this.snapshot.settings.role ?? this.snapshot.settings.user ?? this.connection.defaults.role;
  }

  /** The search path, with the role in place of `$user`, if it is known. */
  get path(): readonly string[] | undefined {
    const { path = this.connection.defaults.path } = this.snapshot.settings;
    if (path === "unknown" || !path) return undefined;
    return [...new Set(path.map((schema) => (schema === "$user" ? this.role : schema)))];
  }

  /** The schema of one of the statement's own names, if it has one and that is known. */
  schemaOf(table: TableName): string | undefined {
    return this.#places.get(table) ?? undefined;
  }

  isTemporary(name: string): boolean {
    return lastChange(this.snapshot, TEMPORARY, name)?.exists ?? this.snapshot.temporary.has(name);
  }

  /** The schemas of all its own names. */
  get schemas(): Place[] {
    return [...this.#places.values()];
  }

  /** The names whose schema depends on the search path. */
  get unqualified(): TableName[] {
    return [...this.#places].flatMap(([table, place]) => (table.length === 1 && place !== TEMPORARY ? [table] : []));
  }

  /** The names to ask about. One that was absent before the statement was sent may have been made by another program. */
  get unknownTables(): string[] {
    const needsAsking = (table: TableName) => {
      const answer = this.connection.database.schemasWith(lastPart(table));
      return !answer || !isFresh(answer) || (this.#places.get(table) === ABSENT && answer.askedAt < this.sentAt);
    };
    const canBeAsked = (table: TableName) => !this.#isNew(table) && !this.#hasMoved(lastPart(table));
    return this.unqualified.filter((table) => canBeAsked(table) && needsAsking(table)).map(lastPart);
  }

  /** The tables that it has made and removed. Each schema is filled in as it is learnt. */
  changes(): PendingChange[] {
    const add = (table: TableName, exists: boolean, endsAtCommit = false) => {
      const schema = this.#places.get(table);
      if (schema !== ABSENT) this.#changes.set({ schema, name: lastPart(table), exists, endsAtCommit }, table);
    };
    for (const effect of this.statement.effects) {
      if (effect.kind === "create") add(effect.table, true, effect.lifetime === "transaction");
      if (effect.kind === "drop") add(effect.table, false);
      if (effect.kind === "rename") add(effect.from, false);
      if (effect.kind === "rename") add(effect.to, true);
    }
    return [...this.#changes.keys()];
  }

  /** Finds the schemas by all that is known now. */
  place(): void {
    const { reads, writes, effects, models = [] } = this.statement;
    for (const table of [...reads, ...writes, ...models])
      if (!this.#isNew(table)) this.#places.set(table, this.#find(table));
    for (const effect of effects) {
      if (effect.kind === "rename") {
        this.#places.set(effect.to, effect.sameSchema ? this.#find(effect.from) : effect.to.at(-2));
      } else if (effect.kind === "create") {
        const isViewOfTemporary = effect.isView && reads.some((read) => this.#find(read) === TEMPORARY);
        const lasts = effect.lifetime === "lasting" && !isViewOfTemporary;
        const known = effect.table.at(-2) ?? this.#places.get(effect.table);
        this.#places.set(effect.table, lasts ? (known ?? this.#schemaForNew()) : TEMPORARY);
      }
    }
    for (const [change, table] of this.#changes) change.schema = this.schemaOf(table);
  }

  /** The statement's own tables. A name with no schema is a problem, but for that of a `DROP TABLE IF EXISTS`. */
  touched(): Touched {
    const touched = nothingTouched();
    const add = (tables: Table[], name: TableName) => {
      const schema = this.#places.get(name);
      if (typeof schema !== "string") {
        const reason = this.path ? "no look-up placed it on the search path" : "the search path could not be read";
        if (schema !== ABSENT || !this.#mayBeAbsent(name)) addUnknownSchema(touched, reason);
      } else if (!isSystem(schema)) {
        tables.push({ schema, name: lastPart(name) });
        if (name === this.statement.target) touched.counted = tables.at(-1);
      }
    };
    for (const name of this.statement.reads) add(touched.reads, name);
    for (const name of this.statement.writes) add(touched.writes, name);
    const { unclear } = this.statement;
    if (unclear && unclear !== RUNS_CODE) addUnreadable(touched, unclear);
    touched.movesNoRows = movesNoRows(this.statement);
    return touched;
  }

  #isNew(table: TableName): boolean {
    return this.statement.effects.some((effect) => {
      return (effect.kind === "create" && effect.table === table) || (effect.kind === "rename" && effect.to === table);
    });
  }

  #mayBeAbsent(table: TableName): boolean {
    return this.statement.effects.some((effect) => effect.kind === "drop" && effect.table === table && effect.ifExists);
  }

  /** Whether the connection has since committed such a change. What the server says now is then not about this statement. */
  #hasCommitted(isRelevant: (change: Change) => boolean): boolean {
    return this.connection.committed.findLastIndex(isRelevant) >= this.#committedBefore;
  }

  #hasMoved(name: string): boolean {
    return this.#hasCommitted((change) => change.name === name);
  }

  #isUsable(schema: string): boolean | undefined {
    const change = lastChange(this.snapshot, schema);
    if (change) return change.exists;
    if (this.#hasCommitted((each) => concerns(each, schema, undefined))) return undefined;
    return this.connection.database.isUsable(this.role, schema)?.value;
  }

  #holds(schema: string, name: string): boolean | undefined {
    const change = lastChange(this.snapshot, schema, name);
    if (change) return change.schema === undefined ? undefined : change.exists;
    if (this.#hasCommitted((each) => concerns(each, schema, name))) return undefined;
    return this.connection.database.schemasWith(name)?.value.has(schema);
  }

  /** The schemas on the path that the role may be able to use. */
  #candidates(): string[] | undefined {
    return this.path?.filter((schema) => !isSystem(schema) && this.#isUsable(schema) !== false);
  }

  /** Where `CREATE TABLE name` has made its table: in the first schema on the path that the role can use. */
  #schemaForNew(): Place {
    if (this.path?.[0] === TEMPORARY) return TEMPORARY;
    const [first, second] = this.#candidates() ?? [];
    return first !== undefined && (second === undefined || this.#isUsable(first)) ? first : undefined;
  }

  #find(table: TableName): Place {
    const name = lastPart(table);
    if (table.length > 1) return table.at(-2);
    if (this.isTemporary(name)) return TEMPORARY;
    const earlier = this.#places.get(table);
    const wasPlaced = typeof earlier === "string" || (earlier === ABSENT && this.#mayBeAbsent(table));
    if (wasPlaced && this.#hasMoved(name)) return earlier;
    // pg_catalog comes first on every path, and all its names start with pg_.
    if (name.startsWith("pg_") && this.#holds("pg_catalog", name) !== false) return "pg_catalog";

    const holders = this.#candidates()?.filter((schema) => this.#holds(schema, name) !== false);
    if (!holders) return undefined;
    const [first, second] = holders;
    if (first === undefined) return this.path?.includes("information_schema") ? "information_schema" : ABSENT;
    // The statement has succeeded, so a table that can be in only one schema is in that.
    const isSure = second === undefined || (this.#holds(first, name) && this.#isUsable(first));
    return isSure ? first : (earlier ?? undefined);
  }
}
