import type { DriverTools } from "../../index.js";
import { collectRows, type Connection, openSession, watchField, withoutDebug } from "./connection.js";
import type { Version } from "./query.js";
import type { Options, Query, QueryClass } from "./types.js";

/** The driver's own object for a connection. */
interface Wire {
  readonly sent: readonly unknown[];
  readonly pending: readonly unknown[];
  /** `I` outside a transaction. */
  readonly status: string;
  readonly closed: unknown;
  readonly closing: boolean;
  readonly cancelling: number;
  simple(query: Query, text: string): void;
}

const onConnection = watchField<Wire>("connection");

function follow(tools: DriverTools, Query: QueryClass, wire: Wire, options: Options): Connection {
  const session = openSession(tools, options, {
    isIdle() {
      const isOpen = !wire.closed && !wire.closing && !wire.cancelling;
      return isOpen && wire.status === "I" && wire.sent.length + wire.pending.length === 0;
    },
    // As the driver loads its types: past the pool, and so past its diagnostics channels.
    ask(sql) {
      const { fields, done, rows } = collectRows();
      const query = new Query([sql], [], { options }, { simple: true });
      Object.assign(query, fields, { executed: true, fulfil: done, fail: done });
      withoutDebug(options, () => wire.simple(query, sql));
      return rows;
    },
  });
  return {
    session,
    options,
    get inTransaction() {
      return wire.status !== "I";
    },
  };
}

export function version4(tools: DriverTools, Query: QueryClass): Version {
  const connections = new WeakMap<Wire, Connection>();
  return {
    endings: { succeed: "fulfil", fail: "fail" },
    watch(query, sending) {
      // The pool sets this right before it hands the query to the connection.
      onConnection(
        query,
        tools.guard((wire: Wire) => {
          const { options } = query.handler;
          if (!options) throw new Error("The settings of the pool were not found");
          let connection = connections.get(wire);
          if (!connection) connections.set(wire, (connection = follow(tools, Query, wire, options)));
          sending(connection);
        }),
      );
      return true;
    },
  };
}
