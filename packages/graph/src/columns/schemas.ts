import { append } from "../datasets.js";
import type { Details } from "../facets/details.js";
import type { Network } from "../network.js";
import { locationOf, type Name } from "../short-name.js";
import type { Column } from "../types.js";

/** The columns that a job's `schema` facets give for a dataset. */
export interface Schema {
  location: string;
  columns: Column[];
  /** That of an output has every column. That of an input may have only those that the job uses. */
  isWhole: boolean;
}

/** The first of each name. */
function distinct(columns: readonly Column[]): Column[] {
  const byName = new Map<string, Column>();
  for (const column of columns) if (!byName.has(column.name)) byName.set(column.name, column);
  return [...byName.values()];
}

/** One schema from several of a dataset. The whole ones give the order. */
function merged(location: string, schemas: readonly Schema[]): Schema {
  const whole = schemas.filter(({ isWhole }) => isWhole);
  const columns = distinct([...whole, ...schemas].flatMap((schema) => schema.columns));
  return { location, columns, isWhole: whole.length > 0 };
}

export function schemasOf(details: readonly Details[]): Schema[] {
  const byLocation = new Map<string, Schema[]>();
  for (const { dataset, columns, mayLackColumns } of [...new Set(details)].flatMap(({ datasets }) => datasets)) {
    const location = locationOf(dataset);
    if (columns.length > 0) append(byLocation, location, { location, columns, isWhole: !mayLackColumns });
  }
  return Array.from(byLocation, ([location, schemas]) => merged(location, schemas));
}

const indexes = new WeakMap<Network, Map<string, Schema[]>>();

/** By location, every job's schemas, and then the columns that only flows name. */
function indexSchemas({ data }: Network): Map<string, Schema[]> {
  const index = new Map<string, Schema[]>();
  for (const schema of data.jobs.flatMap(({ schemas }) => schemas)) append(index, schema.location, schema);
  for (const end of data.jobs.flatMap(({ flows }) => flows.flatMap(({ from, to }) => [from, to]))) {
    if (end === "job" || end.column === undefined) continue;
    const location = locationOf(end);
    append(index, location, { location, columns: [{ name: end.column }], isWhole: false });
  }
  return index;
}

/** What all jobs together know of a dataset's columns, under any of its names. */
export function schemaOf(network: Network, dataset: Name): Schema {
  const index = indexes.get(network) ?? indexSchemas(network);
  indexes.set(network, index);
  const location = locationOf(dataset);
  const schemas = network.withEarlier.containment.sameAs(location).flatMap((name) => index.get(name) ?? []);
  return merged(location, schemas);
}

export function columnsOf(network: Network, dataset: Name): Column[] {
  return schemaOf(network, dataset).columns;
}

/** The dataset's own spelling of a column that a person typed, perhaps in another case. */
export function columnNamed(network: Network, dataset: Name, typed: string): string | undefined {
  const names = columnsOf(network, dataset).map(({ name }) => name);
  return names.includes(typed) ? typed : names.find((name) => name.toLowerCase() === typed.toLowerCase());
}
