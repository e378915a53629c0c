import type { EventEmitter } from "node:events";
import type { Driver, DriverTools, InStep, SqlSession } from "../../index.js";
import { hiddenField } from "../shared/hidden-field.js";
import { keepStepOfCallback } from "../shared/pool-callbacks.js";

interface Connection {
  readonly config: { readonly host?: string; readonly port?: number; readonly database?: string };
  /** Its socket, which may be one that the job gave. */
  readonly stream?: unknown;
  /** Only later versions keep it. */
  readonly serverStatus?: number;
  readonly _handshakePacket?: { readonly statusFlags: number };
}

/** Anything that a connection sends: its handshake, a query, a prepared statement, a change of user. */
interface Command extends EventEmitter {
  readonly sql?: string;
  readonly statement?: { readonly id: number; readonly query: string };
  /** Of the statement that it prepares or closes. */
  readonly id?: number;
  readonly database?: string;
  readonly onResult?: unknown;
  /** How many of its results are complete, while more are to come. */
  readonly _resultIndex?: number;
  /** Its results. Those that have no rows give the status of the server. */
  readonly _rows?: readonly { readonly serverStatus?: number }[];
  readonly _localStreamError?: unknown;
}

/** A command, from its call to its end. */
interface Sent {
  readonly inStep: InStep;
  /** What the server has said of it so far. */
  answer: "none" | "fine" | "error";
  /** How many of its statements are recorded. */
  recorded: number;
}

const VERSIONS = "^3.0.0";
const NO_BACKSLASH_ESCAPES = 0x200;

const sentCommands = hiddenField<Sent>();

/** Records the commands of one connection. */
class ConnectionWatch {
  /** The database in which each open statement was prepared. It keeps to that one after a `USE`. */
  readonly #preparedIn = new Map<number | undefined, string | undefined>();
  #session: SqlSession;
  #lastStatus: number | undefined;

  /** @param isNew - Whether this is its handshake. Otherwise it may have changed its database unseen. */
  constructor(
    private readonly tools: DriverTools,
    private readonly connection: Connection,
    isNew: boolean,
  ) {
    this.#session = this.#sessionIn(isNew ? connection.config.database : undefined);
  }

  #sessionIn(database: string | undefined): SqlSession {
    const { host, port } = this.connection.config;
    return this.tools.sql("mysql", { host, port, database });
  }

  add(command: Command): void {
    const sent: Sent = { inStep: this.tools.currentStep(), answer: "none", recorded: 0 };
    sentCommands.set(command, sent);
    // A callback for a success comes after this event. Without a callback, the job hears of each result as it comes.
    command.prependListener("end", () => this.#ended(command, sent));
    if (!command.onResult) {
      command.prependListener("result", () => this.#recordUpTo((command._resultIndex ?? 0) + 1, command, sent));
    }
  }

  /** The statements of a text that come before the one that fails do stand. */
  failed(command: Command, sent: Sent): void {
    sent.answer = "error";
    this.#recordUpTo(command._resultIndex ?? 0, command, sent);
  }

  #ended(command: Command, sent: Sent): void {
    const kind = command.constructor.name;
    if (kind === "CloseStatement") this.#preparedIn.delete(command.id);
    if (sent.answer !== "fine" || command._localStreamError) return;
    if (kind === "Prepare") {
      this.#preparedIn.set(command.id, this.#session.database);
    } else if (kind === "ChangeUser" || kind === "ResetConnection") {
      this.#session = this.#sessionIn(kind === "ChangeUser" ? command.database : this.#session.database);
      this.#preparedIn.clear();
    } else {
      this.#recordUpTo(Infinity, command, sent);
      this.#lastStatus = command._rows?.at(-1)?.serverStatus ?? this.#lastStatus;
    }
  }

  #recordUpTo(count: number, command: Command, sent: Sent): void {
    const text = command.statement?.query ?? command.sql;
    if (count <= sent.recorded || text === undefined) return;
    const from = sent.recorded;
    sent.recorded = count;
    const database = command.statement && this.#preparedIn.get(command.statement.id);
    const { serverStatus, _handshakePacket } = this.connection;
    const status = serverStatus ?? this.#lastStatus ?? _handshakePacket?.statusFlags ?? 0;
    // In this mode, a backslash is what two are in the usual one.
    const usual = status & NO_BACKSLASH_ESCAPES ? text.replaceAll("\\", "\\\\") : text;
    this.#session.ran({ texts: [{ text: usual }], statements: [from, count], database });
  }
}

const watches = new WeakMap<object, ConnectionWatch>();

/** Later versions keep their methods in a base class, which pooled connections share. */
function ownerOf(method: string, { prototype }: { prototype: object }): object {
  let owner = prototype;
  while (!Object.hasOwn(owner, method)) owner = Object.getPrototypeOf(owner) as object;
  return owner;
}

function patchConnection(Connection: { prototype: object }, tools: DriverTools): void {
  const add = tools.guard((connection: Connection, command: Command) => {
    let watch = watches.get(connection);
    if (!watch) {
      watch = new ConnectionWatch(tools, connection, command.constructor.name === "ClientHandshake");
      watches.set(connection, watch);
      tools.claimConnection(connection.stream);
    }
    watch.add(command);
  });
  tools.wrap(ownerOf("addCommand", Connection), "addCommand", (original) => {
    return function (...args) {
      add(this as Connection, args[0] as Command);
      return original.apply(this, args);
    };
  });
}

/** Each packet from the server goes to its command through `execute`, which is made to run in the caller's step. */
function patchCommand(Command: { prototype: object }, tools: DriverTools): void {
  tools.wrap(Command.prototype, "execute", (original) => {
    return function (...args) {
      const command = this as Command;
      const sent = sentCommands.get(command);
      if (!sent) return original.apply(command, args);
      const packet = args[0] as { isError(): boolean } | undefined;
      return sent.inStep(() => {
        if (packet?.isError()) watches.get(args[1] as object)?.failed(command, sent);
        else if (packet) sent.answer = "fine";
        return original.apply(command, args);
      });
    };
  });
}

function patchPool(Pool: { prototype: object }, tools: DriverTools): void {
  keepStepOfCallback(tools, ownerOf("getConnection", Pool), "getConnection");
}

export const driver: Driver = {
  name: "mysql2",
  hooks: [
    { package: "mysql2", versions: VERSIONS, file: "lib/connection.js", patch: patchConnection },
    { package: "mysql2", versions: VERSIONS, file: "lib/commands/command.js", patch: patchCommand },
    { package: "mysql2", versions: VERSIONS, file: "lib/pool.js", patch: patchPool },
  ],
};
