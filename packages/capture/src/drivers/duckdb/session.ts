// Follows the statements that have succeeded on one connection.
import type { DriverTools } from "../../index.js";
import { type Catalog, Database, nameOfDatabase } from "./catalog.js";
import type { Listing } from "./listing.js";
import { Recorder } from "./recorder.js";
import { relationsOf, SchemaChanges } from "./schema-changes.js";
import { Scope } from "./scope.js";
import { Cursor, type Name, splitAt, type Tokens } from "./tokens.js";
import { usesOf } from "./uses.js";
import { argumentsOf, type Bindings, type Value, valueOf } from "./values.js";

/** Statements that touch no data, and change nothing that is followed here. */
const HARMLESS = new Set("ANALYZE CHECKPOINT COMMENT DEALLOCATE FORCE INSTALL LOAD PRAGMA SHOW VACUUM".split(" "));

/** Whether what a statement does can be told only from a listing that is made after it. */
export function needsListing([verb, second, third]: Tokens): boolean {
  return verb?.key === "ATTACH" || verb?.key === "IMPORT" || (second?.key === "FROM" && third?.key === "DATABASE");
}

/** Takes a listing as the truth about one database. */
export function applyListing(database: Database, name: string, listing: Listing | undefined): void {
  const listed = listing?.get(name);
  if (typeof listed === "string") database.otherSystem = listed;
  else if (listed) database.contents = listed;
  database.isListed = typeof listed === "object";
}

export class Session {
  readonly #scope: Scope;
  readonly #changes: SchemaChanges;
  readonly #variables = new Map<string, Value>();
  /** The statements of SQL's own PREPARE, by name. */
  readonly #prepared = new Map<string, Tokens>();

  constructor(
    private readonly tools: DriverTools,
    readonly catalog: Catalog,
  ) {
    this.#scope = new Scope(catalog, new Database(tools));
    this.#changes = new SchemaChanges(this.#scope);
  }

