import type { SqlLink } from "../../kit/sql-session.js";
import { type Change, type Database, type Defaults, isFresh } from "./catalog.js";
import { aboutAllTables, aboutDefaults, aboutSchemas, aboutTables, lookUp, type Question } from "./lookup.js";
import { parseSearchPath, searchPathInOptions } from "./search-path.js";
import type { SessionState } from "./state.js";
import type { Insight } from "./through/insight.js";
import type { Connection, Use } from "./use.js";

/** How long a connection goes without a question that has failed on it. */
const PAUSE_MS = 10_000;

/** Decides what one connection must ask about its statements, and asks it. */
export class Asker implements Connection {
  readonly committed: Change[] = [];
  readonly #server: SqlLink["server"];
  /** Connections that start with the same settings share their defaults. */
  readonly #key: string;
  readonly #stated: Defaults;
  #learnt: Defaults | undefined;
  #pausedUntil = 0;
  #definitionsPausedUntil = 0;
  /** The look-up that is under way on this connection. */
  lookup: Promise<unknown> | undefined;

  constructor(
    readonly database: Database,
    private readonly state: SessionState,
    { startup: { user, search_path, options } = {}, server }: SqlLink,
    readonly insight: Insight,
  ) {
    const path = typeof search_path === "string" ? parseSearchPath(search_path) : searchPathInOptions(options);
    this.#stated = { path, role: typeof user === "string" ? user : "" };
    this.#key = JSON.stringify([user, search_path, options]);
    this.#server = insight.canAsk ? server : undefined;
  }

  get knowsDefaults(): boolean {
    if (this.#learnt) return true;
    const shared = this.database.defaults.get(this.#key);
    if (isFresh(shared)) this.#learnt = shared?.value;
    return this.#learnt !== undefined;
  }

  get defaults(): Defaults {
    return (this.knowsDefaults ? this.#learnt : undefined) ?? this.#stated;
  }

  get canAskNow(): boolean {
    return !this.lookup && !this.state.isInTransaction && this.#server?.isIdle() === true;
  }

  /** Whether a look-up could tell more of a statement. */
  lacks(use: Use): boolean {
    if (!this.#server || performance.now() < this.#pausedUntil) return false;
    if (this.#lacksDefinitions(use)) return true;
    // Code finds its own names on the caller's path.
    const usesPath = use.unqualified.length > 0 || use.statement.block !== undefined;
    if (!usesPath || use.snapshot.settings.path === "unknown") return false;
    return this.lacksPath(use) || use.unknownTables.length > 0;
  }

  lacksPath(use: Use): boolean {
    return !this.knowsDefaults || this.#unknownSchemas(use).length > 0;
  }

  /** Starts a look-up. Call it only if `canAskNow`. */
  ask(uses: readonly Use[], listsTables = false): void {
    if (!this.#server || performance.now() < this.#pausedUntil) return;
    const placing = [...this.#aboutPaths(uses), ...(listsTables ? [aboutAllTables(this.database)] : [])];
    const tables = new Set(uses.flatMap((use) => use.unknownTables));
    if (tables.size > 0) placing.push(aboutTables(this.database, tables));
    const surveying = listsTables ? [this.database.survey.question()] : [];
    const defining = this.insight.questionsAbout(uses.filter((use) => this.#lacksDefinitions(use)));
    const questions = [...placing, ...surveying, ...defining];
    if (questions.length === 0) return;

    this.lookup = lookUp(this.#server, this.database, questions)
      .then((answered) => {
        if (answered < placing.length) this.#pausedUntil = performance.now() + PAUSE_MS;
        if (answered < questions.length) this.#definitionsPausedUntil = performance.now() + PAUSE_MS;
      })
      .finally(() => (this.lookup = undefined));
  }

  #lacksDefinitions(use: Use): boolean {
    return performance.now() >= this.#definitionsPausedUntil && this.insight.lacks(use);
  }

  #unknownSchemas({ path = [], role }: Use): string[] {
    return path.filter((schema) => !isFresh(this.database.isUsable(role, schema)));
  }

  #aboutPaths(uses: readonly Use[]): Question[] {
    const schemasByRole = new Map<string, Set<string>>();
    for (const use of uses) {
      for (const schema of this.#unknownSchemas(use)) {
        schemasByRole.set(use.role, (schemasByRole.get(use.role) ?? new Set()).add(schema));
      }
    }
    const questions = Array.from(schemasByRole, ([role, schemas]) => aboutSchemas(this.database, role, schemas));
    if (this.knowsDefaults) return questions;
    const hasSet = Object.values(this.state.now.settings).some((value) => value !== undefined);
    return [aboutDefaults(this.database, this.#key, hasSet ? this.#stated.role : undefined), ...questions];
  }
}
