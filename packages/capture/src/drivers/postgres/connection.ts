import type { DriverTools, SqlLink, SqlRow, SqlSession } from "../../index.js";
import { hostBehind } from "../shared/socket-host.js";
import { hiddenField } from "../shared/hidden-field.js";
import type { Options, Query } from "./types.js";

/** One connection of a pool, as either major version has it. */
export interface Connection {
  readonly session: SqlSession;
  readonly options: Options;
  /** What the server last said, where the driver tells. */
  readonly inTransaction?: boolean;
  /** Hears that a query has ended, where the driver does not tell what is in flight. */
  ended?(query: Query, wasAnswered: boolean): void;
}

export function openSession(tools: DriverTools, options: Options, server: SqlLink["server"]): SqlSession {
  const { host, port, database, user, connection } = options;
  const hosts = host.length === 1 ? host : host.map((each, at) => `${each}:${port[at] ?? port[0] ?? ""}`);
  const settings = {
    host: hostBehind(options.path, hosts.join(",")),
    port: host.length === 1 ? port[0] : undefined,
    database: database ?? "",
  };
  const link = {
    startup: { ...connection, user },
    server: connection.replication ? undefined : server,
    hasOwnStream: options.socket !== undefined,
  };
  return tools.sql("postgres", settings, link);
}

/** What a look-up's query needs in both versions: its rows come one by one, so that they survive a later failure. */
export function collectRows(): { fields: object; done: () => void; rows: Promise<SqlRow[]> } {
  const collected: SqlRow[] = [];
  let done: () => void = () => undefined;
  const rows = new Promise<SqlRow[]>((resolve) => (done = () => resolve(collected)));
  const forEachFn = (row: (Buffer | null)[]) =>
    collected.push(Object.values(row).map((value) => value && String(value)));
  return { fields: { isRaw: true, untransformed: true, forEachFn }, done, rows };
}

/** Sends a query of which the job's `debug` function does not hear. */
export function withoutDebug(options: Options, send: () => void): void {
  const { debug } = options;
  options.debug = false;
  try {
    send();
  } finally {
    options.debug = debug;
  }
}

type FieldWatch<T> = (query: Query, listener: (value: T) => void) => void;

/**
 * Gives the function by which a listener hears each time that the driver sets this field of a query. The accessor is on the
 * prototype: one on each query would make it a slow object, and cost a third of all that is done for it.
 */
export function watchField<T>(key: string): FieldWatch<T> {
  const fields = hiddenField<{ value: T; listener: ((value: T) => void) | undefined }>();
  const accessor = {
    configurable: true,
    get(this: Query) {
      return fields.get(this)?.value;
    },
    set(this: Query, value: T) {
      const field = fields.get(this);
      if (!field) {
        fields.set(this, { value, listener: undefined });
        return;
      }
      field.value = value;
      field.listener?.(value);
    },
  };

  return (query, listener) => {
    const field = fields.get(query);
    if (field) {
      field.listener = listener;
      return;
    }
    // The query is older than the accessor.
    fields.set(query, { value: Reflect.get(query, key) as T, listener });
    Object.defineProperty(Object.getPrototypeOf(query), key, accessor);
    Reflect.deleteProperty(query, key);
  };
}
