import { locationOf, type Name } from "./short-name.js";
import type { Dataset } from "./types.js";

export const SIDES = ["inputs", "outputs"] as const;
export type Side = (typeof SIDES)[number];

/** Datasets by location. */
export type Datasets = Map<string, Dataset>;

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function compareNames(a: Name, b: Name): number {
  return compareText(a.namespace, b.namespace) || compareText(a.name, b.name);
}

export function keyOf({ namespace, name }: Name): string {
  return `${namespace.length}:${namespace}${name}`;
}

/** A job or a dataset with nothing but its name. */
export function bareName({ namespace, name }: Name): Name {
  return { namespace, name };
}

export function isView({ type }: Pick<Dataset, "type">): boolean {
  return type === "view" || type === "materialized-view";
}

/** One dataset from two mentions of a location, such as `in` and `in/`. Their order makes no difference. */
export function combine(known: Dataset | undefined, dataset: Dataset): Dataset {
  const { namespace, name } = known && compareNames(known, dataset) <= 0 ? known : dataset;
  return { namespace, name, rolledUp: dataset.rolledUp || known?.rolledUp === true };
}

export function addDataset(datasets: Datasets, dataset: Dataset): void {
  const location = locationOf(dataset);
  datasets.set(location, combine(datasets.get(location), dataset));
}

export function areEqual(a: Datasets, b: Datasets): boolean {
  if (a.size !== b.size) return false;
  for (const [location, { namespace, name, rolledUp }] of a) {
    const other = b.get(location);
    if (other?.namespace !== namespace || other.name !== name || other.rolledUp !== rolledUp) return false;
  }
  return true;
}

export function sortedValues<T>(map: ReadonlyMap<string, T>): T[] {
  return [...map].sort(([a], [b]) => compareText(a, b)).map(([, value]) => value);
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
