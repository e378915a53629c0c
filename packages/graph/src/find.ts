import { withoutFileDates } from "@lineage/datasets/internal-portable";
import { columnNamed } from "./columns/schemas.js";
import type { Layer, Network } from "./network.js";
import { locationOf, type NameOptions, shortName, toAbsolute, withoutEndSlashes } from "./short-name.js";
import type { Dataset } from "./types.js";

/** Which datasets count. */
export interface DatasetOptions {
  /** Also those that only earlier runs touched. */
  earlier?: boolean;
}

/** How a name is looked for. */
export interface FindOptions extends NameOptions, DatasetOptions {}

/** Whether `ending` is the last parts of `text`: `sales.orders` is of `acme.sales.orders`, and `les.orders` is not. */
function endsWithParts(text: string, ending: string): boolean {
  if (!text.endsWith(ending)) return false;
  const before = text.charAt(text.length - ending.length - 1);
  return before === "" || /[/.:]/.test(before + ending.charAt(0));
}

/** A location with the port that people leave out. */
function withoutPort(location: string): string {
  return location.replace(/^([^/]*\/\/[^/]*):\d+(?=\/|$)/, "$1");
}

/** Text without the differences that a person does not mean: case, and whether `é` is one character or two. */
function loosely(text: string): string {
  return text.normalize().toLowerCase();
}

/** Each way in which `text` may fit a dataset, the strictest first. */
function waysToFit({ datasets, containment }: Layer, text: string, options: NameOptions): (() => Dataset[])[] {
  const typed = withoutEndSlashes(text) || text;
  if (typed === "") return [];
  const absolute = toAbsolute(typed, options);
  const loose = loosely(typed);
  const where = (test: (location: string) => boolean) => datasets.filter((dataset) => test(locationOf(dataset)));
  function spelled(test: (spelling: string) => boolean): Dataset[] {
    const byOwnName = datasets.filter((dataset) => test(locationOf(dataset)) || test(shortName(dataset)));
    const byAlias = datasets.filter(({ aliases = [] }) => aliases.some((alias) => test(locationOf(alias))));
    // A table and its path are one answer, and no choice to put to a person.
    const seen = new Set<string>();
    return [...byOwnName, ...byAlias].filter((dataset) => {
      if (seen.has(locationOf(dataset))) return false;
      for (const location of containment.sameAs(locationOf(dataset))) seen.add(location);
      return true;
    });
  }
  // A bare word that fits nothing is more likely a typing error than a file in the working folder.
  const isLocation = /[/:]/.test(text);

  return [
    () => where((location) => location === absolute),
    () => spelled((spelling) => spelling === absolute),
    () => spelled((spelling) => endsWithParts(spelling, typed)),
    () => spelled((spelling) => withoutPort(spelling) === typed),
    () =>
      spelled(
        (spelling) => spelling === withoutFileDates(absolute) || endsWithParts(spelling, withoutFileDates(typed)),
      ),
    () => (isLocation ? containment.around(absolute).slice(0, 1) : []),
    () => (isLocation ? [...containment.inside(absolute)] : []),
    () => spelled((spelling) => endsWithParts(loosely(spelling), loose)),
    () => spelled((spelling) => loosely(spelling).endsWith(loose)),
  ];
}

/** The datasets that `text` fits in the strictest way in which any does. In one way, those of the latest runs win. */
export function findDatasets(network: Network, text: string, options: FindOptions): Dataset[] {
  const earlierWays = options.earlier ? waysToFit(network.withEarlier, text, options) : [];
  for (const [index, way] of waysToFit(network, text, options).entries()) {
    const current = way();
    const found = current.length > 0 ? current : (earlierWays[index]?.() ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Reads `revenue.total` as a dataset and a column. Of several datasets that fit, it keeps those that have the column.
 * If none has, it gives them all, so that the caller can say which columns there are.
 */
export function findColumns(
  network: Network,
  text: string,
  options: FindOptions,
): { dataset: Dataset; column: string }[] {
  const dot = text.lastIndexOf(".");
  const typed = text.slice(dot + 1);
  if (dot <= 0 || typed === "") return [];
  const datasets = findDatasets(network, text.slice(0, dot), options);
  const known = datasets.flatMap((dataset) => {
    const column = columnNamed(network, dataset, typed);
    return column === undefined ? [] : [{ dataset, column }];
  });
  return known.length > 0 ? known : datasets.map((dataset) => ({ dataset, column: typed }));
}
