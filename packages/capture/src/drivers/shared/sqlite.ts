import { isPromise } from "node:util/types";
import type { DriverTools, SqlCall, SqlRow, SqlSession } from "../../index.js";

/** A database, of any of the libraries. */
export interface Database {
  prepare(sql: string): { all(): unknown[] };
}

/** What is kept of one of the job's databases. */
export interface Connection {
  readonly session: SqlSession;
  /** Undefined if it cannot be told now. */
  inTransaction(): boolean | undefined;
  /** How many of its calls are under way on other threads. */
  pending: number;
}

/** SQL that is ready to run on a connection. */
export interface Prepared {
  connection: Connection | undefined;
  sql: string;
}

/** How one library differs from the others. All have `exec` and `prepare`, and statements that run in the same ways. */
export interface Library {
  /** Gives undefined, having reported why, for a database that cannot be followed. */
  connectionOf(database: object): Connection | undefined;
  /** The methods that run a statement at once. `iterate` runs it later. */
  runs: readonly string[];
  /** Those of them that may leave it unfinished. */
  pauses?: readonly string[];
  /** What a statement is, where `prepare` was not seen to make it. */
  describe?(statement: object): Prepared;
}

const PREPARED_EARLIER = "sqlite: a statement was prepared before capture started, so its tables are missing.";

let lookups = 0;

/** Whether the SQL that runs now is our own. */
export function isLookingUp(): boolean {
  return lookups > 0;
}

function lookUp(database: Database, sql: string): SqlRow[] {
  lookups++;
  try {
    const rows = database.prepare(sql).all() as Record<string, string | number | bigint | null>[];
    return rows.map((row) => Object.values(row).map((value) => (value === null ? null : String(value))));
  } finally {
    lookups--;
  }
}

/** Starts to follow a database at a location. `database` must prepare and run at once. */
export function connect(
  tools: DriverTools,
  location: string,
  database: Database,
  read: () => boolean | undefined,
): Connection {
  function inTransaction(): boolean | undefined {
    try {
      return connection.pending > 0 ? undefined : read();
    } catch {
      // It is closed.
      return undefined;
    }
  }
  const sqlite = { inTransaction, query: (sql: string) => lookUp(database, sql) };
  const connection = { session: tools.sql("sqlite", { database: location }, { sqlite }), inTransaction, pending: 0 };
  return connection;
}

/** An iterator runs its statement when it is asked for the first row, and that may fail. */
function onFirstRow(iterator: Iterator<unknown>, succeed: () => void): void {
  const next = iterator.next.bind(iterator);
  let isFirst = true;
  const watched: typeof next = (...args) => {
    const row = next(...args);
    if (isFirst) succeed();
    isFirst = false;
    return row;
  };
  Object.defineProperty(iterator, "next", { value: watched, writable: true, configurable: true });
}

/** Gives the SQL of a call, and the values that are bound to it. */
type Find = (self: object, args: readonly unknown[]) => [Prepared | undefined, readonly unknown[]];
type Found = ReturnType<Find>;

const FAILURE = { completed: undefined };

/** Follows one method that runs SQL, to its success or its failure. */
function watch(tools: DriverTools, prototype: object, method: string, find: Find, isUnfinished: boolean): void {
  const begin = tools.guard((self: object, args: readonly unknown[]) => {
    const found = find(self, args);
    found[0]?.connection?.session.sending(found[0].sql);
    return found;
  });
  const end = tools.guard(([prepared, parameters]: Found, result: unknown, failure?: SqlCall["failure"]) => {
    if (!prepared && !failure) tools.problem("loaded-before-capture", PREPARED_EARLIER);
    if (!prepared?.connection) return;
    const { connection, sql: text } = prepared;
    const rows = method === "run" && !failure ? [Number((result as { changes: unknown }).changes)] : undefined;
    const inTransaction = connection.inTransaction();
    connection.session.ran({ texts: [{ text, parameters }], failure, rows, inTransaction, isUnfinished });
  });
  const succeed = tools.guard((found: Found, result: unknown) => {
    if (method !== "iterate") return end(found, result);
    onFirstRow(
      result as Iterator<unknown>,
      tools.bind(() => end(found, undefined)),
    );
  });

  function settle(found: Found, promise: Promise<unknown>): Promise<unknown> {
    const connection = found[0]?.connection ?? { pending: 0 };
    connection.pending++;
    return promise.then(
      (result) => {
        connection.pending--;
        succeed(found, result);
        return result;
      },
      (error: unknown) => {
        connection.pending--;
        end(found, undefined, FAILURE);
        throw error;
      },
    );
  }

  tools.wrap(prototype, method, (original) => {
    return function (...args) {
      const found = isLookingUp() ? undefined : begin(this as object, args);
      if (!found) return original.apply(this, args);
      let result: unknown;
      try {
        result = original.apply(this, args);
      } catch (error) {
        end(found, undefined, FAILURE);
        throw error;
      }
      if (isPromise(result)) return settle(found, result);
      succeed(found, result);
      return result;
    };
  });
}

/** Observes the methods of a statement that run it. */
export function observeRuns(
  tools: DriverTools,
  prototype: object,
  library: Pick<Library, "runs" | "pauses">,
  find: Find,
): void {
  for (const method of library.runs) watch(tools, prototype, method, find, library.pauses?.includes(method) ?? false);
  watch(tools, prototype, "iterate", find, true);
}

/** Records what is run through a library's class of databases, and through the statements that those prepare. */
export function observeDatabases(tools: DriverTools, prototype: object, library: Library): void {
  const statements = new WeakMap<object, Prepared>();
  let statementPrototype: object | undefined;

  const findText: Find = (self, [sql]) => [{ connection: library.connectionOf(self), sql: String(sql) }, []];
  watch(tools, prototype, "exec", findText, false);

  tools.observe(prototype, "prepare", ({ self, args: [sql] }) => (result) => {
    if (isLookingUp()) return;
    const statement = result as object;
    statements.set(statement, { connection: library.connectionOf(self as object), sql: String(sql) });
    // Not every library exports the class of its statements, so it is patched when the first one turns up.
    if (Object.getPrototypeOf(statement) === statementPrototype) return;
    statementPrototype = Object.getPrototypeOf(statement) as object;
    observeRuns(tools, statementPrototype, library, (each, args) => [
      statements.get(each) ?? library.describe?.(each),
      args,
    ]);
  });
}

/** Remembers what `create` gives for each database. */
export function perDatabase(create: (database: object) => Connection | undefined): Library["connectionOf"] {
  const connections = new WeakMap<object, Connection | undefined>();
  return (database) => {
    const connection = connections.get(database) ?? create(database);
    connections.set(database, connection);
    return connection;
  };
}
