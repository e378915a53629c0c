// What capture uses of mysql2, whose own types leave most of it out.
import type { EventEmitter } from "node:events";

/** What a connection needs of whatever is at the head of its queue. */
export interface Runnable {
  /** Takes each packet from the server, after a first call with none. It says whether the command has ended. */
  execute(packet: Packet | undefined, connection: Connection): boolean;
}

export interface Connection {
  readonly config: {
    readonly host?: string;
    readonly port?: number;
    readonly database?: string;
    readonly user?: string;
    readonly socketPath?: string;
    readonly stream?: unknown;
  };
  readonly stream?: unknown;
  readonly _handshakePacket?: { readonly statusFlags: number };
  readonly _closing?: boolean;
  readonly _fatalError?: unknown;
  /** The command that the server is answering, and those that wait. */
  _command: Runnable | null | undefined;
  readonly _commands: { unshift(command: Runnable): unknown };
  handlePacket(): void;
}

export interface Packet {
  isError(): boolean;
  /** The end of a result's rows. */
  isEOF(): boolean;
  eofStatusFlags(): number;
}

/** The result of a statement that gives no rows. */
export interface Header {
  readonly affectedRows?: number;
  readonly info?: string;
  readonly serverStatus?: number;
  readonly warningStatus?: number;
}

/** Anything that a connection sends: its handshake, a query, a prepared statement, a change of user. */
export interface Command extends EventEmitter, Runnable {
  readonly sql?: string;
  readonly statement?: { readonly id: number; readonly query: string };
  /** Of the statement that it prepares or closes. */
  readonly id?: number;
  readonly database?: string;
  readonly onResult?: unknown;
  /** What it does with the next packet, once it has started. */
  readonly next?: unknown;
  /** How many of its results are complete, while more are to come. */
  readonly _resultIndex?: number;
  /** Its results. One that has rows is an array, and so has nothing of a header. */
  readonly _rows?: readonly Header[];
  readonly _localStreamError?: unknown;
}

export type QueryClass = new (options: object) => Command;
