import type { Fqn } from "@lineage/fqn";
import type { SharedTools, Touch } from "../kit/driver.js";
import type { Table, TableNames, Touched } from "./tables.js";

/** Turns the tables of one connection's statements into datasets, and records them in the current step. */
export class Recorder {
  constructor(
    private readonly tools: SharedTools,
    private readonly names: TableNames,
  ) {}

  readonly datasetOf = (table: Table): Fqn | undefined => this.names.touchOf(table)?.dataset;

  /** @param rows - The statement's row count, if it is known. */
  record({ reads, writes, facts, problems, counted, movesNoRows }: Touched, rows = NaN): void {
    // Rows that were changed uncounted, as by a trigger, would make the rest of a table's rows pass for all.
    const rowsOf = movesNoRows ? undefined : (table: Table) => (table === counted ? rows : NaN);
    this.tools.record({ reads: this.#touchesOf(reads), writes: this.#touchesOf(writes, rowsOf), facts });
    for (const { code, message, subject } of problems) this.tools.problem(code, message, subject);
  }

  /** Adds to the count of a statement that is recorded already. */
  count({ counted }: Touched, rows: number): void {
    if (counted) this.tools.record({ writes: this.#touchesOf([counted], () => rows) });
  }

  #touchesOf(tables: readonly Table[], rowsOf?: (table: Table) => number): Touch[] {
    const touches: Touch[] = [];
    for (const table of tables) {
      const touch = this.names.touchOf(table);
      // Spelt out, since a spread would cost a fifth of all that is done for a query.
      if (touch) touches.push(rowsOf ? { dataset: touch.dataset, rows: rowsOf(table), file: touch.file } : touch);
    }
    if (this.names.placeholder) this.#reportPlaceholder(this.names.placeholder, touches);
    return touches;
  }

  #reportPlaceholder(server: string, touches: readonly Touch[]): void {
    const { isAliased, isIgnored } = this.tools.settings;
    if (touches.every(({ dataset }) => isAliased(dataset) || isIgnored(dataset))) return;
    const message = `A connection has a stream of its own, so its server is unknown. Give ${server} an alias, or set host.`;
    this.tools.problem("unknown-server", message, server);
  }
}
