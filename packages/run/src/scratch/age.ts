import { existsSync, type Stats } from "node:fs";
import { stat } from "@lineage/capture/internal";

/** `new` is made during the run, or not there. `changed` is older, but written or moved during it. */
export type Age = "new" | "changed" | "old";

function statOf(file: string): Stats | undefined {
  try {
    // Most files that are about to be written are not there, and this tells so sooner.
    return existsSync(file) ? stat(file) : undefined;
  } catch {
    // It has gone in between.
    return undefined;
  }
}

export function ageOf(file: string, startMs: number): Age {
  const stats = statOf(file);
  if (!stats || stats.birthtimeMs >= startMs) return "new";
  return stats.ctimeMs >= startMs ? "changed" : "old";
}
