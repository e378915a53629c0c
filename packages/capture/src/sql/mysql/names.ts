import type { Statement, TableName } from "@lineage/sql/internal";
import type { Surroundings } from "../definitions/reach.js";
import type { Recorder } from "../recorder.js";
import { addUnknownSchema, type Table, type Touched } from "../tables.js";
import { SYSTEM_DATABASES } from "./lookup.js";
import type { Server } from "./server.js";

/** The schemas of a temporary table, and of one whose connection chose its database unseen. */
const TEMPORARY = "\0";
const UNKNOWN = "";

const NOT_ASKED = "the server could not be asked for its definitions";
const NOT_LISTED = "a definition names a table that is missing, or that the role may not see";

/** Whether a place is in one of the job's own databases. */
export function isLasting({ schema }: Table): boolean {
  return schema !== TEMPORARY && schema !== UNKNOWN && !SYSTEM_DATABASES.includes(schema.toLowerCase());
}

/** Whether a statement may change more definitions than its text tells, as a new foreign key does on some engines only. */
export function outdates({ defines, redefines, effects }: Statement): boolean {
  const definition = defines?.definition;
  const isPlainTable = definition?.kind === "table" && definition.foreignKeys.length === 0;
  return (
    Boolean(redefines) || (definition !== undefined && !isPlainTable) || effects.some(({ kind }) => kind === "rename")
  );
}

/** What a table's name means on one connection. */
export class Names implements Surroundings {
  readonly dialect = "mysql";
  readonly replaceFiresTriggers = true;
  keysAct = true;
  readonly #temporary = new Set<string>();
  /** The tables that the connection's routines may have made, and whether as temporary ones. */
  readonly #madeByRoutines = new Map<string, boolean>();

  /** @param isAsked - Whether look-ups are allowed. Without them, every name is taken for a plain table. */
  constructor(
    private readonly server: Server,
    private readonly isAsked: boolean,
    readonly datasetOf: Recorder["datasetOf"],
  ) {}

  get catalog(): Server["catalog"] {
    return this.server.catalog;
  }

  /**
   * The places of a statement's own names, as they were before it, and notes its temporary tables. They go by identity,
   * since in `CREATE TEMPORARY TABLE a SELECT * FROM a` one `a` is temporary and the other is not.
   */
  follow({ reads, writes, effects, defines }: Statement, database = UNKNOWN): (name: TableName) => Table {
    const isView = defines?.definition.kind === "view";
    const places = new Map([...reads, ...writes].map((name) => [name, this.placeIn(database, name, isView)]));
    const keyOf = (name: TableName) => this.catalog.keyOf(this.#asWritten(name, database));
    const put = (name: TableName, isTemporary: boolean) => {
      const place = this.#asWritten(name, database);
      places.set(name, isTemporary ? { ...place, schema: TEMPORARY } : place);
    };
    for (const effect of effects) {
      if (effect.kind === "create") {
        put(effect.table, effect.lifetime !== "lasting");
        if (effect.lifetime !== "lasting") this.#temporary.add(keyOf(effect.table));
      } else if (effect.kind === "drop") {
        if (this.#temporary.delete(keyOf(effect.table)) || effect.onlyTemporary) put(effect.table, true);
      } else if (effect.kind === "rename") {
        const wasTemporary = this.#temporary.delete(keyOf(effect.from));
        put(effect.from, wasTemporary);
        put(effect.to, wasTemporary);
        if (wasTemporary) this.#temporary.add(keyOf(effect.to));
      }
    }
    const definition = defines?.definition;
    // A trigger is in its table's database.
    const home =
      definition?.kind === "trigger" ? (definition.table.at(-2) ?? definition.name.at(-2) ?? database) : database;
    return (name) => places.get(name) ?? this.#asWritten(name, home);
  }

  /** A temporary table hides another of its name from everything but a view. */
  placeIn(home: string, name: TableName, isView = false): Table {
    const place = this.#asWritten(name, home);
    if (isView || this.#temporary.size + this.#madeByRoutines.size === 0) return place;
    const key = this.catalog.keyOf(place);
    const isTemporary = this.#temporary.has(key) || (this.#madeByRoutines.get(key) && !this.catalog.relation(place));
    return isTemporary ? { ...place, schema: TEMPORARY } : place;
  }

  tableAt(place: Table, touched: Touched): Table | undefined {
    if (place.schema === UNKNOWN) addUnknownSchema(touched, "its connection chose a database unseen");
    return isLasting(place) ? place : undefined;
  }

  gapAt(place: Table, isBehind: boolean): string | undefined {
    if (!this.isAsked || !isLasting(place)) return undefined;
    if (!this.server.covers(place.schema)) {
      this.server.isOutdated ||= this.server.uses(place.schema);
      return NOT_ASKED;
    }
    return isBehind && !this.#madeByRoutines.has(this.catalog.keyOf(place)) ? NOT_LISTED : undefined;
  }

  entering(home: string, statement: Statement): void {
    if (outdates(statement)) this.server.isOutdated = true;
    for (const effect of statement.effects) {
      const made = effect.kind === "create" ? effect.table : effect.kind === "rename" ? effect.to : undefined;
      const isTemporary = effect.kind === "create" && effect.lifetime !== "lasting";
      if (made) this.#madeByRoutines.set(this.catalog.keyOf(this.#asWritten(made, home)), isTemporary);
    }
  }

  hidesTriggersOn(place: Table): boolean {
    return isLasting(place) && !this.catalog.relation(place)?.isView && !this.server.seesTriggersOn(place);
  }

  #asWritten(given: TableName, database: string): Table {
    const [name = "", schema = database] = given.toReversed();
    return this.server.lowersNames ? { schema: schema.toLowerCase(), name: name.toLowerCase() } : { schema, name };
  }
}
