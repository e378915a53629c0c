import type { SqlRow } from "../../index.js";
import type { Connection } from "./types.js";

const ANSWERS = new Set<unknown>(["rowDescription", "dataRow", "commandComplete", "notice", "errorMessage"]);

/**
 * A look-up on the job's connection. Neither pg's client nor a tracer that wraps it hears of it: it is written straight
 * to the connection, and its answer is taken out of the stream of messages.
 */
export class Lookup {
  readonly #rows: SqlRow[] = [];

  constructor(
    connection: Connection,
    sql: string,
    private readonly onOver: (rows: SqlRow[]) => void,
  ) {
    connection.query(sql);
  }

  /** Takes a message if it is part of the answer. */
  takes(event: unknown, message: unknown): boolean {
    const { fields, severity } = (message ?? {}) as { fields?: SqlRow; severity?: string };
    const isFatal = event === "errorMessage" && (severity === "FATAL" || severity === "PANIC");
    if (event === "dataRow" && fields) this.#rows.push(fields);
    if (event === "readyForQuery" || event === "end" || event === "error") this.onOver(this.#rows);
    return event === "readyForQuery" || (ANSWERS.has(event) && !isFatal);
  }
}
