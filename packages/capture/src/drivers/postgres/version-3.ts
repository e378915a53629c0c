// Version 3 keeps its connections in closures. All that a look-up needs of one is its `execute` function, which shows
// in two places: it is the handler of the driver's own query for types, and a query's `onexecute` gets it.
import type { DriverTools, SqlRow, SqlSession } from "../../index.js";
import { collectRows, type Connection, openSession, watchField, withoutDebug } from "./connection.js";
import { type Building, findOptions } from "./options.js";
import type { Version } from "./query.js";
import type { Backend, Options, Query } from "./types.js";

type Execute = (query: object) => unknown;

const onState = watchField<Backend>("state");
const executes = new WeakMap<Backend, Execute>();

/** Takes `execute` from a query that is being sent. The driver skips `onexecute` for a query with parameters to describe. */
function takeExecute(query: Query, backend: Backend): void {
  const { options, describeFirst } = query;
  const { onexecute } = options;
  const restore = () => {
    query.describeFirst = describeFirst;
    options.onexecute = onexecute;
  };
  query.describeFirst = false;
  options.onexecute = (connection) => {
    restore();
    executes.set(backend, (each) => connection.execute(each));
    return !describeFirst && (!onexecute || onexecute(connection));
  };
  queueMicrotask(restore);
}

const closings = new WeakMap<Options, { count: number }>();

/** Counts the connections of a pool that have closed. Writing to one of them would throw in the job. */
function closingsOf(options: Options): { count: number } {
  const known = closings.get(options);
  if (known) return known;
  const closed = { count: 0 };
  closings.set(options, closed);
  const { onclose } = options;
  options.onclose = (...args) => {
    closed.count++;
    return onclose?.apply(options, args);
  };
  return closed;
}

class Connection3 implements Connection {
  readonly session: SqlSession;
  readonly pid: number | null;
  readonly #inFlight = new Set<object>();
  readonly #closings: { count: number };
  /** The pool does not say which connection has closed. So this one is open only if none has since it was last seen. */
  #closingsSeen = 0;

  constructor(
    tools: DriverTools,
    private readonly backend: Backend,
    readonly options: Options,
  ) {
    this.pid = backend.pid;
    this.#closings = closingsOf(options);
    const isIdle = () =>
      this.#inFlight.size === 0 && this.#closingsSeen === this.#closings.count && executes.has(backend);
    this.session = openSession(tools, options, { isIdle, ask: (sql) => this.#ask(sql) });
  }

  start(query: Query, sending: (connection: Connection) => void): void {
    this.#closingsSeen = this.#closings.count;
    sending(this);
    this.#inFlight.add(query);
    if (!executes.has(this.backend)) takeExecute(query, this.backend);
  }

  ended(query: object, wasAnswered: boolean): void {
    this.#inFlight.delete(query);
    this.#closingsSeen = wasAnswered ? this.#closings.count : NaN;
  }

  #ask(sql: string): Promise<SqlRow[]> {
    const { fields, done, rows } = collectRows();
    const end = (wasAnswered: boolean) => () => {
      this.ended(query, wasAnswered);
      done();
    };
    const options = { simple: true };
    const query = { ...fields, strings: [sql], args: [], options, origin: "", resolve: end(true), reject: end(false) };
    this.#inFlight.add(query);
    withoutDebug(this.options, () => executes.get(this.backend)?.(query));
    return rows;
  }
}

/** @param buildingOf - Gives the helpers of the same build as the queries. */
export function version3(tools: DriverTools, buildingOf: () => Building | undefined): Version {
  const connections = new WeakMap<Backend, Connection3>();
  /** Each pool, transaction and reserved connection has one handler, which its queries go to. */
  const optionsOfHandler = new WeakMap<object, Options>();

  function connectionOf(query: Query, backend: Backend): Connection3 {
    const known = connections.get(backend);
    if (known?.pid === backend.pid) return known;
    known?.session.closed();
    const options = optionsOfHandler.get(query.handler);
    if (!options) throw new Error("The settings of the pool were not found");
    const connection = new Connection3(tools, backend, options);
    connections.set(backend, connection);
    return connection;
  }

  return {
    endings: { succeed: "resolve", fail: "reject" },
    watch(query, sending) {
      const { handler } = query;
      if (!query.canceller) {
        onState(query, (backend) => executes.set(backend, handler));
        return false;
      }
      const building = optionsOfHandler.has(handler) ? undefined : buildingOf();
      if (building) findOptions(query, building, (options) => optionsOfHandler.set(handler, options));
      // A connection sets this once it has built the text, and before it writes that.
      onState(
        query,
        tools.guard((backend: Backend) => connectionOf(query, backend).start(query, sending)),
      );
      return true;
    },
  };
}
