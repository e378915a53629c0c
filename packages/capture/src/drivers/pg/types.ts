import type { EventEmitter } from "node:events";

// What capture uses of pg, which has no types of its own for most of it.

/** pg's own `Query`, or a class such as pg-cursor's. */
export interface Query {
  readonly text?: unknown;
  readonly values?: unknown;
  /** Of a prepared statement. */
  readonly name?: string;
  /** In pg-query-stream. */
  readonly cursor?: Query;
  /** How many rows to fetch at a time. */
  readonly rows?: unknown;
  /** Gives an error if the query is malformed. */
  submit: (connection: Connection) => unknown;
  handleError(error: unknown, connection: Connection): void;
}

/** It emits each message from the server as an event. */
export interface Connection extends EventEmitter {
  readonly stream: object;
  readonly parsedStatements?: Partial<Record<string, string>>;
  query(text: string): void;
}

export interface Client extends EventEmitter {
  readonly host: string;
  readonly port: number;
  readonly database?: string;
  readonly user?: string;
  readonly replication?: unknown;
  readonly connection: Connection;
  readonly connectionParameters: { readonly options?: unknown; readonly query_timeout?: number | false };
  readonly _connected?: boolean;
  readonly _ending?: boolean;
  readonly pipeline?: boolean;
  readyForQuery: boolean;
  // Later versions renamed these, and warn of the old names.
  readonly _activeQuery?: Query | null;
  readonly activeQuery?: Query | null;
  readonly _queryQueue?: readonly Query[];
  readonly queryQueue?: readonly Query[];
  readonly _sentQueryQueue?: readonly Query[];
  _pulseQueryQueue(): void;
}

export interface ClientClass {
  readonly prototype: Client;
  readonly Query: (abstract new () => Query) & { readonly prototype: Query };
}

/** The query that the server is answering. */
export function activeQueryOf(client: Client): Query | undefined {
  return ("_activeQuery" in client ? client._activeQuery : client.activeQuery) ?? undefined;
}

/** The query that the client has taken last. */
export function newestQueryOf(client: Client): Query | undefined {
  return (client._queryQueue ?? client.queryQueue)?.at(-1) ?? client._sentQueryQueue?.at(-1) ?? activeQueryOf(client);
}
