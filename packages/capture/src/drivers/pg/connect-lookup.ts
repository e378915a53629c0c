import type { Connection } from "./types.js";

const ANSWERS = new Set<unknown>(["rowDescription", "dataRow", "commandComplete", "notice", "errorMessage"]);

/**
 * The look-up that a connection runs as it opens, before the job has it. pg's client never hears of it: it is written
 * straight to the connection, and its answer is taken out of the stream of messages.
 */
export class ConnectLookup {
  readonly #rows: string[][] = [];
  readonly #listeners: (() => void)[] = [];
  #isOver = false;

  constructor(
    connection: Connection,
    sql: string,
    private readonly answer: (rows: string[][]) => void,
  ) {
    connection.query(sql);
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Calls `listener` once the server has answered, or the connection has ended. */
  onOver(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Takes a message if it is part of the answer. */
  takes(event: unknown, message: unknown): boolean {
    const { fields, severity } = (message ?? {}) as { fields?: string[]; severity?: string };
    const isFatal = event === "errorMessage" && (severity === "FATAL" || severity === "PANIC");
    if (event === "dataRow" && fields) this.#rows.push(fields);
    if (event === "readyForQuery" || event === "end" || event === "error") {
      this.#isOver = true;
      this.answer(this.#rows.splice(0));
      for (const listener of this.#listeners) listener();
    }
    return event === "readyForQuery" || (ANSWERS.has(event) && !isFatal);
  }
}
