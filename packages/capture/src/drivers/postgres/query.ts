import { Readable, Writable } from "node:stream";
import type { InStep, SqlCall, SqlSession } from "../../index.js";
import type { EndingQuery, Endings, Query } from "./types.js";

const SUCCEEDED = {};
const ignore = () => undefined;

function textOf(query: Query): SqlCall["texts"][number] {
  return { text: query.string ?? query.text ?? "", parameters: query.parameters ?? [] };
}

/** Stands between one query and the job, and records it before the job has its rows, its stream or its result. */
export class QueryWatch {
  readonly #sentAt = performance.now();
  #isRecorded = false;

  /** @param sessionOf - Gives nothing for a query that was never sent. It must not throw. */
  constructor(
    private readonly query: EndingQuery,
    private readonly inStep: InStep,
    private readonly sessionOf: (query: Query) => SqlSession | undefined,
  ) {}

  start(endings: Endings): void {
    const { query } = this;
    const succeed = query[endings.succeed].bind(query);
    const fail = query[endings.fail].bind(query);
    query[endings.succeed] = (result) => this.#succeed(result, succeed);
    query[endings.fail] = (error) => {
      // An error of the driver's own leaves the server's transaction as it was.
      const isServers = error instanceof Error && error.name === "PostgresError";
      this.#end(isServers ? { failure: { completed: undefined } } : undefined, () => fail(error));
    };

    // The driver calls these in the step that opened the connection.
    const { cursorFn, forEachFn } = query;
    if (forEachFn) query.forEachFn = (...args) => this.inStep(() => forEachFn.apply(query, args));
    if (cursorFn)
      query.cursorFn = (...args) => this.#giveRows(() => this.inStep(() => cursorFn.apply(query, args)), fail);
  }

  #succeed(result: unknown, succeed: (result: unknown) => void): void {
    if (!(result instanceof Readable || result instanceof Writable)) {
      this.#end(SUCCEEDED, () => succeed(result));
      return;
    }
    // While the stream of a COPY is held back, the job cannot listen for its errors. It finds it destroyed instead.
    result.on("error", ignore);
    const handOver = () => {
      succeed(result);
      setImmediate(() => result.off("error", ignore));
    };
    if (result instanceof Readable) this.#end(SUCCEEDED, handOver);
    else this.#end({ recordWhen: (record) => result.prependOnceListener("finish", record) }, handOver);
  }

  /** A cursor has read its tables once it gives rows. The driver waits for a promise from the job's function. */
  #giveRows(give: () => unknown, fail: (error: unknown) => void): unknown {
    const session = this.sessionOf(this.query);
    if (!session || (this.#isRecorded && !session.isWaiting)) return give();
    this.#end(SUCCEEDED, ignore);
    if (!session.isWaiting) return give();
    const given = new Promise<() => unknown>((resolve) => {
      session.inTurn(() => {
        try {
          const next = give();
          resolve(() => next);
        } catch (error) {
          // After the last rows, the driver does not look at what the function returns.
          fail(error);
          resolve(() => {
            throw error;
          });
        }
      });
    }).then((outcome) => outcome());
    given.catch(ignore);
    return given;
  }

  /** Records the query in its turn on the connection, and then calls `tell`. One with no `ending` never ran. */
  #end(ending: Pick<SqlCall, "failure" | "recordWhen"> | undefined, tell: () => void): void {
    const session = this.sessionOf(this.query);
    if (!session) {
      tell();
      return;
    }
    const wasRecorded = this.#isRecorded;
    this.#isRecorded = true;
    if (wasRecorded || !ending) {
      if (ending?.failure) session.failedLater();
      session.inTurn(tell);
      return;
    }
    const texts = this.query.parts?.map(textOf) ?? [textOf(this.query)];
    this.inStep(() => session.ran({ texts, sentAt: this.#sentAt, ...ending }, tell));
  }
}
