import type { DriverTools, InStep, SqlCall, SqlRow, SqlSession } from "../../index.js";
import { hiddenField } from "../shared/hidden-field.js";
import { hostBehind } from "../shared/socket-host.js";
import { Lookup } from "./lookup.js";
import type { Command, Connection, Packet, QueryClass } from "./types.js";

/** A command, from its call to its end. */
export interface Sent {
  readonly watch: ConnectionWatch;
  readonly inStep: InStep;
  /** What the server has said of it so far. */
  answer: "none" | "fine" | "error";
  /** How many of its statements are recorded. */
  recorded: number;
  /** Its SQL, once it is about to start. */
  text?: string | undefined;
}

// The flags of the server's status.
const IN_TRANSACTION = 0x1;
const AUTOCOMMIT = 0x2;
const NO_BACKSLASH_ESCAPES = 0x200;

/** Without autocommit, a look-up may begin a transaction. */
const END_OF_LOOKUP = "ROLLBACK AND NO CHAIN NO RELEASE";

export const sentCommands = hiddenField<Sent>();

/** Records the commands of one connection. */
export class ConnectionWatch {
  /** The database in which each open statement was prepared. It keeps to that one after a `USE`. */
  readonly #preparedIn = new Map<number | undefined, string | undefined>();
  #session: SqlSession;
  #lastStatus: number | undefined;
  /** An error has no status, and a procedure that fails may leave a transaction open. */
  #isStatusKnown: boolean;
  /** The command that is about to start, while the session may ask first. */
  #starting: Command | undefined;
  #lookup: Lookup | undefined;

  /** @param isNew - Whether this is its handshake. Otherwise it may have changed its database unseen. */
  constructor(
    private readonly tools: DriverTools,
    private readonly connection: Connection,
    private readonly Query: () => QueryClass,
    isNew: boolean,
  ) {
    this.#isStatusKnown = isNew;
    this.#session = this.#sessionIn(isNew ? connection.config.database : undefined);
  }

  get #status(): number {
    return this.#lastStatus ?? this.connection._handshakePacket?.statusFlags ?? 0;
  }

  #sessionIn(database: string | undefined): SqlSession {
    const { host, port, user, socketPath, stream } = this.connection.config;
    const server = { isIdle: () => this.#isIdle(), ask: (sql: string) => this.#ask(sql) };
    const settings = { host: hostBehind(socketPath, host), port, database };
    return this.tools.sql("mysql", settings, { startup: { user }, server, hasOwnStream: Boolean(stream) });
  }

  add(command: Command): void {
    const sent: Sent = { watch: this, inStep: this.tools.currentStep(), answer: "none", recorded: 0 };
    sentCommands.set(command, sent);
    // A callback for a success comes after this event. Without a callback, the job hears of each result as it comes.
    command.prependListener("end", () => this.#ended(command, sent));
    if (!command.onResult) {
      command.prependListener("result", () => this.#recordUpTo((command._resultIndex ?? 0) + 1, command, sent));
    }
  }

  /** Hears that a command is about to start, and says whether a look-up has taken its place for now. */
  starting(command: Command, sent: Sent): boolean {
    // One that is pipelined starts while another is at the head.
    if (sent.text !== undefined || this.connection._command !== command) return false;
    sent.text = this.#textOf(command);
    if (sent.text === undefined) return false;
    this.#lookup = undefined;
    this.#starting = command;
    this.#session.sending(sent.text);
    this.#starting = undefined;
    return this.connection._command !== command;
  }

  /** Hears of a packet before its command does. */
  received(packet: Packet, command: Command, sent: Sent): void {
    if (!packet.isError()) {
      sent.answer = "fine";
      if (packet.isEOF() && command._rows) this.#noteStatus(packet.eofStatusFlags());
      return;
    }
    sent.answer = "error";
    // The statements of a text that come before the one that fails do stand.
    const completed = command._resultIndex ?? 0;
    this.#recordUpTo(completed, command, sent);
    if (!command._rows) return;
    this.#isStatusKnown = false;
    this.#tell(command, sent, { statements: [completed, completed], failure: { completed } });
  }

  #noteStatus(status: number | undefined): void {
    if (status === undefined) return;
    this.#lastStatus = status;
    this.#isStatusKnown = true;
  }

  #isIdle(): boolean {
    if (this.#lookup) return this.#lookup.isIdle;
    return this.#starting !== undefined && this.#isStatusKnown && !(this.#status & IN_TRANSACTION);
  }

  #ask(sql: string): Promise<SqlRow[]> {
    const lastWords = this.#status & AUTOCOMMIT ? undefined : END_OF_LOOKUP;
    if (this.#starting) this.#lookup ??= new Lookup(this.connection, this.Query(), this.#starting, lastWords);
    return this.#lookup?.ask(sql) ?? Promise.resolve([]);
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
      this.#lastStatus = undefined;
      this.#isStatusKnown = true;
    } else {
      this.#recordUpTo(Infinity, command, sent);
    }
  }

  #textOf(command: Command): string | undefined {
    const text = command.statement?.query ?? command.sql;
    if (typeof text !== "string") return undefined;
    // In this mode, a backslash is what two are in the usual one.
    return this.#status & NO_BACKSLASH_ESCAPES ? text.replaceAll("\\", "\\\\") : text;
  }

  /** Tells the session of each result by itself, since each has its own count and status. */
  #recordUpTo(count: number, command: Command, sent: Sent): void {
    const results = command._rows ?? [];
    const end = count === Infinity ? Math.max(results.length, sent.recorded + 1) : count;
    while (sent.recorded < end) {
      const at = sent.recorded++;
      const { affectedRows, info = "", serverStatus, warningStatus = 0 } = results[at] ?? {};
      const isLast = count === Infinity && sent.recorded === end;
      this.#tell(command, sent, {
        statements: [at, isLast ? Infinity : at + 1],
        rows: [affectedRows],
        summary: { text: info, warnings: warningStatus },
        inTransaction: serverStatus === undefined ? undefined : Boolean(serverStatus & IN_TRANSACTION),
      });
      // The status after a later result's rows has been noted already.
      if (at === results.length - 1) this.#noteStatus(serverStatus);
    }
  }

  #tell(command: Command, sent: Sent, ending: Omit<SqlCall, "texts">): void {
    const text = (sent.text ??= this.#textOf(command));
    const database = command.statement && this.#preparedIn.get(command.statement.id);
    if (text !== undefined) this.#session.ran({ texts: [{ text }], database, ...ending });
  }
}
