// Which table a name means on one connection.
import { type Catalog, type Database, keyOf, type Macro, type Place, type Relation } from "./catalog.js";
import type { Name } from "./tokens.js";

/** A table or a view, or where one would be. */
export interface Found extends Place {
  readonly table: string;
  /** Undefined if the catalog has no such name. */
  readonly relation: Relation | undefined;
}

/** A connection's temporary tables, and where it looks for others. */
export class Scope {
  /** What USE or `search_path` has set. New tables go in the first. */
  path: readonly Place[];

  constructor(
    readonly catalog: Catalog,
    readonly temporary: Database,
  ) {
    this.path = [{ database: catalog.first, schema: "main" }];
  }

  get current(): Place {
    return this.path[0] ?? { database: this.catalog.first, schema: "main" };
  }

  /** The places that the start of a name may mean: `sales` is a schema of the current database, or a database. */
  placesOf(qualifier: Name): Place[] {
    const [first = "", ...rest] = qualifier.map((part) => part.toLowerCase());
    const named = first === "temp" ? this.temporary : this.catalog.databases.get(first);
    const inNamed = named ? [{ database: named, schema: rest.join(".") || this.#defaultSchemaOf(named) }] : [];
    const schema = [first, ...rest].join(".");
    const onPath = [...this.path, this.current].map(({ database }) => ({ database, schema }));
    const withSchema = onPath.filter(({ database }) => database.contents.schemas.has(schema));
    const mayHaveSchema = onPath.filter(({ database }) => !database.isListed);
    return [...withSchema, ...inNamed, ...mayHaveSchema];
  }

  /** Where a new table of this name goes. */
  placeFor(name: Name, isTemporary: boolean): Found | undefined {
    const qualifier = name.slice(0, -1);
    if (isTemporary) return foundIn({ database: this.temporary, schema: "main" }, name);
    const place = qualifier.length ? this.placesOf(qualifier)[0] : this.current;
    return place && foundIn(place, name);
  }

  /**
   * The table that a name means. If the catalog has none, it gives the first place that is not listed and so may have it.
   *
   * @param home - The place of the view whose query has the name, which is searched before the connection's path.
   */
  find(name: Name, home?: Place): Found | undefined {
    const candidates = this.#candidates(name.slice(0, -1), home).map((place) => foundIn(place, name));
    return candidates.find(({ relation }) => relation) ?? candidates.find(({ database }) => !database.isListed);
  }

  macrosCalled(name: string): Macro[] {
    return [this.temporary, ...this.catalog.databases.values()].flatMap(
      ({ contents }) => contents.macros.get(name) ?? [],
    );
  }

  #candidates(qualifier: Name, home: Place | undefined): Place[] {
    const temporary = { database: this.temporary, schema: "main" };
    if (qualifier.length === 0) {
      const mains = [home ?? [], this.current].flat().map(({ database }) => ({ database, schema: "main" }));
      return [temporary, home ?? [], this.path, mains].flat();
    }
    const schema = qualifier.join(".").toLowerCase();
    const inHome = home ? [{ database: home.database, schema }] : [];
    const known = [{ database: this.temporary, schema }, ...inHome].filter(({ database }) =>
      database.contents.schemas.has(schema),
    );
    const places = this.placesOf(qualifier);
    // After `USE shop.sales`, `shop.stock` may still be in the schema `main`.
    const mains = places
      .filter(({ schema: each }) => each !== schema)
      .map(({ database }) => ({ database, schema: "main" }));
    return [...known, ...places, ...(qualifier.length === 1 ? mains : [])];
  }

  #defaultSchemaOf(database: Database): string {
    return this.path.find((place) => place.database === database)?.schema ?? "main";
  }
}

function foundIn({ database, schema }: Place, name: Name): Found {
  const table = (name.at(-1) ?? "").toLowerCase();
  return { database, schema, table, relation: database.contents.relations.get(keyOf(schema, table)) };
}