  /** A recorder for one statement. */
  recorder(parameters: Bindings["parameters"] = new Map()): Recorder {
    return new Recorder(this.tools, this.#scope, { parameters, variables: this.#variables });
  }

  appendTo(name: Name): void {
    this.recorder().write(this.#scope.find(name));
  }

  follow(tokens: Tokens, parameters: Bindings["parameters"], listing?: Listing): void {
    const bindings = { parameters, variables: this.#variables };
    const recorder = this.recorder(parameters);
    const cursor = new Cursor(tokens);
    const verb = cursor.take()?.key ?? "";
    switch (verb) {
      case "CREATE":
        this.#changes.create(cursor, recorder);
        return;
      case "DROP":
        this.#changes.drop(cursor, recorder);
        return;
      case "ALTER":
        this.#changes.alter(cursor, recorder);
        return;
      case "BEGIN":
      case "START":
        this.#changes.begin();
        return;
      case "COMMIT":
      case "END":
      case "ROLLBACK":
      case "ABORT":
        this.#changes.end(verb === "COMMIT" || verb === "END");
        return;
      case "COPY":
        if (cursor.accept("FROM", "DATABASE")) {
          this.#copyDatabase(cursor, recorder, listing);
          return;
        }
        this.#copy(cursor, recorder, bindings);
        return;
      case "EXPORT":
        this.#export(cursor, recorder);
        return;
      case "IMPORT":
        recorder.paths(valueOf(tokens.slice(2), bindings), "read");
        this.#fill(this.#scope.current.database, recorder, listing);
        return;
      case "ATTACH":
        this.#attach(cursor, recorder, bindings, listing);
        return;
      case "DETACH":
        return void this.catalog.databases.delete(tokens.at(-1)?.text.toLowerCase() ?? "");
      case "USE":
        this.#use([cursor.name()], recorder);
        return;
      case "SET":
      case "RESET":
        this.#set(cursor, recorder, bindings);
        return;
      case "PREPARE": {
        const name = cursor.name().join().toLowerCase();
        cursor.until("AS");
        return void this.#prepared.set(name, cursor.until().slice(1));
      }
      case "EXECUTE": {
        const statement = this.#prepared.get(cursor.name().join().toLowerCase());
        if (!statement) {
          recorder.unreadable("the statement that it executes was not seen");
          return;
        }
        this.follow(
          statement,
          argumentsOf(cursor.group() ?? [], (index) => String(index + 1), bindings),
        );
        return;
      }
      case "EXPLAIN": {
        const options = cursor.key(1) === "" && cursor.peek(1)?.kind !== "word" ? undefined : cursor.group();
        const runs =
          cursor.accept("ANALYZE") || cursor.accept("ANALYSE") || options?.some(({ key }) => key === "ANALYZE");
        if (runs) this.follow(cursor.until(), parameters, listing);
        return;
      }
      case "CALL": {
        const call = { name: (cursor.name().at(-1) ?? "").toLowerCase(), args: cursor.group() ?? [] };
        recorder.uses({ ...usesOf([]), tableFunctions: [call] });
        return;
      }
      default: {
        const isAboutExtensions = verb === "UPDATE" && cursor.key() === "EXTENSIONS" && cursor.key(1) !== "SET";
        if (verb === "PRAGMA" && /^(?:IMPORT|COPY)_DATABASE$/.test(cursor.key()))
          recorder.unreadable("it is a PRAGMA that moves data");
        if (!HARMLESS.has(verb) && !isAboutExtensions) recorder.uses(usesOf(tokens));
      }
    }
  }

  /** `COPY t (a, b) FROM path`, `COPY t TO path` or `COPY (query) TO path`. */
  #copy(cursor: Cursor, recorder: Recorder, bindings: Bindings): void {
    const query = cursor.group();
    const table = query ? [] : cursor.name();
    cursor.until("FROM", "TO");
    const isLoad = cursor.take()?.key === "FROM";
    const isBare = cursor.peek()?.kind === "word";
    const path = isBare ? [barePath(cursor.name())] : valueOf([cursor.take() ?? []].flat(), bindings);
    recorder.paths(path, isLoad ? "read" : "change");

    if (query) recorder.uses(usesOf(query));
    else if (isLoad) recorder.write(this.#scope.find(table));
    else recorder.read(table);
  }

  /** `EXPORT DATABASE 'folder'` or `EXPORT DATABASE shop TO 'folder'`. */
  #export(cursor: Cursor, recorder: Recorder): void {
    cursor.accept("DATABASE");
    const isNamed = cursor.key(1) === "TO";
    const database = isNamed ? this.#databaseAt(cursor) : this.#scope.current.database;
    cursor.accept("TO");
    recorder.paths([cursor.take()?.text ?? ""], "change");
    this.#readAll(database, recorder);
  }

  #copyDatabase(cursor: Cursor, recorder: Recorder, listing: Listing | undefined): void {
    this.#readAll(this.#databaseAt(cursor), recorder);
    cursor.accept("TO");
    this.#fill(this.#databaseAt(cursor), recorder, listing);
  }

  #databaseAt(cursor: Cursor): Database | undefined {
    return this.catalog.databases.get(cursor.name().join(".").toLowerCase());
  }

