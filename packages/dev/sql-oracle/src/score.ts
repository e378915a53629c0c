import { type Column, type Columns, columnsOf, type OutputColumn } from "@lineage/sql";
import { type Case, columnsOfTable, type Table } from "./cases.js";
import type { TrueOutput } from "./truth.js";

/** `wrong` lists the faults of an answer that was given with no error. */
export type Verdict = { readonly kind: "right" } | { readonly kind: "refused" | "wrong"; readonly why: string };

export function tableOf({ tables }: Case, parts: readonly string[]): Table | undefined {
  const [name, schema] = parts.toReversed();
  const isInSchema = (table: Table) =>
    schema ? table.schema.replace(/(?<=^pg_temp)_\d+$/, "") === schema : table.isVisible;
  return tables.find((table) => table.name === name && isInSchema(table));
}

export function nameOf(each: Case, { table: parts, column }: Column): string {
  const table = tableOf(each, parts);
  return `${table?.schema ?? "?"}.${table?.name ?? "?"}.${column}`;
}

export function askColumnsOf(each: Case): Promise<Columns> {
  return columnsOf(each.sql, "postgres", (parts) => {
    const table = tableOf(each, parts);
    return table && columnsOfTable(table);
  });
}

function differences(what: string, given: readonly string[], needed: readonly string[], allowed = given): string[] {
  const missing = needed.filter((name) => !given.includes(name));
  const extra = given.filter((name) => !needed.includes(name) && !allowed.includes(name));
  return [...missing.map((name) => `${what} lacks ${name}`), ...extra.map((name) => `${what} has ${name}`)];
}

/** An output is right if it has every column whose value flows in, and none that neither flows in nor steers it. */
export function faultsOfOutput(sources: readonly string[], { name, flowing, steering }: TrueOutput): string[] {
  return differences(name, sources, flowing, steering);
}

export function verdictOf(faults: readonly string[]): Verdict {
  return faults.length === 0 ? { kind: "right" } : { kind: "wrong", why: faults.join("; ") };
}

/** More is asked of us than of a peer: names, which sources only steer, and the columns that are used and filter. */
export function faultsOf({ outputs, filters, used }: Columns, each: Case): string[] {
  const { truth } = each;
  const names = (columns: readonly Column[]) => columns.map((column) => nameOf(each, column));
  const faultsOfSources = (output: OutputColumn | undefined, expected: TrueOutput) => {
    const from = output?.from ?? [];
    const flowing = names(from.filter(({ how }) => how !== "steers"));
    return [...faultsOfOutput(names(from), expected), ...differences(expected.name, flowing, expected.flowing, [])];
  };

  const returned = outputs.filter(({ table }) => !table);
  const header = returned.map(({ column }) => column).join();
  if (header !== truth.returned.map(({ name }) => name).join()) return [`it returns ${header}`];
  const written = new Map(
    outputs.flatMap(({ table, ...rest }) => (table ? [[nameOf(each, { table, ...rest }), rest]] : [])),
  );
  const trulyWritten = truth.written.map(({ name }) => name);
  return [
    ...truth.returned.flatMap((expected, at) => faultsOfSources(returned[at], expected)),
    ...truth.written.flatMap((expected) => faultsOfSources(written.get(expected.name), expected)),
    ...differences("written", [...written.keys()], trulyWritten, []),
    ...differences("used", names(used), truth.used, []),
    ...differences("filters", names(filters), truth.filters, truth.used),
  ];
}

export async function judge(each: Case): Promise<Verdict> {
  let answer: Columns;
  try {
    answer = await askColumnsOf(each);
  } catch (error) {
    if (!String(error).includes("Cannot tell which columns")) throw error;
    return { kind: "refused", why: String(error) };
  }
  return verdictOf(faultsOf(answer, each));
}
