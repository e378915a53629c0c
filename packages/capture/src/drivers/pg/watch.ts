import { Readable } from "node:stream";
import type { DriverTools, InStep, SqlCall, SqlSession } from "../../index.js";
import { hiddenField } from "../shared/hidden-field.js";
import { ConnectLookup } from "./connect-lookup.js";
import { sideOf } from "./side.js";
import { activeQueryOf, type Client, type ClientClass, type Query } from "./types.js";

/** The longest that `connect` waits for the look-up. After that, the job's queries line up behind it. */
const CONNECT_PATIENCE_MS = 1000;
const NO_TEXT = "Names may be missing: a class of query keeps its text to itself.";
const CALLS_NOBODY = new Set<unknown>(["parseComplete", "bindComplete", "rowDescription", "noData"]);
const BREAKS = new Set<unknown>(["error", "errorMessage", "end"]);

/** A query of the job's, from its call to its end. */
interface Sent {
  readonly inStep: InStep;
  readonly sentAt: number;
  readonly timeoutMs: number | undefined;
  /** How many of its statements the server has completed. */
  completed: number;
  isRecorded: boolean;
}

const sentQueries = hiddenField<Sent>();

/** Stands between one client and its connection, and records each query before the client hears that it has ended. */
export class ClientWatch {
  readonly #session: SqlSession;
  readonly #emit: (...args: unknown[]) => boolean;
  #phase: "connecting" | ConnectLookup | "open";
  /** The message that ends the handshake, while it waits for the look-up. */
  #heldGreeting: unknown[] | undefined;

  /** @param isNew - Whether the client has yet to connect. Otherwise it may have set its search path unseen. */
  constructor(
    private readonly tools: DriverTools,
    private readonly Client: ClientClass,
    private readonly client: Client,
    isNew: boolean,
    isStopped: () => boolean,
  ) {
    const { host, port, database, user = "", connection, connectionParameters } = client;
    const startup = { user, options: isNew ? connectionParameters.options : undefined };
    this.#session = tools.sql("postgres", { host, port, database }, { startup, query: sideOf(Client, client) });
    this.#phase = isNew && !client.replication ? "connecting" : "open";

    this.#emit = connection.emit.bind(connection) as (...args: unknown[]) => boolean;
    const emit = (...args: unknown[]) => {
      const event = args[0];
      const isIdle = this.#phase === "open" && !this.#session.isWaiting;
      if (event === "newListener" || event === "removeListener" || (isIdle && isStopped())) return this.#emit(...args);
      if (isIdle) this.#deliver(args);
      else this.#hear(args);
      return true;
    };
    Object.defineProperty(connection, "emit", { value: emit, writable: true, configurable: true });
  }

  /** Notes a query that the client has taken, in the step of its caller. */
  add(query: Query, timeoutMs: unknown): void {
    const limit = Number(timeoutMs) || Number(this.client.connectionParameters.query_timeout) || undefined;
    const sent = {
      inStep: this.tools.currentStep(),
      sentAt: performance.now(),
      timeoutMs: limit,
      completed: 0,
      isRecorded: false,
    };
    sentQueries.set(query, sent);
    const isCopyOut = "push" in query && !query.cursor && query instanceof Readable;
    if (isCopyOut) this.#watchCopyOut(query, sent);
  }

  has(query: Query): boolean {
    return sentQueries.get(query) !== undefined;
  }

  /** pg-copy-streams reads the socket itself during a `COPY TO`, so the first sign of success is its first data. */
  #watchCopyOut(query: Query & Readable, sent: Sent): void {
    const push = query.push.bind(query);
    const watched: typeof push = (chunk, encoding) => {
      this.#end(query, sent, undefined, () => undefined);
      if (chunk !== null) return push(chunk, encoding);
      this.#session.inTurn(() => push(null));
      return false;
    };
    Object.defineProperty(query, "push", { value: watched, writable: true, configurable: true });

    // It would also read the answer to a look-up that is late.
    const lookup = this.#phase;
    if (!(lookup instanceof ConnectLookup)) return;
    const { submit } = query;
    query.submit = (connection) => {
      query.submit = submit;
      if (lookup.isOver) return query.submit(connection);
      lookup.onOver(() => setImmediate(() => query.submit(connection)));
      return undefined;
    };
  }

  #hear(args: unknown[]): void {
    const [event, message] = args;
    const phase = this.#phase;
    if (phase === "connecting" && event === "readyForQuery") {
      this.#heldGreeting = args;
      this.#open();
    } else if (phase instanceof ConnectLookup && phase.takes(event, message)) {
      return;
    } else if (this.#heldGreeting && BREAKS.has(event)) {
      // `connect` must fail. Were it to succeed first, the job would get an error event before it could listen.
      this.#heldGreeting = undefined;
      this.#emit(...args);
    } else {
      this.#session.inTurn(() => this.#deliver(args));
    }
  }

  #greet(): void {
    const greeting = this.#heldGreeting;
    this.#heldGreeting = undefined;
    if (greeting) this.#emit(...greeting);
  }

  /** Lets the session ask its question, which `connect` waits for. */
  #open(): void {
    this.#phase = "open";
    const ask = (sql: string, answer: (rows: string[][]) => void) => {
      this.#phase = new ConnectLookup(this.client.connection, sql, (rows) => {
        this.#phase = "open";
        answer(rows);
      });
    };
    const patienceMs = Math.min(CONNECT_PATIENCE_MS, (this.client._connectionTimeoutMillis || Infinity) / 10);
    this.#session.connected(ask, patienceMs, () => this.#greet());
  }

  /** Hands a message to the client, in the step of the query that it answers. */
  #deliver(args: unknown[]): void {
    const query = activeQueryOf(this.client);
    const sent = query && sentQueries.get(query);
    const event = args[0];
    if (!query || !sent || CALLS_NOBODY.has(event)) {
      this.#emit(...args);
      return;
    }
    const emit = () => this.#emit(...args);
    if (event === "commandComplete") sent.completed++;
    if (event === "errorMessage") this.#end(query, sent, { completed: sent.completed }, emit);
    else if (this.#showsSuccess(event, query, sent)) this.#end(query, sent, undefined, emit);
    else sent.inStep(emit);
  }

  #showsSuccess(event: unknown, query: Query, sent: Sent): boolean {
    // A cursor has read its tables once it gives rows, though it may never be read to its end.
    if (event === "portalSuspended") return !(query instanceof this.Client.Query);
    // Only now is it sure: a deferred constraint fails a statement after it has completed.
    return event === "readyForQuery" && sent.completed > 0;
  }

  #end(query: Query, sent: Sent, failure: SqlCall["failure"], handOver: () => void): void {
    const { text: given, name = "", values } = query.cursor ?? query;
    const text = given ?? this.client.connection.parsedStatements?.[name];
    const { isRecorded, sentAt, timeoutMs } = sent;
    sent.isRecorded = true;
    sent.inStep(() => {
      if (!isRecorded && typeof text === "string") {
        const texts = [{ text, parameters: Array.isArray(values) ? values : [] }];
        this.#session.ran({ texts, failure, sentAt, timeoutMs }, handOver);
        return;
      }
      if (isRecorded && failure) this.#session.failedLater();
      if (!isRecorded && !failure) this.tools.problem("unreadable-sql", NO_TEXT);
      handOver();
    });
  }
}