  #readAll(database: Database | undefined, recorder: Recorder): void {
    if (!database?.isListed) recorder.unreadable("the tables of a whole database could not be listed");
    for (const found of database ? relationsOf(database) : []) {
      // Of a view, only the definition is copied.
      if (!found.relation?.query) recorder.readFound(found);
    }
  }

  /** Records the tables that a statement has added to a database. */
  #fill(database: Database | undefined, recorder: Recorder, listing: Listing | undefined): void {
    const [name = ""] = [...this.catalog.databases].find(([, each]) => each === database) ?? [];
    const keyed = ({ schema, table }: { schema: string; table: string }) => `${schema}\0${table}`;
    // A database that the same text has attached was listed with the new tables in it.
    const isListedAlready = database !== undefined && database.contents === listing?.get(name);
    const before = new Set(database && !isListedAlready ? relationsOf(database).map(keyed) : []);
    if (database) applyListing(database, name, listing);
    const added = database?.isListed ? relationsOf(database).filter((found) => !before.has(keyed(found))) : [];
    // Our listing does not see what a transaction has yet to commit.
    if (added.length === 0) recorder.unreadable("the tables of a whole database could not be listed");
    for (const found of added) recorder.write({ ...found, relation: undefined });
  }

  /** `ATTACH path AS name (TYPE sqlite)`. */
  #attach(cursor: Cursor, recorder: Recorder, bindings: Bindings, listing: Listing | undefined): void {
    cursor.accept("OR", "REPLACE");
    const keepsOld = cursor.accept("IF", "NOT", "EXISTS");
    cursor.accept("DATABASE");
    const written = cursor.until("AS");
    const hasOptions = written.length > 1 && written.at(-1)?.kind === "group" && written.at(-2)?.kind !== "word";
    const [path] = valueOf(hasOptions ? written.slice(0, -1) : written, bindings) ?? [];
    const name = cursor.accept("AS") ? cursor.name().join(".").toLowerCase() : nameOfDatabase(path);
    if (keepsOld && this.catalog.databases.has(name)) return;
    if (path === undefined) {
      recorder.paths(undefined, "read");
      return;
    }

    const database = new Database(this.tools, path);
    const options = splitAt((hasOptions ? written.at(-1)?.inside : cursor.group()) ?? [], ",");
    const type = options.find(([option]) => option?.key === "TYPE")?.[1]?.text.toLowerCase();
    if (type !== undefined && type !== "duckdb") database.otherSystem = type;
    if (!database.isListed) applyListing(database, name, listing);
    this.catalog.databases.set(name, database);
  }

  #use(names: readonly Name[], recorder: Recorder): void {
    const places = names.map((name) => {
      // `USE shop` leads to its schema `main`, whichever was in use.
      const database = name.length === 1 ? this.catalog.databases.get(name.join().toLowerCase()) : undefined;
      const [place] = this.#scope.placesOf(name);
      return place && place.database === database && place.schema !== name.join().toLowerCase()
        ? { database, schema: "main" }
        : place;
    });
    if (places.includes(undefined)) recorder.unreadable("the schema that it uses was not found");
    const found = places.filter((place) => place !== undefined);
    this.#scope.path = found.length ? found : [{ database: this.catalog.first, schema: "main" }];
  }

  /** Takes what follows SET or RESET. */
  #set(cursor: Cursor, recorder: Recorder, bindings: Bindings): void {
    const isVariable = cursor.accept("VARIABLE");
    if (["GLOBAL", "LOCAL", "SESSION"].includes(cursor.key())) cursor.take();
    const setting = (cursor.take()?.text ?? "").toLowerCase();
    if (!cursor.accept("=")) cursor.accept("TO");
    const expression = cursor.until();
    const value = valueOf(expression, bindings);

    if (isVariable) {
      recorder.uses(usesOf(expression));
      this.#variables.set(setting, value);
    } else if (setting === "schema" || setting === "search_path") {
      const text = value?.[0] ?? expression.map((token) => token.text).join("");
      const names = text.split(",").filter(Boolean);
      this.#use(
        names.map((name) => name.trim().replaceAll('"', "").split(".")),
        recorder,
      );
    } else if (setting === "file_search_path") {
      this.catalog.searchesForFiles = expression.length > 0 && value?.[0] !== "";
    }
  }
}

/** `COPY t TO out.csv` needs no quotes, and nor does standard output. */
function barePath(name: Name): string {
  const path = name.join(".");
  return /^std(?:in|out)$/i.test(path) ? `/dev/${path.toLowerCase()}` : path;
}
