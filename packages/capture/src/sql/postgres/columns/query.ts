// The flows of one piece of SQL, wherever it runs: a statement of the job's, one in a function, a view's SELECT.
import type { FlowEnd, FlowFact } from "@lineage/facts";
import {
  type Column,
  columnsOfStatement,
  type OutputColumn,
  type ResolvedColumns,
  type Statement,
  type TableName,
  UnresolvedColumns,
} from "@lineage/sql/internal";
import type { Routine } from "../through/definitions.js";
import { columnAt, type Flows } from "./flows.js";
import { resultOf, variablesOf } from "./routines.js";
import type { Shape } from "./tables.js";

/** Where a statement runs, and what its names mean there. */
export interface Site {
  /** The code that gives it values: the job's own, or a function's variables. */
  readonly caller: FlowEnd;
  /** Where its rows go. */
  readonly receiver: FlowEnd;
  /** The receiver's columns, if it is a view. */
  readonly receiverColumns?: readonly string[];
  /** Whether the receiver holds one value, so that several columns cannot be told apart there. */
  readonly receivesOneValue?: boolean;
  /** Whether it is in a body, where a name may be a variable. */
  readonly hasVariables?: boolean;
  /** The table of NEW and OLD. */
  readonly row?: Shape | undefined;
  /** The user's routines that it may call. */
  readonly routines: readonly Routine[];
  table(name: TableName): Shape;
}

/** No table has an empty name, so these stand for NEW and OLD, and for the results of functions. */
const ROW = ["", "row"];
const RESULTS = ["", "results"];
const ROWS = new Map([
  ["new", ROW],
  ["old", ROW],
]);

const isSame = (a: TableName, b: TableName) => a.length === b.length && a.every((part, at) => part === b[at]);
const keyOf = ({ table, column }: Column) => [...table, column].join("\0");

/** Follows one statement at one site. */
export class Query {
  /** The routines that were met as calls. Others run too: those behind operators, or in an EXECUTE's arguments. */
  readonly #called = new Set<Routine>();

  constructor(
    private readonly statement: Statement,
    private readonly site: Site,
    private readonly flows: Flows,
  ) {}

  /** Adds the flows of each column. If they cannot be told, it adds nothing, and gives nothing. */
  follow(): ResolvedColumns | undefined {
    const resolved = this.#resolve();
    if (!resolved) return undefined;
    const { caller, receiver, receiverColumns, receivesOneValue } = this.site;
    const returned = resolved.outputs.filter(({ table }) => !table);
    if (receiverColumns && receiverColumns.length !== returned.length) return undefined;

    for (const output of resolved.outputs) {
      if (output.table) this.#fill(columnAt(this.#written(output.table).end, output.column), output);
    }
    const isBlurred = receivesOneValue === true && returned.length > 1;
    for (const [at, output] of returned.entries()) {
      this.#fill(columnAt(receiver, receiverColumns?.[at]), output, isBlurred);
    }
    const written = this.statement.writes.map((name) => this.site.table(name).end);
    const targets = returned.length > 0 || written.length === 0 ? [...written, columnAt(receiver)] : written;
    for (const source of this.#filters(resolved)) for (const to of targets) this.flows.add(source, "filters", to);

    const everything = { from: resolved.used.map((each) => ({ ...each, how: "computed" as const })), fromCaller: true };
    for (const routine of this.site.routines) {
      const isCalled = this.#called.has(routine);
      this.#fill(variablesOf(routine, this.flows), isCalled ? resolved.passed : everything, true);
      if (!isCalled) for (const to of [caller, ...targets]) this.flows.add(resultOf(routine, this.flows), "may", to);
    }
    return resolved;
  }

  /** For a statement whose columns cannot be told: all that it has passes through its caller. */
  passEverything(): void {
    const { statement, site, flows } = this;
    const { caller } = site;
    const endsOf = (names: readonly TableName[]) => names.map((name) => site.table(name).end);
    // A table that is changed is read too, by `SET a = b` and by RETURNING.
    const changed = statement.changes?.map(({ table }) => table) ?? [];
    const sources = [...endsOf([...statement.reads, ...changed]), ...(site.row ? [site.row.end] : [])];
    for (const source of sources) flows.add(source, "may", caller);
    for (const target of [...endsOf(statement.writes), site.receiver]) flows.add(caller, "may", target);
    for (const routine of site.routines) {
      flows.add(caller, "may", variablesOf(routine, flows));
      flows.add(resultOf(routine, flows), "may", caller);
    }
  }

  #resolve(): ResolvedColumns | undefined {
    const { row, hasVariables } = this.site;
    try {
      return columnsOfStatement(this.statement, (name) => this.#read(name).columns, {
        rows: row && ROWS,
        hasVariables,
        resultOf: (name) => {
          const routines = this.#routinesCalled(name.at(-1));
          for (const routine of routines) this.#called.add(routine);
          return routines[0] && { table: RESULTS, column: routines[0].name };
        },
      });
    } catch (error) {
      if (error instanceof UnresolvedColumns) return undefined;
      throw error;
    }
  }

  #routinesCalled(name: string | undefined): Routine[] {
    return this.site.routines.filter((routine) => routine.name === name);
  }

  /** A name is known by its identity, since in `CREATE TEMP TABLE a AS TABLE a` one spelling means two tables. */
  #read(name: TableName): Shape {
    if (this.site.row && isSame(name, ROW)) return this.site.row;
    const { reads, models = [] } = this.statement;
    const read = [...reads, ...models].find((each) => isSame(each, name));
    return read ? this.site.table(read) : this.#written(name);
  }

  #written(name: TableName): Shape {
    return this.site.table(this.statement.writes.find((each) => isSame(each, name)) ?? name);
  }

  /** A function's name may mean several, since only the server knows the types of its arguments. */
  #endsOf({ table, column }: Column): FlowEnd[] {
    if (!isSame(table, RESULTS)) return [columnAt(this.#read(table).end, column)];
    return this.#routinesCalled(column).map((routine) => resultOf(routine, this.flows));
  }

  #fill(to: FlowEnd, { from, fromCaller }: Pick<OutputColumn, "from" | "fromCaller">, isBlurred = false): void {
    if (fromCaller) this.flows.add(this.site.caller, "may", to);
    for (const source of from) {
      const ends = this.#endsOf(source);
      const how: FlowFact["how"] = isBlurred || ends.length > 1 ? "may" : source.how;
      for (const end of ends) this.flows.add(end, how, to);
    }
  }

  /** What chooses rows, and all else that is used and goes nowhere, such as the table of a `count(*)`. */
  #filters({ outputs, filters, used }: ResolvedColumns): FlowEnd[] {
    const passing = new Set(outputs.flatMap(({ from }) => from.map(keyOf)));
    const columns = [...filters, ...used.filter((column) => !passing.has(keyOf(column)))];
    const unused = this.statement.reads.filter((name) => !used.some(({ table }) => isSame(table, name)));
    return [...columns.flatMap((column) => this.#endsOf(column)), ...unused.map((name) => this.site.table(name).end)];
  }
}
