// The scratch rule: a file that the run made, and that is gone at its end, is no dataset. An example:
//
//   read   in.csv                   older than the run, so it is logged at once
//   write  sorted.tmp               made by the run, so it waits in the thread's list of fresh files
//   rename sorted.tmp to out.csv    out.csv is made by the run too, and waits
//   delete in.csv                   changes nothing: it was there before
//
// At the end sorted.tmp is gone and out.csv is there. So the run read in.csv and wrote out.csv.
import { existsSync, opendirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FreshEntry } from "../spool-format.js";
import type { MadeFiles } from "./made-files.js";

/** A search that has looked at this many files gives up, and the group is kept: a name too many beats one too few. */
const MAX_LOOKS = 200_000;

/** Every file under a folder, one at a time, since there may be millions. Links to folders are not followed. */
function* filesUnder(folder: string): Generator<string> {
  const listing = opendirSync(folder);
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) yield* filesUnder(path);
      else yield path;
    }
  } finally {
    listing.closeSync();
  }
}

/** Whether any of a group's files may be left. Its members are not listed, so any like file of the run's time counts. */
function hasSurvivor({ folder, ending }: NonNullable<FreshEntry["group"]>, startMs: number): boolean {
  if (!existsSync(folder)) return false;
  let looks = 0;
  try {
    for (const file of filesUnder(folder)) {
      looks++;
      if (looks > MAX_LOOKS) return true;
      if (file.endsWith(ending) && statSync(file).ctimeMs >= startMs) return true;
    }
    return false;
  } catch {
    // A folder that cannot be searched may hold one.
    return true;
  }
}

/**
 * The entries that are known to be data. A file that the run made is scratch if it is gone at the end, so until then it
 * is held back: a catalog never forgets a dataset that any event has named.
 */
export function withoutScratch(
  entries: readonly FreshEntry[],
  made: MadeFiles,
  run: { startMs: number; ended: boolean },
): FreshEntry[] {
  const madeFolders = made.folders();
  return entries.filter(({ file, group }) => {
    const isMade = made.has(file) || madeFolders.has(file);
    if (!isMade) return true;
    if (!run.ended) return false;
    return existsSync(file) || (group !== undefined && hasSurvivor(group, run.startMs));
  });
}
