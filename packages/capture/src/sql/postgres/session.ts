// Says which tables the calls on one connection touch. That takes the connection's state, and what the server has said
// of its schemas. An example, where `orders` is in both `shop` and `public`:
//
//   SELECT * FROM orders           public.orders   by the connection's default path, and the catalog
//   BEGIN; SET search_path = shop                  noted in the state, until the transaction ends
//   CREATE TEMP TABLE t AS …                       noted too: `t` now hides any other table of that name
//   INSERT INTO orders TABLE t     shop.orders     `t` is temporary, and so no dataset
//   ROLLBACK                                       the path and `t` are undone, as on the server
//
// state.ts has what the connection has set and made, catalog.ts what the server said, and placement.ts joins the two.
import {
  isPostgresParserLoaded,
  loadPostgresParser,
  PreparedStatements,
  type Statement,
  statementsOf,
} from "@lineage/sql/internal";
import type { SqlCall } from "../../kit/sql-session.js";
import { addUnreadable, nothingTouched, type Touched } from "../tables.js";
import { Answers } from "./answers.js";
import { type Database, FRESH_MS } from "./catalog.js";
import type { View } from "./placement.js";
import { type Defaults, lookupOfNames, mayLookUp, PATIENCE_MS, type SideConnection } from "./lookup.js";
import { addTouched, findSchemas, lastPart, noteChanges, type Moves, type Schemas } from "./resolve.js";
import { applyEffect } from "./settings.js";
import { SessionState } from "./state.js";

/** A call, with the time at which it was sent. */
export type Call = SqlCall & { readonly sentAt: number };

/** How one connection of the job's reaches its database. */
export interface Link {
  readonly database: Database;
  /** Asked for once, as the first call ends. The promise must not reject. */
  readonly defaults: (timeoutMs: number) => Defaults | Promise<Defaults>;
  /** Missing where no second connection can be made to the same server. */
  readonly side: SideConnection | undefined;
}

/** One statement of a call, on its way to being followed. */
interface CallStatement {
  readonly statement: Statement;
  readonly parameters: readonly unknown[];
  /** Whether its tables are recorded. Of a failed call, only those before a COMMIT are. */
  counts: boolean;
  hasAsked?: boolean;
}

const commits = ({ statement }: CallStatement) => statement.effects.some(({ kind }) => kind === "commit");

function movesOf(statements: readonly CallStatement[], sentAt: number): Moves {
  const names = new Set<string>();
  for (const { statement } of statements) {
    for (const effect of statement.effects) {
      if (effect.kind === "create" || effect.kind === "drop") names.add(lastPart(effect.table));
      if (effect.kind === "rename") names.add(lastPart(effect.from)).add(lastPart(effect.to));
    }
  }
  return { names, sentAt };
}

/** Half of the time that the call has left, so that holding its result never makes it time out. */
function patienceFor({ sentAt, timeoutMs }: Call): number {
  return timeoutMs ? Math.min(PATIENCE_MS, (sentAt + timeoutMs - performance.now()) / 2) : PATIENCE_MS;
}

/** Waits for `work` to end in any way, but no longer than `ms`. */
export function within(work: Promise<unknown>, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.max(0, ms));
    const done = () => {
      clearTimeout(timer);
      resolve();
    };
    work.then(done, done);
  });
}

/** Follows the calls on one PostgreSQL connection, to say which tables each touched. */
export class PostgresSession {
  readonly #state: SessionState;
  readonly #prepared = new PreparedStatements();
  readonly #answers: Answers;
  #defaults: Defaults | undefined;
  #path: { of: unknown; role: string; schemas: readonly string[] } | undefined;

  constructor(private readonly link: Link) {
    this.#state = new SessionState(link.database);
    this.#answers = new Answers(this.#state, link.database);
  }

  /** Give it every call, in order, and each only once the one before has its answer. Mostly, the answer is at once. */
  follow(call: Call): Touched | Promise<Touched> {
    if (!isPostgresParserLoaded()) return loadPostgresParser().then(() => this.follow(call));
    const parsed = call.texts.map(({ text }) => statementsOf(text, "postgres"));
    const only = parsed.length === 1 && !call.failure ? parsed[0] : undefined;
    const known = only && this.#answers.get(only, call.sentAt);
    if (known) return known;
    const touched = this.#followAnew(call, parsed);
    if (only && !(touched instanceof Promise)) this.#answers.keep(only, call.sentAt, touched);
    return touched;
  }

