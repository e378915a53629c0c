import type { Fact, FieldFact, FlowEnd } from "@lineage/facts";
import type { Fqn } from "@lineage/fqn";
import type { Table } from "../../tables.js";
import { TEMPORARY } from "../state.js";
import { keyOf } from "../through/answer.js";
import type { Relation } from "../through/definitions.js";
import type { Use } from "../use.js";
import { type Made, madeBefore, madeBy } from "./made.js";

/** A table as an end of flows. One that is no dataset is taken for the job's own code, which passes everything on. */
export interface Shape {
  readonly end: FlowEnd;
  readonly columns?: readonly string[] | undefined;
}

/** What is known of one statement's tables besides the catalog. */
export interface Surroundings {
  readonly use: Use;
  readonly datasetOf: (table: Table) => Fqn | undefined;
  /** Whether the job has altered or replaced a table since the statement ran, so that the catalog is of a later one. */
  readonly isReshaped: (table: Table) => boolean;
}

/** A table, as the connection had made it at one moment. */
interface MadeTable {
  readonly table: Table;
  readonly isNew: boolean;
  readonly origin?: string | undefined;
  readonly columns: readonly string[] | undefined;
}

/** All that a statement's facts have to do with its connection: the tables as it found them, and as it left them. */
export interface Trace {
  readonly found: MadeTable[];
  readonly left: MadeTable[];
}

const madeOf = (use: Use, table: Table, isNew: boolean) => (isNew ? madeBy(use) : madeBefore(use, table));

function leave(use: Use, { table, isNew, columns }: MadeTable): void {
  const made = madeOf(use, table, isNew);
  if (made) made.columns = columns;
}

/** Whether a statement finds its tables as an earlier one of its shape did. If so, it leaves them as that one did. */
export function repeats({ use, isReshaped }: Surroundings, { found, left }: Trace): boolean {
  const isAsFound = ({ table, isNew, origin, columns }: MadeTable) => {
    const made = madeOf(use, table, isNew);
    return made?.origin === origin && made?.columns?.join("\0") === columns?.join("\0") && !isReshaped(table);
  };
  if (!found.every(isAsFound)) return false;
  for (const each of left) leave(use, each);
  return true;
}

const relationOf = (table: Table) => ("columns" in table ? (table as Relation) : undefined);

/** The tables of one statement of the job's, and of all that it sets off. */
export class Tables {
  readonly trace: Trace = { found: [], left: [] };
  /** Whether a table has changed since, so that the same statement would now give other facts. */
  isOutdated = false;
  readonly #shapes = new Map<string, Shape>();
  readonly #facts = new Map<string, Fact[]>();

  constructor(private readonly around: Surroundings) {}

  /** The schema of each table, and that the temporary ones are scratch. */
  get facts(): Fact[] {
    return [...this.#facts.values()].flat();
  }

  /** @param isNew - Whether it is the table that the job's statement makes, which may hide another of its name. */
  of(table: Table | undefined, isNew = false): Shape {
    if (!table) return { end: "job" };
    const known = this.#shapes.get(this.#keyOf(table, isNew));
    if (known) return known;
    const made = madeOf(this.around.use, table, isNew);
    const isReshaped = this.around.isReshaped(table);
    this.isOutdated ||= isReshaped;
    this.trace.found.push({ table, isNew, origin: made?.origin, columns: made?.columns });
    const inCatalog = isReshaped ? undefined : relationOf(table)?.columns.map(({ name }) => name);
    return this.#define(table, isNew, made?.columns ?? inCatalog);
  }

  /** @param isNew - Whether the job's own statement made it, and not a body. */
  made(table: Table, columns: readonly string[] | undefined, isNew: boolean): void {
    const left = { table, isNew, columns: isNew ? columns : undefined };
    this.trace.left.push(left);
    leave(this.around.use, left);
    if (columns) this.#define(table, isNew, columns);
  }

  altered(table: Table): void {
    this.made(table, undefined, false);
    this.#shapes.set(this.#keyOf(table, false), { end: this.of(table).end });
  }

  #keyOf({ schema, name }: Table, isNew: boolean): string {
    return `${String(isNew)} ${keyOf(schema, name)}`;
  }

  #define(table: Table, isNew: boolean, columns: readonly string[] | undefined): Shape {
    const key = this.#keyOf(table, isNew);
    const isTemporary = table.schema === TEMPORARY;
    const dataset = isTemporary
      ? temporary(table, madeOf(this.around.use, table, isNew))
      : this.around.datasetOf(table);
    if (dataset) this.#facts.set(key, isTemporary ? scratch(dataset) : fieldsOf(dataset, table, columns));
    const shape: Shape = { end: dataset ? { dataset } : "job", columns };
    this.#shapes.set(key, shape);
    return shape;
  }
}

/** A temporary table is no dataset. It has a name only in facts, as a scratch table, so that events join its flows up. */
function temporary({ name }: Table, made: Made | undefined): Fqn {
  return { system: "temporary", segments: made?.origin ? [name, made.origin] : [name] };
}

function scratch(dataset: Fqn): Fact[] {
  return [
    { kind: "made", dataset, at: 0 },
    { kind: "dropped", dataset, at: 1 },
  ];
}

function fieldsOf(dataset: Fqn, table: Table, columns: readonly string[] = []): FieldFact[] {
  const types = new Map(relationOf(table)?.columns.map(({ name, type }) => [name, type]));
  return columns.map((column, position) => ({ kind: "field", dataset, column, position, type: types.get(column) }));
}
