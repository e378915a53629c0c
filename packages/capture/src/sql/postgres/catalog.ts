import { AnswerCache } from "./through/cache.js";
import { Sights } from "./through/sights.js";
import { Survey } from "./through/survey.js";

/** How long what the server said is trusted, where another program may have changed it. */
const FRESH_MS = 60_000;
const MAX_FACTS = 10_000;
const MAX_DATABASES = 100;

/** A table, or without `name` a schema, that the job has made or dropped. A table's `schema` may be learnt later. */
export interface Change {
  schema: string | undefined;
  readonly name?: string;
  readonly exists: boolean;
}

/** What a connection starts with, and goes back to with `RESET`. */
export interface Defaults {
  readonly path: readonly string[] | undefined;
  readonly role: string;
}

/** What the server said, and when it was asked, by `performance.now()`. */
export interface Answer<T> {
  readonly value: T;
  readonly askedAt: number;
}

export function isFresh(answer: Answer<unknown> | undefined): boolean {
  return answer !== undefined && performance.now() - answer.askedAt < FRESH_MS;
}

/** What all connections of this thread to one database know of it. */
export class Database {
  static readonly #all = new Map<string, Database>();
  readonly answers = new AnswerCache();
  readonly sights = new Sights(this.answers);
  readonly survey = new Survey();
  /** By the settings that a connection starts with. */
  readonly defaults = new Map<string, Answer<Defaults>>();
  /** Whether a role can use a schema. It cannot use one that does not exist. */
  readonly #usable = new Map<string, Answer<boolean>>();
  /** The schemas that have a table of each name. Undefined once the job has moved one in a schema that is not known. */
  readonly #tables = new Map<string, Answer<ReadonlySet<string>> | undefined>();
  /** The look-ups that are under way, each with what the job has committed since it was sent. */
  readonly lookups = new Map<Promise<unknown>, Change[]>();
  /** Whether the database was small enough to list, when that was last tried. A name that the list lacked was nowhere. */
  listing: Answer<boolean> | undefined;
  /** Grows with all that is learnt. */
  version = 0;

  static at(address: string): Database {
    const database = Database.#all.get(address) ?? new Database();
    if (Database.#all.size > MAX_DATABASES) Database.#all.clear();
    Database.#all.set(address, database);
    return database;
  }

  isUsable(role: string, schema: string): Answer<boolean> | undefined {
    return this.#usable.get(`${role}\0${schema}`);
  }

  schemasWith(table: string): Answer<ReadonlySet<string>> | undefined {
    if (this.#tables.has(table) || !this.listing?.value) return this.#tables.get(table);
    return { value: new Set(), askedAt: this.listing.askedAt };
  }

  learnSchema(role: string, schema: string, answer: Answer<boolean>): void {
    this.#usable.set(`${role}\0${schema}`, answer);
  }

  learnTable(name: string, answer: Answer<ReadonlySet<string>> | undefined): void {
    this.#tables.set(name, answer);
  }

  forgetTables(): void {
    this.#tables.clear();
    this.listing = undefined;
  }

  /** Call it before learning more. */
  makeRoom(): void {
    this.version++;
    if (this.#tables.size > MAX_FACTS) this.forgetTables();
    if (this.#usable.size > MAX_FACTS) this.#usable.clear();
    if (this.defaults.size > MAX_FACTS) this.defaults.clear();
  }

  commit(change: Change): void {
    this.makeRoom();
    this.apply(change);
    for (const changes of this.lookups.values()) changes.push(change);
  }

  apply({ schema, name, exists }: Change): void {
    if (name === undefined) {
      this.#usable.clear();
      if (!exists) this.forgetTables();
      return;
    }
    const known = this.schemasWith(name);
    if (!known || schema === undefined) {
      this.learnTable(name, undefined);
      return;
    }
    const value = new Set(known.value);
    if (exists) value.add(schema);
    else value.delete(schema);
    this.learnTable(name, { value, askedAt: known.askedAt });
  }
}
