import { Socket } from "node:net";
import { Readable } from "node:stream";
import type { DriverTools, InStep, SqlCall, SqlRow, SqlSession } from "../../index.js";
import { hiddenField } from "../shared/hidden-field.js";
import { Lookup } from "./lookup.js";
import { activeQueryOf, type Client, type ClientClass, type Query } from "./types.js";

const NO_TEXT = "Names may be missing: a class of query keeps its text to itself.";
const CALLS_NOBODY = new Set<unknown>(["parseComplete", "bindComplete", "rowDescription", "noData"]);

/** A query of the job's, from its call to its end. */
interface Sent {
  readonly inStep: InStep;
  readonly sentAt: number;
  readonly timeoutMs: number | undefined;
  /** The row count of each statement that the server has completed. */
  readonly rows: (number | undefined)[];
  isRecorded: boolean;
}

const sentQueries = hiddenField<Sent>();

/** The number at the end of a tag such as `INSERT 0 3`. */
function countIn(message: unknown): number | undefined {
  const { text = "" } = message as { text?: string };
  const count = Number(text.slice(text.lastIndexOf(" ") + 1) || NaN);
  return Number.isNaN(count) ? undefined : count;
}

/** pg connects a plain socket to its host. One that the job has connected, or whose `connect` it has replaced, goes anywhere. */
function goesToHost(stream: unknown): boolean {
  return stream instanceof Socket && !Object.hasOwn(stream, "connect") && stream.pending && !stream.connecting;
}

/** Stands between one client and its connection, and records each query before the client hears that it has ended. */
export class ClientWatch {
  readonly #session: SqlSession;
  readonly #emit: (...args: unknown[]) => boolean;
  /** The server's last word on it. */
  #inTransaction: boolean | undefined;
  #isBroken = false;
  /** How many of the job's queries the server has yet to finish. */
  #inFlight = 0;
  #isSubmitting = false;
  #lookup: Lookup | undefined;
  /** The job's query that waits for the look-up. */
  #unsent: { query: Query; send: () => unknown } | undefined;

  /** @param isNew - Whether the client has yet to connect. Otherwise it may have set its search path unseen. */
  constructor(
    private readonly tools: DriverTools,
    private readonly Client: ClientClass,
    private readonly client: Client,
    isNew: boolean,
    isStopped: () => boolean,
  ) {
    const { host, port, database, user = "", connection, connectionParameters } = client;
    const startup = isNew ? { user, options: connectionParameters.options } : undefined;
    const server = { isIdle: () => this.#isIdle() && !isStopped(), ask: (sql: string) => this.#ask(sql) };
    const link = {
      startup,
      server: client.replication ? undefined : server,
      hasOwnStream: isNew && !goesToHost(connection.stream),
    };
    this.#session = tools.sql("postgres", { host, port, database }, link);

    this.#emit = connection.emit.bind(connection) as (...args: unknown[]) => boolean;
    const emit = (...args: unknown[]) => {
      const [event, message] = args;
      if (event === "newListener" || event === "removeListener") return this.#emit(...args);
      if (this.#lookup?.takes(event, message)) return true;
      if (event === "end" || event === "error") this.#isBroken = true;
      if (this.#session.isWaiting) this.#session.inTurn(() => this.#deliver(args));
      else if (isStopped()) return this.#emit(...args);
      else this.#deliver(args);
      return true;
    };
    Object.defineProperty(connection, "emit", { value: emit, writable: true, configurable: true });
  }

  /** Notes a query that the client has taken, in the step of its caller. */
  add(query: Query, timeoutMs: unknown, sentAt: number): void {
    const limit = Number(timeoutMs) || Number(this.client.connectionParameters.query_timeout) || undefined;
    const sent: Sent = {
      inStep: this.tools.currentStep(),
      sentAt,
      timeoutMs: limit,
      rows: [],
      isRecorded: false,
    };
    sentQueries.set(query, sent);
    const isCopyOut = "push" in query && !query.cursor && query instanceof Readable;
    if (isCopyOut) this.#watchCopyOut(query, sent);
  }

  has(query: Query): boolean {
    return sentQueries.get(query) !== undefined;
  }

  /** Stands in for a query's `submit`, which the client calls when the query's turn has come. */
  submit(query: Query, submit: Query["submit"]): unknown {
    // A subclass of pg's Query that calls `super.submit` comes here twice.
    if (this.#isSubmitting) return submit.call(query, this.client.connection);
    const text = this.#textOf(query);
    if (text !== undefined) this.#session.sending(text, !(query instanceof this.Client.Query) || Boolean(query.rows));
    const send = () => {
      this.#isSubmitting = true;
      try {
        const refusal = submit.call(query, this.client.connection);
        if (!refusal) this.#inFlight++;
        return refusal;
      } finally {
        this.#isSubmitting = false;
      }
    };
    if (!this.#lookup || this.client.pipeline) return send();
    // Not every pooler takes a pipeline, and pg-copy-streams would read the look-up's answer from the socket.
    this.#unsent = { query, send };
    return undefined;
  }

  #sendUnsent(): void {
    const { query, send } = this.#unsent ?? {};
    this.#unsent = undefined;
    if (!query || query !== activeQueryOf(this.client)) return;
    let refusal: unknown;
    try {
      refusal = send?.();
    } catch (error) {
      refusal = error;
    }
    if (!refusal) return;
    // As the client does itself with a query that is malformed.
    query.handleError(refusal, this.client.connection);
    this.client.readyForQuery = true;
    this.client._pulseQueryQueue();
  }

  #isIdle(): boolean {
    const isBusy = this.#inFlight > 0 || this.#lookup !== undefined || this.#unsent !== undefined;
    return !isBusy && this.#inTransaction === false && !this.#isBroken && !this.client._ending;
  }

  #ask(sql: string): Promise<SqlRow[]> {
    return new Promise((resolve) => {
      this.#lookup = new Lookup(this.client.connection, sql, (rows) => {
        this.#lookup = undefined;
        resolve(rows);
        // Once pg's parser has returned, since pg-copy-streams takes the socket from it.
        if (this.#unsent) setImmediate(() => this.#sendUnsent());
      });
    });
  }

  /** pg-copy-streams reads the socket itself during a `COPY TO`, so the first sign of success is its first data. */
  #watchCopyOut(query: Query & Readable, sent: Sent): void {
    const push = query.push.bind(query);
    const watched: typeof push = (chunk, encoding) => {
      if (!sent.isRecorded) this.#end(query, sent, {}, () => undefined);
      if (chunk !== null) return push(chunk, encoding);
      this.#session.inTurn(() => push(null));
      return false;
    };
    Object.defineProperty(query, "push", { value: watched, writable: true, configurable: true });
  }

