import type { SqlLink } from "../../kit/sql-session.js";
import { Catalog } from "../definitions/catalog.js";
import type { Table } from "../tables.js";
import { seesTriggersBy } from "./grants.js";
import { answerIn, questionAbout } from "./lookup.js";

type Link = NonNullable<SqlLink["server"]>;

/** So that what another program changes counts within a minute. */
const FRESH_MS = 50_000;
/** A server that cannot tell of all its databases in the first is asked only about those that the job uses. */
const SECONDS_FOR_ALL = 1;
const SECONDS_FOR_SOME = 3;
const MAX_DATABASES = 20;
const MAX_SERVERS = 100;
const MAX_MISSING = 1000;

const servers = new Map<string, Server>();

/** What all connections of this thread know of one server, under one user. */
export class Server {
  catalog = new Catalog(false);
  lowersNames = false;
  seesTriggersOn: (table: Table) => boolean = () => true;
  /** Whether the job has changed a definition in a way that only the server can tell. */
  isOutdated = false;
  /** The databases that the catalog is about. */
  #covered: "all" | ReadonlySet<string> = new Set();
  /** The databases that the job has used last, and whether they have been asked about. */
  readonly #used = new Map<string, boolean>();
  /** The names that the catalog lacked, and that have been asked about since. */
  readonly #missing = new Set<string>();
  #isTooLarge = false;
  #askedAt = -Infinity;
  /** For each look-up that is under way, the job's changes since it began, which its answer may lack. */
  readonly #lookups = new Set<((catalog: Catalog) => void)[]>();

  static at(key: string): Server {
    const server = servers.get(key) ?? new Server();
    if (servers.size >= MAX_SERVERS) servers.clear();
    servers.set(key, server);
    return server;
  }

  /** Whether it is time to ask. Each connection does so until there is an answer, since none waits for another. */
  get isStale(): boolean {
    return performance.now() - this.#askedAt > FRESH_MS && (this.#lookups.size === 0 || this.#askedAt === -Infinity);
  }

  covers(database: string): boolean {
    return this.#covered === "all" || this.#covered.has(database);
  }

  /** Notes a database that the job uses, and says whether it is still to be asked about. */
  uses(database: string): boolean {
    const wasAsked = this.#used.get(database) ?? false;
    this.#used.delete(database);
    this.#used.set(database, wasAsked);
    for (const oldest of this.#used.keys()) if (this.#used.size > MAX_DATABASES) this.#used.delete(oldest);
    return !wasAsked && !this.covers(database);
  }

  /** Says, once for each name, that it is worth asking whether another program has made it. */
  misses(place: Table): boolean {
    const key = this.catalog.keyOf(place);
    if (this.#missing.has(key) || this.#missing.size >= MAX_MISSING) return false;
    this.#missing.add(key);
    return true;
  }

  change(apply: (catalog: Catalog) => void): void {
    apply(this.catalog);
    for (const changes of this.#lookups) changes.push(apply);
  }

  async ask(link: Link): Promise<void> {
    if (this.isStale) this.#missing.clear();
    this.isOutdated = false;
    const changes: ((catalog: Catalog) => void)[] = [];
    const askedAt = performance.now();
    const databases = [...this.#used.keys()];
    for (const database of databases) this.#used.set(database, true);
    this.#lookups.add(changes);
    try {
      const whole = this.#isTooLarge ? undefined : answerIn(await link.ask(questionAbout(undefined, SECONDS_FOR_ALL)));
      const answer = whole ?? answerIn(await link.ask(questionAbout(databases, SECONDS_FOR_SOME)));
      const grants = answer?.hidesTriggers ? await link.ask("SHOW GRANTS") : [];
      // A connection that was lost says nothing about the server.
      if (!answer && !link.isIdle()) return;
      this.#askedAt = askedAt;
      if (!answer) return;
      this.#isTooLarge = !whole;
      this.#covered = whole ? "all" : new Set(databases);
      this.lowersNames = answer.lowersNames;
      this.seesTriggersOn = answer.hidesTriggers ? seesTriggersBy(grants) : () => true;
      this.catalog = answer.catalog;
      for (const apply of changes) apply(this.catalog);
      if (changes.length > 0) this.isOutdated = true;
    } finally {
      this.#lookups.delete(changes);
    }
  }
}
