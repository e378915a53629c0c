import type { DriverTools, SqlLink, SqlSession } from "../../index.js";

/** SQL that is ready to run on a connection. */
export interface Prepared {
  connection: SqlSession | undefined;
  sql: string;
}

/** How one library differs from the others. All have `exec` and `prepare`, and statements that run in the same ways. */
export interface Library {
  /** Gives undefined, having reported why, for a database that cannot be followed. */
  connectionOf(database: object): SqlSession | undefined;
  /** The methods that run a statement at once. `iterate` runs it later. */
  runs: readonly string[];
  /** What a statement is, where `prepare` was not seen to make it. */
  describe?(statement: object): Prepared;
}

const PREPARED_EARLIER = "sqlite: a statement was prepared before capture started, so its tables are missing.";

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

/** Observes the methods that run SQL. `find` gives the SQL of a call, and the values that are bound to it. */
export function observeRuns(
  tools: DriverTools,
  prototype: object,
  runs: readonly string[],
  find: (self: object, args: readonly unknown[]) => [Prepared | undefined, readonly unknown[]],
): void {
  function record(self: unknown, args: readonly unknown[]): void {
    const [prepared, parameters] = find(self as object, args);
    if (prepared) prepared.connection?.ran({ texts: [{ text: prepared.sql, parameters }] });
    else tools.problem("loaded-before-capture", PREPARED_EARLIER);
  }

  for (const method of runs)
    tools.observe(
      prototype,
      method,
      ({ self, args }) =>
        () =>
          record(self, args),
    );
  tools.observe(prototype, "iterate", ({ self, args }) => (iterator) => {
    onFirstRow(
      iterator as Iterator<unknown>,
      tools.bind(() => record(self, args)),
    );
  });
}

/** Records what is run through a library's class of databases, and through the statements that those prepare. */
export function observeDatabases(tools: DriverTools, prototype: object, library: Library): void {
  const statements = new WeakMap<object, Prepared>();
  let statementPrototype: object | undefined;

  tools.observe(prototype, "exec", ({ self, args: [sql] }) => () => {
    library.connectionOf(self as object)?.ran({ texts: [{ text: String(sql) }] });
  });

  tools.observe(prototype, "prepare", ({ self, args: [sql] }) => (result) => {
    const statement = result as object;
    statements.set(statement, { connection: library.connectionOf(self as object), sql: String(sql) });
    // Not every library exports the class of its statements, so it is patched when the first one turns up.
    if (Object.getPrototypeOf(statement) === statementPrototype) return;
    statementPrototype = Object.getPrototypeOf(statement) as object;
    observeRuns(tools, statementPrototype, library.runs, (each, args) => [
      statements.get(each) ?? library.describe?.(each),
      args,
    ]);
  });
}

/** Remembers what `create` gives for each database. */
export function perDatabase(create: (database: object) => SqlSession | undefined): Library["connectionOf"] {
  const connections = new WeakMap<object, SqlSession | undefined>();
  return (database) => {
    const connection = connections.get(database) ?? create(database);
    connections.set(database, connection);
    return connection;
  };
}

/** A database that was opened for reading alone. */
export type ReadOnlyDatabase = ReturnType<NonNullable<SqlLink["openReadOnly"]>>;
