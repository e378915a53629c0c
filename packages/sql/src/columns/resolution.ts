import type { Node } from "libpg-query";
import type { TableName } from "../statement.js";
import type { Scope } from "./scope.js";
import { type Catalog, type Column, UnresolvedColumns } from "./types.js";
import { combine, type Field, type How, type Value, valueOfColumn } from "./value.js";

/** How deep queries, joins and expressions may nest. A chain of UNIONs is one level. */
const MAX_DEPTH = 500;
/** PostgreSQL's own limit on the columns of a query. */
const MAX_COLUMNS = 1664;
/** Bounds the time, which recursive queries within each other would otherwise double at each level. */
const MAX_STEPS = 3_000_000;

/** What lies around a statement that calls a function of the user's, or is in the body of one. */
export interface Surroundings {
  /** Rows that it can name without a FROM, each with its table: a trigger's `new` and `old`. */
  readonly rows?: ReadonlyMap<string, TableName>;
  /** Whether a name that is no column is a variable, whose value is then the caller's. */
  readonly hasVariables?: boolean;
  /** For a function that may give more than its arguments hold, the column that stands for its result. */
  readonly resultOf?: (name: readonly string[]) => Column | undefined;
}

/** Resolves a SELECT, or a change with its RETURNING. It is passed in, as queries and expressions hold each other. */
type QueryResolver = (query: Node | undefined, outer: Scope) => readonly Field[];

/** All that is gathered while SQL is resolved, and the limits on that work. */
export class Resolution {
  readonly used = new Set<Column>();
  readonly filters = new Set<Column>();
  readonly written = new Map<Column, Value>();
  /** The arguments of each function that `resultOf` knows. */
  readonly passed: Value[] = [];
  /** The name of the column of each subquery in an expression. */
  readonly subqueryNames = new Map<object, string | undefined>();
  readonly #columns = new Map<string, Column>();
  readonly #fields = new Map<string, readonly Field[] | undefined>();
  #depth = 0;
  #steps = 0;

  constructor(
    private readonly catalog: Catalog,
    readonly query: QueryResolver,
    readonly surroundings: Surroundings,
  ) {}

  /** The one object that stands for a column. */
  column(table: TableName, name: string): Column {
    const key = `${table.join("\0")}\0\0${name}`;
    const column = this.#columns.get(key) ?? { table: [...table], column: name };
    this.#columns.set(key, column);
    return column;
  }

  fieldsIfTable(table: TableName): readonly Field[] | undefined {
    const key = table.join("\0");
    if (!this.#fields.has(key)) this.define(table, this.catalog([...table]));
    return this.#fields.get(key);
  }

  fieldsOfTable(table: TableName): readonly Field[] {
    const fields = this.fieldsIfTable(table);
    if (!fields) throw new UnresolvedColumns(`the catalog has no table "${table.join(".")}"`);
    return fields;
  }

  /** Says which columns a table has for the statements that follow. */
  define(table: TableName, names: readonly string[] | undefined): void {
    this.checkWidth(names?.length ?? 0);
    this.spend(names?.length ?? 0);
    const fields = names?.map((name) => ({ name, value: valueOfColumn(this.column(table, name)) }));
    this.#fields.set(table.join("\0"), fields);
  }

  combine(how: How, parts: readonly Value[]): Value {
    for (const { sources } of parts) this.spend(1 + sources.size);
    return combine(how, parts);
  }

  /** A row as one value. */
  row(fields: readonly Field[]): Value {
    const values = fields.map(({ value }) => value);
    return { ...this.combine("computed", values), fields };
  }

  use(value: Value): Value {
    this.spend(1 + value.sources.size);
    for (const column of value.sources.keys()) this.used.add(column);
    return value;
  }

  filterBy(value: Value): void {
    for (const column of this.use(value).sources.keys()) this.filters.add(column);
  }

  write(table: TableName, name: string, value: Value): void {
    const column = this.column(table, name);
    const before = this.written.get(column);
    this.written.set(column, before ? this.combine("copied", [before, value]) : value);
  }

  nested<T>(work: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw new UnresolvedColumns(`it is nested more than ${MAX_DEPTH} deep`);
    this.spend(1);
    const result = work();
    this.#depth--;
    return result;
  }

  checkWidth(columns: number): void {
    if (columns > MAX_COLUMNS) throw new UnresolvedColumns(`a query or a table has more than ${MAX_COLUMNS} columns`);
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new UnresolvedColumns("it takes more than 3 million steps to resolve");
  }
}
