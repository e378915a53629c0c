import type { ConnectionSettings } from "@lineage/datasets";
import { nameOfTable } from "@lineage/datasets/internal";
import type { Fact } from "@lineage/facts";
import type { Statement } from "@lineage/sql/internal";
import type { SharedTools, Touch } from "../kit/driver.js";
import type { SqlLink } from "../kit/sql-session.js";

/** A table with its schema, which in MySQL is its database, and in SQLite its file. */
export interface Table {
  readonly schema: string;
  readonly name: string;
}

/** What one statement touched. */
export interface Touched {
  readonly reads: Table[];
  readonly writes: Table[];
  readonly facts: Fact[];
  readonly problems: { code: string; message: string; subject?: string | undefined }[];
  /** The one of `writes` that the statement's row count is about. */
  counted?: Table | undefined;
  /** Whether its writes leave their tables' totals standing, though they have no count. */
  movesNoRows?: boolean;
}

/** Whether a statement only defines or empties tables. `TRUNCATE` and then 5 rows is a load of 5. */
export function movesNoRows({ writes, target, creates, changes = [] }: Statement): boolean {
  const fillsTarget = target !== undefined && !creates?.startsEmpty && creates?.kind !== "view";
  return writes.length > 0 && !fillsTarget && changes.every(({ kind }) => kind === "truncate");
}

export function nothingTouched(): Touched {
  return { reads: [], writes: [], facts: [], problems: [] };
}

export function addUnreadable(touched: Touched, reason: string, subject?: string): void {
  const message = `Names may be missing. Cannot tell which tables a statement touched: ${reason}.`;
  touched.problems.push({ code: "unreadable-sql", message, subject });
}

export function addUnknownSchema(touched: Touched, reason: string): void {
  const message = `A table was not recorded, since its schema is not known: ${reason}.`;
  touched.problems.push({ code: "unknown-schema", message });
}

const MAX_NAMES = 1000;

/** Names tables. It keeps their names, since making one costs more than all else in a query. */
export class TableNames {
  readonly #touches = new Map<string, Map<string, Touch>>();
  readonly #make: (table: Table) => Touch | undefined;
  #count = 0;

  /** @param placeholder - The server in the names, such as `mysql://localhost:3306`, if it may not be the real one. */
  constructor(
    tools: SharedTools,
    make: (table: Table) => Touch,
    readonly placeholder?: string,
  ) {
    this.#make = tools.guard(make);
  }

  /** For the tables of one server. */
  static at(tools: SharedTools, store: "postgres" | "mysql", settings: ConnectionSettings, link: SqlLink): TableNames {
    const make = ({ schema, name }: Table) => ({ dataset: nameOfTable(store, settings, [schema, name]) });
    const isUnknown = link.hasOwnStream && settings.host === "localhost";
    return new TableNames(tools, make, isUnknown ? `${store}://localhost:${settings.port}` : undefined);
  }

  /** For the tables of SQLite files, each of which stands in place of a schema. */
  static inFiles(tools: SharedTools): TableNames {
    return new TableNames(tools, ({ schema: path, name }) => {
      return { dataset: nameOfTable("sqlite", { database: path }, [name]), file: tools.localFile(path, "change") };
    });
  }

  touchOf(table: Table): Touch | undefined {
    return this.#touches.get(table.schema)?.get(table.name) ?? this.#remember(table);
  }

  #remember(table: Table): Touch | undefined {
    const touch = this.#make(table);
    if (!touch) return undefined;
    if (++this.#count % MAX_NAMES === 0) this.#touches.clear();
    const inSchema = this.#touches.get(table.schema) ?? new Map<string, Touch>();
    this.#touches.set(table.schema, inSchema.set(table.name, touch));
    return touch;
  }
}