  #followAnew(call: Call, parsed: readonly (readonly Statement[])[]): Touched | Promise<Touched> {
    const touched = nothingTouched();
    const statements = call.texts.flatMap(({ parameters = [] }, at): CallStatement[] => {
      return (parsed[at] ?? []).map((statement) => ({ statement, parameters, counts: true }));
    });
    if (call.failure) cutToCompleted(statements, call.failure.completed, touched);
    const moves = movesOf(statements, call.sentAt);

    const goOn = (from: number): Touched | Promise<Touched> => {
      for (let at = from, each = statements[at]; each; each = statements[++at]) {
        const wait = this.#take(each, call, moves, touched);
        if (wait) return wait.then(() => goOn(at));
      }
      this.#state.end(call.failure ? "failed" : "succeeded");
      return touched;
    };
    return goOn(0);
  }

  /** A call that was followed as it began to give rows, as a cursor is, has failed since. */
  failedLater(): void {
    this.#state.end("failed");
  }

  /** Follows one statement, or gives what to wait for before trying again. */
  #take(each: CallStatement, call: Call, moves: Moves, touched: Touched): Promise<unknown> | undefined {
    const statement = this.#prepared.resolve(each.statement);
    if (!this.#defaults) {
      const defaults = this.link.defaults(patienceFor(call));
      if (defaults instanceof Promise) return defaults.then((value) => (this.#defaults = value));
      this.#defaults = defaults;
    }

    const view = this.#view(!each.hasAsked);
    let schemas = findSchemas(view, statement, moves);
    const missing = missingFrom(schemas);
    if (missing) {
      const wait = this.#ask(view, missing, each, patienceFor(call));
      if (wait) return wait;
      schemas = findSchemas(this.#view(false), statement, moves);
    }

    if (each.counts) addTouched(touched, view, statement, schemas);
    if (statement.unclear) this.link.database.doubt();
    this.#prepared.note(each.statement);
    for (const effect of statement.effects) {
      noteChanges(view, effect, schemas);
      applyEffect(this.#state, effect, each.parameters);
    }
    return undefined;
  }

  #view(canAsk: boolean): View {
    const { settings } = this.#state;
    const role = settings.role ?? settings.user ?? this.#defaults?.role ?? "";
    const given = settings.path === "unknown" ? undefined : (settings.path ?? this.#defaults?.path);
    if (given && (this.#path?.of !== given || this.#path.role !== role)) {
      const schemas = new Set(given.map((schema) => (schema === "$user" ? role : schema)));
      this.#path = { of: given, role, schemas: [...schemas] };
    }
    const catalog = this.link.database.catalogOf(role);
    return { state: this.#state, catalog, role, path: given && this.#path?.schemas, canAsk };
  }

  /** Starts a look-up on a side connection, or joins the one under way. Gives nothing if the server cannot be asked. */
  #ask(
    { catalog, role, path = [] }: View,
    tables: string[],
    each: CallStatement,
    ms: number,
  ): Promise<unknown> | undefined {
    const { database, side } = this.link;
    const failedLately = performance.now() - catalog.failedAt < FRESH_MS;
    if (!side || !mayLookUp("side-connection") || failedLately || ms < 1) return undefined;
    if (!catalog.asking) {
      each.hasAsked = true;
      const lookup = lookupOfNames(database, role, { schemas: path, tables });
      catalog.asking = side(lookup.sql, PATIENCE_MS)
        .then((rows) => lookup.learn(rows))
        .catch(() => (catalog.failedAt = performance.now()))
        .finally(() => (catalog.asking = undefined));
    }
    return within(catalog.asking, ms);
  }
}

/** The names that the server must be asked about, if there are any. */
function missingFrom(schemas: Schemas): string[] | undefined {
  let missing: string[] | undefined;
  for (const [table, schema] of schemas) {
    if (typeof schema !== "string" && schema.why === "ask") (missing ??= []).push(lastPart(table));
  }
  return missing;
}

/** Leaves the statements of a failed call that did run. What they did stands only up to their last COMMIT. */
function cutToCompleted(statements: CallStatement[], completed: number | undefined, touched: Touched): void {
  if (completed === undefined && statements.slice(0, -1).some(commits)) {
    addUnreadable(touched, "a text of several statements failed, and may have committed some");
  }
  const [failing] = statements.splice(completed ?? 0);
  const lastCommit = statements.findLastIndex(commits);
  for (const each of statements.slice(lastCommit + 1)) each.counts = false;
  // A COMMIT that fails, on a deferred constraint for example, ends its transaction all the same.
  if (failing && commits(failing)) {
    statements.push({
      statement: { reads: [], writes: [], effects: [{ kind: "rollback" }] },
      parameters: [],
      counts: false,
    });
  }
}