  /** Hands a message to the client, in the step of the query that it answers. */
  #deliver(args: unknown[]): void {
    const [event, message] = args;
    const query = activeQueryOf(this.client);
    const sent = query && sentQueries.get(query);
    const emit = () => this.#emit(...args);
    if (event === "end") this.#session.closed();
    if (event === "readyForQuery") {
      const inTransaction = (message as { status?: string }).status !== "I";
      this.#inTransaction = inTransaction;
      this.#inFlight = this.client.pipeline ? Math.max(0, this.#inFlight - 1) : 0;
      // Only now is a success sure: a deferred constraint fails a statement after it has completed.
      if (query && sent?.rows.length) this.#end(query, sent, { inTransaction }, emit);
      else this.#session.ran({ texts: [], inTransaction }, sent ? () => sent.inStep(emit) : emit);
    } else if (!query || !sent || CALLS_NOBODY.has(event)) {
      emit();
    } else if (event === "errorMessage") {
      this.#end(query, sent, { failure: { completed: sent.rows.length } }, emit);
    } else if (event === "portalSuspended" && !sent.isRecorded && !(query instanceof this.Client.Query)) {
      // A cursor has read its tables once it gives rows, though it may never be read to its end.
      this.#end(query, sent, {}, emit);
    } else {
      // After a portal was suspended, the tag counts only the last rows.
      if (event === "commandComplete") sent.rows.push(query.rows ? undefined : countIn(message));
      sent.inStep(emit);
    }
  }

  #textOf(query: Query): string | undefined {
    const { text: given, name = "" } = query.cursor ?? query;
    const text = given ?? this.client.connection.parsedStatements?.[name];
    return typeof text === "string" ? text : undefined;
  }

  #end(query: Query, sent: Sent, ending: Pick<SqlCall, "failure" | "inTransaction">, handOver: () => void): void {
    const { values } = query.cursor ?? query;
    const { isRecorded, sentAt, timeoutMs, rows } = sent;
    const text = this.#textOf(query);
    sent.isRecorded = true;
    const texts = isRecorded || text === undefined ? [] : [{ text, parameters: Array.isArray(values) ? values : [] }];
    const { failure, inTransaction } = ending;
    sent.inStep(() => {
      if (!isRecorded && !failure && text === undefined) this.tools.problem("unreadable-sql", NO_TEXT);
      this.#session.ran({ texts, failure, inTransaction, rows, sentAt, timeoutMs }, handOver);
    });
  }
}
