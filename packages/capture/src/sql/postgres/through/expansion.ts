import type { TypeFact } from "@lineage/facts";
import type { Redefinition, RoutineCall, Statement, TableName } from "@lineage/sql/internal";
import type { Move } from "../../lives.js";
import type { Table } from "../../tables.js";
import { keyOf } from "./answer.js";
import type { Relation, Routine, Trigger } from "./definitions.js";

/** One thing that runs for a statement of the job's. */
export type Run =
  | {
      readonly kind: "statement";
      readonly statement: Statement;
      /** A "routine" is a function, a procedure or a `DO`. */
      readonly origin: "job" | "routine" | "trigger" | "rule";
      /** The table of the trigger or the rule: what NEW and OLD are rows of. */
      readonly on?: Relation | undefined;
      readonly trigger?: Trigger | undefined;
      /** The routine whose body it is in. */
      readonly routine?: Routine | undefined;
      /** Nothing for a table that is temporary, that the catalog does not have, or that is not known. */
      relation(name: TableName): Relation | undefined;
      /** A temporary table's schema is `pg_temp`. */
      table(name: TableName): Table | undefined;
      /** Those of the user's own routines that a call may mean. */
      routines(call: RoutineCall): readonly Routine[];
    }
  | {
      readonly kind: "routine";
      readonly routine: Routine;
      readonly on?: Relation | undefined;
      readonly trigger?: Trigger | undefined;
    }
  | {
      readonly kind: "view";
      readonly view: Relation;
      readonly use: "read" | "refresh";
      relation(name: TableName): Relation | undefined;
    }
  /** A write that the server passes on by itself. `columns` leads from the view's columns to the base's. */
  | {
      readonly kind: "view-write";
      readonly view: Relation;
      readonly base: Relation;
      readonly columns?: ReadonlyMap<string, string> | undefined;
    }
  /** `from` has the key, and is changed. With `copies`, it takes the new values of `to`. */
  | {
      readonly kind: "foreign-key";
      readonly from: Relation;
      readonly to: Relation;
      readonly fromColumns: readonly string[];
      readonly toColumns: readonly string[];
      readonly copies: boolean;
    }
  | { readonly kind: "inherits"; readonly parent: Relation; readonly child: Relation; readonly use: "read" | "write" };

/** Tables, each once. */
export class TableSet implements Iterable<Table> {
  readonly #tables = new Map<string, Table>();

  add(table: Table): void {
    this.#tables.set(keyOf(table.schema, table.name), table);
  }

  [Symbol.iterator](): Iterator<Table> {
    return this.#tables.values();
  }
}

export const subjectOf = ({ schema, name }: Table) => `${schema}.${name}`;

/** All that one statement of the job's touches, its own tables included. Temporary tables are among them. */
export class Expansion {
  readonly reads = new TableSet();
  readonly writes = new TableSet();
  /** The job's own statement is first. */
  readonly runs: Run[] = [];
  /** What the catalog says of each table that is touched, by `keyOf`. */
  readonly relations = new Map<string, Relation>();
  /** Each partition's topmost parent, by `keyOf`. */
  readonly roots = new Map<string, Table>();
  /** What is no plain table, by `keyOf`. */
  readonly types = new Map<string, { table: Table; type: TypeFact["type"] }>();
  /** Each view, with what it stands on directly or by a function, by `keyOf`. */
  readonly views = new Map<string, { view: Table; tables: TableSet }>();
  /** Why the code of a function or a table may touch more, by its subject. */
  readonly unreadable = new Map<string, string>();
  /** The names that the server had to be asked about, and was not, by their subjects. */
  readonly unknown = new Map<string, string>();
  /** The names whose code, if they had any, was set off. */
  readonly reached = new Map<string, { name: string; subject: string; runsOn: Redefinition["runsOn"] }>();
  /** What was made and dropped, in order. */
  moves: Move[] = [];
  /** The names that may mean something else after it, and the statements that did that. */
  readonly redefined = { names: new Set<string>(), mayBeAny: false, statements: [] as Statement[] };
  /** Whether some of that was done by a routine or a `DO`. */
  bodyRedefines = false;

  /** `view` is the one whose definition, or a function in it, reads the table. */
  addRead(table: Table | Relation, view?: Table): void {
    this.reads.add(this.#noted(table));
    if (view) this.addViewOn(view, table);
  }

  addWrite(table: Table | Relation): void {
    this.writes.add(this.#noted(table));
  }

  addViewOn(view: Table, table: Table): void {
    const key = keyOf(view.schema, view.name);
    const known = this.views.get(key) ?? { view, tables: new TableSet() };
    this.views.set(key, known);
    known.tables.add(table);
  }

  addType(table: Table, type: Relation["kind"]): void {
    if (type !== "table") this.types.set(keyOf(table.schema, table.name), { table, type });
  }

  addRoot(table: Table, root: Table): void {
    this.roots.set(keyOf(table.schema, table.name), root);
  }

  /** A delete is a change too, and a change a use. */
  reach(thing: Table, deepest: Redefinition["runsOn"]): void {
    const subject = subjectOf(thing);
    for (const runsOn of ["use", "change", "delete"] as const) {
      this.reached.set(`${runsOn} ${subject}`, { name: thing.name, subject, runsOn });
      if (runsOn === deepest) return;
    }
  }

  #noted(table: Table | Relation): Table {
    if (!("kind" in table)) return table;
    this.relations.set(keyOf(table.schema, table.name), table);
    this.addType(table, table.kind);
    if (table.root) this.addRoot(table, table.root);
    return table;
  }
}
