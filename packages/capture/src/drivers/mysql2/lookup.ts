import { setImmediate } from "node:timers";
import type { SqlRow } from "../../index.js";
import type { Command, Connection, Packet, QueryClass, Runnable } from "./types.js";

/** Whatever the job has set for its own rows, ours are arrays of text. */
const OPTIONS = {
  rowsAsArray: true,
  nestTables: false,
  typeCast: (field: { buffer(): Buffer | null }) => field.buffer()?.toString() ?? null,
};

/**
 * Takes the place of a command that was about to start, and runs the session's look-ups. It gives the place back once a
 * turn of the event loop has brought no more. It is no `Query`, so the driver pipelines nothing behind it.
 */
export class Lookup implements Runnable {
  #running: { query: Command; end: () => void } | undefined;
  #isOver = false;

  /** @param lastWords - What to send at the end, to leave the connection as it was. */
  constructor(
    private readonly connection: Connection,
    private readonly Query: QueryClass,
    waiting: Command,
    private lastWords: string | undefined,
  ) {
    connection._commands.unshift(waiting);
    connection._command = this;
  }

  /** Whether it can ask now. */
  get isIdle(): boolean {
    const { _command, _closing, _fatalError } = this.connection;
    return _command === this && !this.#running && !this.#isOver && !_closing && !_fatalError;
  }

  ask(sql: string): Promise<SqlRow[]> {
    return new Promise((resolve) => {
      const rows: SqlRow[] = [];
      if (!this.isIdle) {
        resolve(rows);
        return;
      }
      const query = new this.Query({ ...OPTIONS, sql });
      query.on("result", (row: SqlRow) => rows.push(row)).on("error", () => undefined);
      this.#running = { query, end: () => resolve(rows) };
      this.execute(undefined);
    });
  }

  execute(packet: Packet | undefined): boolean {
    if (this.#running?.query.execute(packet, this.connection)) {
      this.onResult();
      setImmediate(() => this.#leave());
    }
    return this.#isOver;
  }

  /** The driver also calls this when the connection is lost, and then tells the job's commands. */
  onResult(): void {
    this.#running?.end();
    this.#running = undefined;
  }

  #leave(): void {
    if (!this.isIdle) return;
    const { lastWords } = this;
    this.lastWords = undefined;
    if (lastWords) return void this.ask(lastWords);
    this.#isOver = true;
    this.connection.handlePacket();
  }
}
