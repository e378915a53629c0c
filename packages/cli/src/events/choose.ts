import { type Dataset, type FindOptions, type Job, type LineageGraph, type Name, shortName } from "@lineage/graph";
import { distance } from "fastest-levenshtein";
import { columnNamed, findColumns, fullJobName, jobNamer, networkOf } from "../graph-internals.js";
import { firstOf, ListError } from "../terminal.js";

const MAX_LISTED = 20;
const MAX_NEAREST = 3;

/** More of what was typed than this tells nothing about which name is nearest. */
const COMPARED = 100;

/** Where each kind of name is looked for. A dataset that only an old run touched is not in the graph. */
const SEARCHED = { job: "in the events", dataset: "of the jobs' latest runs" };

/** A dataset's name as these commands print it. */
export function nameOf(dataset: Name | Dataset): string {
  return shortName(dataset, { folder: process.cwd() });
}

function nearest(text: string, names: readonly string[]): string[] {
  const typed = text.slice(-COMPARED).toLowerCase();
  function distanceTo(name: string): number {
    const tail = name.slice(-2 * COMPARED).toLowerCase();
    const starts = [0, ...Array.from(tail.matchAll(/[/.:]/g), ({ index }) => index + 1)];
    // People type the end of a name, with or without a file's extension.
    const endings = starts.flatMap((start) => [tail.slice(start), tail.slice(start).replace(/\.\w+$|[/.]\*$/, "")]);
    const edits = Math.min(...endings.map((ending) => distance(typed, ending)));
    return tail.includes(typed) ? Math.min(edits, 1) : edits;
  }
  const ranked = names.map((name) => ({ name, edits: distanceTo(name) })).sort((a, b) => a.edits - b.edits);
  const best = ranked[0]?.edits ?? 0;
  return ranked
    .filter(({ edits }) => edits <= best + 1)
    .slice(0, MAX_NEAREST)
    .map(({ name }) => name);
}

/** The only one of `found`, or an error that lists the choices. It never repeats the text, which may hold a password. */
function theOne<T>(
  noun: keyof typeof SEARCHED,
  text: string,
  found: readonly T[],
  all: readonly T[],
  name: (item: T) => string,
): T {
  const [first] = found;
  if (first !== undefined && found.length === 1) return first;
  if (found.length > 1)
    throw new ListError(`${found.length} ${noun}s fit that name:`, firstOf(found.map(name), MAX_LISTED));
  if (all.length === 0) throw new Error(`there is no ${noun} ${SEARCHED[noun]}`);
  throw new ListError(
    `no ${noun} ${SEARCHED[noun]} fits that name; the nearest:`,
    nearest(text, [...new Set(all.map(name))]),
  );
}

/** The name that a job would have recorded for a location such as `bq://acme.sales.orders`, or for what `show` prints. */
async function recordedName(text: string): Promise<Name | undefined> {
  const { fromUri } = await import("@lineage/datasets");
  const { parseFqn } = await import("@lineage/fqn");
  const { toOpenLineageName } = await import("@lineage/openlineage");
  try {
    return toOpenLineageName(/^[^/]*:\//.test(text) ? fromUri(text) : parseFqn(text));
  } catch {
    return undefined;
  }
}

function findOptions(): FindOptions {
  return { folder: process.cwd(), earlier: true };
}

async function findDatasets(graph: LineageGraph, text: string): Promise<Dataset[]> {
  const found = graph.find(text, findOptions());
  if (found.length > 0 || !text.includes(":")) return found;
  const name = await recordedName(text);
  return name ? graph.find(shortName(name), { earlier: true }) : [];
}

function theDataset(graph: LineageGraph, text: string, found: readonly Dataset[]): Dataset {
  const datasets = graph.datasets({ earlier: true });
  const aliases = datasets.flatMap(({ aliases = [] }) => aliases.map((alias) => ({ ...alias, rolledUp: false })));
  return theOne("dataset", text, found, [...datasets, ...aliases], nameOf);
}

export async function chooseDataset(graph: LineageGraph, text: string): Promise<Dataset> {
  return theDataset(graph, text, await findDatasets(graph, text));
}

/** What a question is about. */
export interface Start {
  dataset: Dataset;
  column?: string;
}

/** Any name will do in a dataset with no known columns, since that passes everything on. */
function theColumn(graph: LineageGraph, dataset: Dataset, text: string): Start {
  const known = graph.columns(dataset).map(({ name }) => name);
  const column = known.length === 0 ? text : columnNamed(networkOf(graph), dataset, text);
  if (column !== undefined) return { dataset, column };
  throw new ListError(`no known column of ${nameOf(dataset)} has that name; the nearest:`, nearest(text, known));
}

/** A dataset and perhaps a column. Where no dataset fits the name, it may be `revenue.total`. */
export async function chooseStart(graph: LineageGraph, text: string, column: string | undefined): Promise<Start> {
  const found = await findDatasets(graph, text);
  if (column !== undefined) return theColumn(graph, theDataset(graph, text, found), column);
  // Without known columns, "report.cvs" is more likely a typing error than a column of "report".
  const columns = findColumns(networkOf(graph), text, findOptions()).filter(
    ({ dataset }) => graph.columns(dataset).length > 0,
  );
  const [first] = columns;
  if (found.length > 0 || !first) return { dataset: theDataset(graph, text, found) };
  const datasets = columns.map(({ dataset }) => dataset);
  return theColumn(graph, theDataset(graph, text, datasets), first.column);
}

export function chooseJob(graph: LineageGraph, text: string): Job {
  const jobs = graph.jobs();
  const named = jobs.filter(({ name }) => name === text);
  const fullyNamed = jobs.filter((job) => fullJobName(job) === text);
  const found = named.length === 1 || fullyNamed.length === 0 ? named : fullyNamed;
  return theOne("job", text, found, jobs, jobNamer(jobs));
}
