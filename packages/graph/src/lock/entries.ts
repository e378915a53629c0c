import { fileDatabaseOf, locationOf, prefixOf, shortName, toAbsolute } from "../short-name.js";
import type { Dataset } from "../types.js";
import { underTodaysRules } from "./older-entries.js";

/** The folder of a lock file, and then each above it, up to the top of its project. */
export type LockFolders = readonly [string, ...string[]];

function isPattern(entry: string): boolean {
  return entry.endsWith("*");
}

/** Spells datasets for a lock. A file elsewhere in the project is `../data/a.csv`, which holds in any checkout. */
export function entryNamer(folders: LockFolders): (dataset: Dataset) => string {
  return (dataset) => {
    const absolute = shortName(dataset);
    for (const [levels, above] of folders.entries()) {
      const name = shortName(dataset, { folder: above });
      if (name === absolute) continue;
      if (levels === 0) return name;
      const store = fileDatabaseOf(name);
      const path = name.slice(store.length).replace(/^\.(?:\/|$)/, "");
      return store + "../".repeat(levels) + path;
    }
    return absolute;
  };
}

/**
 * Gives the test of whether a lock's entries allow a dataset. Relative paths start at `folder`. Both sides are normalized,
 * since macOS may spell `é` as two characters where Linux has one.
 */
export function allowedBy(entries: readonly string[], folder: string): (dataset: Dataset) => boolean {
  const spellings = entries.flatMap((entry) => [entry, underTodaysRules(entry)]);
  const absolute = spellings.map((entry) => (entry === "*" ? entry : toAbsolute(entry, { folder }).normalize()));
  const exact = new Set(absolute);
  const starts = absolute.filter(isPattern).map((pattern) => pattern.slice(0, -1));
  return (dataset) => {
    const location = locationOf(dataset).normalize();
    // By its prefix, `lake/orders/*` allows the folder `lake/orders`, which a run names so whether or not it rolls up.
    const prefix = prefixOf(dataset).normalize();
    return exact.has(location) || starts.some((start) => location.startsWith(start) || prefix === start);
  };
}

/**
 * The entries that allow `datasets`. Patterns stay, since a person may have written one for what only some runs touch.
 * Other old entries go, unless the run may have touched more than it says.
 */
export function updated(old: readonly string[], datasets: readonly Dataset[], folders: LockFolders, keepAll: boolean) {
  const [folder] = folders;
  const touched = new Set(datasets.map(locationOf));
  // A person may have made a path relative that lies outside the project.
  const stillLeadsUp = (entry: string) => entry.includes("../") && touched.has(toAbsolute(entry, { folder }));
  const kept = keepAll ? old : old.filter((entry) => isPattern(entry) || stillLeadsUp(entry));
  const isAllowed = allowedBy(kept, folder);
  const added = datasets.filter((dataset) => !isAllowed(dataset)).map(entryNamer(folders));
  return [...new Set([...kept, ...added])].sort();
}
