import { Readable, Writable } from "node:stream";
import type { InStep, SqlCall } from "../../index.js";
import type { Connection } from "./connection.js";
import type { EndingQuery, Endings, Query } from "./types.js";

/** What differs between the major versions. */
export interface Version {
  readonly endings: Endings;
  /** Calls `sending` right before a connection writes the query. It gives false for a query that is not the job's. */
  watch(query: Query, sending: (connection: Connection) => void): boolean;
}

type Callback = (...args: unknown[]) => unknown;

interface Result {
  readonly command?: string | null;
  readonly count?: number | null;
}

const ignore = () => undefined;

function textOf(query: Query): SqlCall["texts"][number] {
  return { text: query.string ?? query.text ?? "", parameters: query.parameters ?? [] };
}

/** A text of several statements, or a batch, gives a plain array of results. */
function countsIn(result: unknown): (number | undefined)[] {
  const results = Array.isArray(result) && !("command" in result) ? (result as Result[]) : [result as Result];
  return results.map(({ count }) => count ?? undefined);
}

/** Stands between one query and the job, and records it before the job has its rows, its stream or its result. */
export class QueryWatch {
  readonly #sentAt = performance.now();
  #connection: Connection | undefined;
  #isRecorded = false;
  #tellFailure: Callback | undefined;

  constructor(
    private readonly query: EndingQuery,
    private readonly inStep: InStep,
  ) {}

  start(version: Version): void {
    const { query } = this;
    if (!version.watch(query, (connection) => this.#sending(connection))) return;
    const { succeed, fail } = version.endings;
    const { forEachFn, cursorFn } = query;
    if (cursorFn) this.#tellFailure = query[fail].bind(query);
    this.#intercept(succeed, (tell, result) => this.#succeed(result, tell));
    this.#intercept(fail, (tell, error) => this.#fail(error, () => tell(error)));
    // The driver calls these in the step that opened the connection.
    if (forEachFn) query.forEachFn = (...args) => this.inStep(() => forEachFn.apply(query, args));
    if (cursorFn) this.#intercept("cursorFn", (give, rows) => this.#giveRows(() => this.inStep(() => give(rows))));
  }

  /** Replaces a callback of the query's. A cursor that is read with `for await` sets new ones for each batch of rows. */
  #intercept(key: Endings[keyof Endings] | "cursorFn", handle: (original: Callback, value: unknown) => unknown): void {
    const { query } = this;
    const wrap = (original: Callback) => (value: unknown) => handle(original.bind(query), value);
    let wrapped = wrap(query[key] as Callback);
    if (!query.cursorFn) query[key] = wrapped;
    else Object.defineProperty(query, key, { get: () => wrapped, set: (next: Callback) => (wrapped = wrap(next)) });
  }

  #sending(connection: Connection): void {
    const { query } = this;
    this.#connection = connection;
    // The look-up would be pipelined, which the job has switched off.
    const mayAskFirst = connection.options.max_pipeline > 1 && !query.onlyDescribe;
    if (mayAskFirst) connection.session.sending(textOf(query.parts?.[0] ?? query).text, Boolean(query.cursorFn));
  }

  #succeed(result: unknown, succeed: Callback): void {
    if (result instanceof Readable || result instanceof Writable) {
      this.#stream(result, succeed);
      return;
    }
    // Version 3 gives a description before it has finished with the server, and then ends the query once more.
    if (this.query.onlyDescribe && !Array.isArray(result)) {
      succeed(result);
      return;
    }
    this.#connection?.ended?.(this.query, true);
    const { inTransaction } = this.#connection ?? {};
    // A cursor's result counts only its last rows. Version 3 joins the results of statements that give no rows.
    const isJoined = this.query.options.simple && this.query.string?.trimEnd().slice(0, -1).includes(";");
    const rows = this.query.cursorFn || isJoined ? undefined : countsIn(result);
    this.#end({ rows, inTransaction }, () => succeed(result));
  }

  #fail(error: unknown, tell: () => void): void {
    const connection = this.#connection;
    const { name, code } = error as { name?: unknown; code?: unknown };
    // Version 3 gives this error while the server is still answering, and then ends the query once more.
    if (code !== "UNSAFE_TRANSACTION") connection?.ended?.(this.query, name === "PostgresError");
    if (name === "PostgresError") {
      this.#end({ failure: { completed: undefined }, inTransaction: connection?.inTransaction }, tell);
    } else if (connection) {
      // An error of the driver's own leaves the server's transaction as it was, unless the connection is lost.
      if (code === "CONNECTION_CLOSED" || code === "CONNECTION_DESTROYED") connection.session.closed();
      connection.session.inTurn(tell);
    } else {
      tell();
    }
  }

  #stream(stream: Readable | Writable, succeed: Callback): void {
    // While the stream of a COPY is held back, the job cannot listen for its errors. It finds it destroyed instead.
    stream.on("error", ignore);
    const handOver = () => {
      succeed(stream);
      setImmediate(() => stream.off("error", ignore));
    };
    if (stream instanceof Readable) {
      this.#end({}, handOver);
    } else {
      // Only version 4 tells a COPY FROM's count, and it does not end the query again.
      stream.prependOnceListener("finish", () => this.#end({ rows: countsIn(stream) }, ignore));
      // An empty text has the parser loaded by then.
      this.#connection?.session.ran({ texts: [{ text: "" }] }, handOver);
    }
    stream.once("close", () => setImmediate(() => this.#connection?.session.ran({ texts: [] })));
  }

  /** A cursor has read its tables once it gives rows. The driver waits for a promise from the job's function. */
  #giveRows(give: () => unknown): unknown {
    const session = this.#connection?.session;
    if (!this.#isRecorded) this.#end({}, ignore);
    if (!session?.isWaiting) return give();
    const given = new Promise<() => unknown>((resolve) => {
      session.inTurn(() => {
        try {
          const next = give();
          resolve(() => next);
        } catch (error) {
          // After the last rows, the driver does not look at what the function returns.
          this.#tellFailure?.(error);
          resolve(() => {
            throw error;
          });
        }
      });
    }).then((outcome) => outcome());
    given.catch(ignore);
    return given;
  }

  /** Records the query in its turn on the connection, and then calls `tell`. */
  #end(ending: Pick<SqlCall, "failure" | "rows" | "inTransaction">, tell: () => void): void {
    const { query } = this;
    const session = this.#connection?.session;
    if (!session) {
      tell();
      return;
    }
    const isRun = !this.#isRecorded && !query.onlyDescribe;
    const texts = isRun ? (query.parts?.map(textOf) ?? [textOf(query)]) : [];
    this.#isRecorded = true;
    const { failure, rows, inTransaction } = ending;
    this.inStep(() => session.ran({ texts, sentAt: this.#sentAt, failure, rows, inTransaction }, tell));
  }
}
