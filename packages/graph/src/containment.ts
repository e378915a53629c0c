import { append } from "./datasets.js";
import { FILE_DATABASES, locationOf, prefixOf } from "./short-name.js";
import type { Dataset } from "./types.js";

function asFolder(location: string): string {
  return location === "/" ? location : `${location}/`;
}

/** What the location of all that lies in a dataset starts with: any in a folder, a table only in one that is rolled up. */
function prefixesOf(dataset: Dataset): string[] {
  const location = locationOf(dataset);
  const prefixes = new Set([asFolder(location)]);
  if (dataset.rolledUp) prefixes.add(prefixOf(dataset));
  // A job that copies a database file reads the tables in it.
  if (location.startsWith("/")) for (const store of FILE_DATABASES) prefixes.add(`${store}${location}/`);
  return [...prefixes];
}

/** For each location that has aliases or is one, all locations of the same data. */
export function groupAliases(
  aliasesByLocation: readonly (readonly [string, readonly string[]])[],
): Map<string, readonly string[]> {
  const neighbours = new Map<string, string[]>();
  for (const [location, aliases] of aliasesByLocation) {
    for (const alias of aliases) {
      append(neighbours, location, alias);
      append(neighbours, alias, location);
    }
  }
  const groups = new Map<string, readonly string[]>();
  for (const first of neighbours.keys()) {
    if (groups.has(first)) continue;
    const found = new Set([first]);
    for (const location of found) for (const next of neighbours.get(location) ?? []) found.add(next);
    const group = [...found];
    for (const location of group) groups.set(location, group);
  }
  return groups;
}

/** Which datasets lie in which, and which are the same under two names. */
export class Containment {
  readonly #byPrefix = new Map<string, Dataset[]>();
  /** Shortest first. Only these need a look-up, however many parts a name has. */
  readonly #prefixLengths: number[];
  readonly #datasets: readonly Dataset[];
  readonly #contents = new Map<string, Dataset[]>();
  readonly #aliases: Map<string, readonly string[]>;

  constructor(datasets: readonly Dataset[]) {
    this.#datasets = datasets;
    this.#aliases = groupAliases(
      datasets.map((dataset) => [locationOf(dataset), dataset.aliases?.map(locationOf) ?? []]),
    );
    for (const location of this.#aliases.keys()) this.#contents.set(location, []);
    for (const dataset of datasets) {
      this.#contents.set(locationOf(dataset), []);
      for (const prefix of prefixesOf(dataset)) append(this.#byPrefix, prefix, dataset);
    }
    this.#prefixLengths = [...new Set([...this.#byPrefix.keys()].map(({ length }) => length))].sort((a, b) => a - b);
    for (const dataset of datasets) {
      for (const container of this.around(locationOf(dataset))) append(this.#contents, locationOf(container), dataset);
    }
  }

  /** The datasets that hold the location, nearest first. */
  around(location: string): Dataset[] {
    const lengths = this.#prefixLengths.filter((length) => length < location.length);
    const found = lengths.flatMap((length) => this.#byPrefix.get(location.slice(0, length)) ?? []);
    return [...new Set(found)].reverse();
  }

  /** The location, those that hold it, and those in it. Data that is written to one may be read from another. */
  overlapping(location: string): string[] {
    const names = this.sameAs(location);
    const others = names.flatMap((name) => [...this.around(name), ...this.inside(name)]);
    return [...new Set([location, ...names, ...others.flatMap((other) => this.sameAs(locationOf(other)))])];
  }

  /** The location and its aliases. */
  sameAs(location: string): readonly string[] {
    return this.#aliases.get(location) ?? [location];
  }

  /** The datasets in the location, at any depth. */
  inside(location: string): readonly Dataset[] {
    const known = this.#contents.get(location);
    // Someone may ask about a folder that is no dataset itself.
    return known ?? this.#datasets.filter((dataset) => locationOf(dataset).startsWith(asFolder(location)));
  }
}
