import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Fqn, parseFqn } from "@lineage/fqn";
import type { OutputStatistics } from "@lineage/openlineage";
import type { StepAttempts } from "@lineage/openlineage/internal";
import { type FreshEntry, type Path, type ThreadTotals, TOTALS_SUFFIX } from "../spool-format.js";
import type { StepTries } from "../step-tries.js";

function datasetAt(name: Path): Fqn | undefined {
  try {
    return parseFqn(name.join(""));
  } catch {
    // It is no name, which the report says.
    return undefined;
  }
}

/** Adds up what the threads of a run have counted. */
export class TotalsReader {
  readonly #byFile = new Map<string, ThreadTotals>();
  /** The files of the threads that have counted rows. */
  readonly counting = new Set<string>();

  /** A file that is being written cannot be read, and then what it said before stands. */
  read(folder: string): void {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(TOTALS_SUFFIX))) {
      try {
        this.#byFile.set(file, JSON.parse(readFileSync(join(folder, file), "utf8")) as ThreadTotals);
      } catch {
        continue;
      }
    }
  }

  attempts(): Map<string, StepAttempts> {
    const inOrder = [...this.#byFile.values()].flatMap(({ steps }) => steps).sort((a, b) => a.lastMs - b.lastMs);
    const byStep = new Map<string, StepAttempts>();
    for (const { step, attempts, failures, lastMs, lastFailed } of inOrder) {
      const before = byStep.get(step);
      byStep.set(step, {
        attempts: attempts + (before?.attempts ?? 0),
        failures: failures + (before?.failures ?? 0),
        lastAttempt: { time: new Date(lastMs).toISOString(), outcome: lastFailed ? "FAIL" : "COMPLETE" },
      });
    }
    return byStep;
  }

  /** None, if a thread that counted rows was killed: the others' counts would pass for all. */
  rows(): OutputStatistics[] {
    const threads = [...this.counting].map((file) => this.#byFile.get(file));
    if (!threads.every((totals) => totals?.isFinal)) return [];
    const all = threads.flatMap((totals) => totals?.rows ?? []);
    return all.flatMap(({ step, name, rows }) => {
      const dataset = datasetAt(name);
      return dataset ? [{ step, dataset, ...(rows !== null && { rowCount: rows }) }] : [];
    });
  }
}

function sizeOfFile(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The size of each output that is one local file. Mostly its name is its path. Where a rule has changed that, as from
 * `sales-2031-03-01.csv` to `sales-{date}.csv`, the list of fresh files has the path.
 */
export function sizesOfFiles(tries: StepTries, fresh: readonly FreshEntry[]): OutputStatistics[] {
  const filesOf = new Map<string, Set<string | undefined>>();
  for (const { name, file, group } of fresh.filter(({ type }) => type === "sinks")) {
    const key = name.join("");
    filesOf.set(key, (filesOf.get(key) ?? new Set()).add(group ? undefined : file));
  }

  const sinks = [...tries].filter(({ metric }) => metric === "sinks");
  return sinks.flatMap(({ step, trie }) =>
    trie.entries().flatMap(({ path, truncated }) => {
      const dataset = truncated ? undefined : datasetAt(path);
      const [host, ownPath = ""] = dataset?.segments ?? [];
      if (dataset?.system !== "filesystem" || host !== "localhost") return [];
      const [file, ...others] = filesOf.get(path.join("")) ?? [`/${ownPath}`];
      // A folder of partitions is no file, though the run may have added only one to it.
      const isOneFile = file !== undefined && others.length === 0 && !file.startsWith(`/${ownPath}/`);
      const size = isOneFile ? sizeOfFile(file) : undefined;
      return size === undefined ? [] : [{ step, dataset, size }];
    }),
  );
}
