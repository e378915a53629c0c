import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { BoundedTrie } from "@lineage/bounded-trie";
import { LINEAGE_NAMESPACE, MetricsSnapshot, type Problem } from "@lineage/core";
import { FACTS_NAMESPACE } from "@lineage/facts";
import type { MetricName } from "@lineage/metrics";
import type { OutputStatistics } from "@lineage/openlineage";
import type { Committed, StepAttempts } from "@lineage/openlineage/internal";
import { spoolVariables } from "../environment.js";
import { type LeftOut, LeftOutFiles } from "../left-out.js";
import {
  FRESH_SUFFIX,
  type FreshEntry,
  fromLines,
  INTACT_FILE,
  LOG_FILE,
  type LogLine,
  type Metric,
  OWED_SUFFIX,
  type Settings,
  SETTINGS_FILE,
  type StepState,
} from "../spool-format.js";
import { MadeFiles } from "../scratch/made-files.js";
import { StepTries } from "../step-tries.js";
import { withoutScratch } from "../scratch/rule.js";
import { sizesOfFiles, TotalsReader } from "./totals.js";
import { removeSpoolFolder } from "./spool-folder.js";

/** What a job's processes have told so far. */
export interface Gathered {
  /** The names and the facts. */
  results: MetricsSnapshot;
  committed: Map<string, Committed>;
  attempts: Map<string, StepAttempts>;
  /** Empty until the job has ended. */
  statistics: OutputStatistics[];
  leftOut: LeftOut;
  problems: (Problem & { step: string })[];
  /** How many Node processes of the job were seen. */
  processes: number;
  /** How many `lineage run` commands ran under this one. Each has its own datasets. */
  childRuns: number;
  /** The programs other than Node that those processes started. */
  programs: string[];
}

const DAMAGED: Problem = {
  code: "spool-failed",
  message: "The job could not write all its names to the temporary folder, so some may be missing.",
};

const UNANSWERED: Problem = {
  code: "unknown-schema",
  message: "Names may be missing: a process was killed before its database could be asked about some of its tables.",
};

function nameOf(metric: Metric): MetricName {
  const isName = metric === "sources" || metric === "sinks";
  return isName
    ? { namespace: LINEAGE_NAMESPACE, name: `${metric}_v2` }
    : { namespace: FACTS_NAMESPACE, name: metric.replace("facts/", "") };
}

/** A step may have several tries for one side. Each entry is shown here, and rolled up once the sides are joined. */
function toSnapshot(tries: StepTries): MetricsSnapshot {
  const boundedTries = [...tries].map(({ step, metric, trie }) => {
    const attempted = new BoundedTrie({ bound: Infinity });
    for (const { path, truncated } of trie) attempted[truncated ? "truncate" : "add"](path);
    return { step, name: nameOf(metric), attempted };
  });
  return MetricsSnapshot.from({ boundedTries, stringSets: [] });
}

/** A step whose last attempt is still open ends as the run does. */
function committedOf(states: { last: StepState; hasCommitted: boolean }): Committed {
  if (states.last === "committed") return "all";
  return states.last === "failed" && !states.hasCommitted ? "none" : "some";
}

/** The parent's end of the spool. */
export class Spool {
  readonly #folder: string;
  readonly #log: number;
  readonly #startMs: number;
  readonly #tries: StepTries;
  readonly #made = new MadeFiles();
  readonly #leftOut = new LeftOutFiles();
  readonly #problems = new Map<string, Gathered["problems"][number]>();
  readonly #totals = new TotalsReader();
  readonly #steps = new Map<string, { last: StepState; hasCommitted: boolean }>();
  readonly #programs = new Set<string>();
  #offset = 0;
  #processes = 0;
  #childRuns = 0;

  /** Opens what `makeSpoolFolder` made. Throws if that cannot be done. */
  constructor(folder: string) {
    const { tableLimits, startMs } = JSON.parse(readFileSync(join(folder, SETTINGS_FILE), "utf8")) as Settings;
    this.#folder = folder;
    this.#startMs = startMs;
    this.#tries = new StepTries(tableLimits);
    this.#log = openSync(join(folder, LOG_FILE), "r");
  }

  get folder(): string {
    return this.#folder;
  }

  /** The variables to add to the job's environment. */
  variables(): Record<string, string> {
    return spoolVariables(this.#folder, process.env.NODE_OPTIONS);
  }

  /** All that is known now. The files that the run made are in it only once the job has `ended`. It never throws. */
  gather(ended: boolean): Gathered {
    let fresh: FreshEntry[] = [];
    let intact = existsSync(join(this.#folder, INTACT_FILE));
    try {
      // These come first: a file is logged as made before it is listed, so no listed file is then taken for older.
      fresh = this.#readFresh();
    } catch {
      intact = false;
    }
    try {
      this.#readLog();
      this.#totals.read(this.#folder);
      if (ended && this.#isAnswerOwed()) this.#take({ kind: "problem", step: "", ...UNANSWERED });
    } catch {
      intact = false;
    }

    const tries = this.#tries.clone();
    const kept = withoutScratch(fresh, this.#made, { startMs: this.#startMs, ended });
    for (const { step, type, name, group } of kept) {
      const trie = tries.trieFor(step, type, name);
      if (group?.truncated) trie.truncate(name);
      else trie.add(name);
    }
    return {
      results: toSnapshot(tries),
      committed: new Map(Array.from(this.#steps, ([step, states]) => [step, committedOf(states)])),
      attempts: this.#totals.attempts(),
      statistics: ended ? [...this.#totals.rows(), ...sizesOfFiles(tries, kept)] : [],
      leftOut: this.#leftOut.list(),
      problems: [...this.#problems.values(), ...(intact ? [] : [{ ...DAMAGED, step: "" }])],
      processes: this.#processes,
      childRuns: this.#childRuns,
      programs: [...this.#programs].sort(),
    };
  }

  /** Removes the folder. It never throws. */
  remove(): void {
    closeSync(this.#log);
    removeSpoolFolder(this.#folder);
  }

  #isAnswerOwed(): boolean {
    const files = readdirSync(this.#folder).filter((name) => name.endsWith(OWED_SUFFIX));
    return files.some((name) => readFileSync(join(this.#folder, name), "utf8") === "1");
  }

  #readFresh(): FreshEntry[] {
    const lists = readdirSync(this.#folder).filter((name) => name.endsWith(FRESH_SUFFIX));
    return lists.flatMap((name) => fromLines(readFileSync(join(this.#folder, name), "utf8")) as FreshEntry[]);
  }

  /** Takes in the whole lines that have been added since the last time. */
  #readLog(): void {
    const bytes = Buffer.alloc(fstatSync(this.#log).size - this.#offset);
    const length = readSync(this.#log, bytes, 0, bytes.length, this.#offset);
    const whole = bytes.subarray(0, length).lastIndexOf("\n") + 1;
    this.#offset += whole;
    for (const line of fromLines(bytes.toString("utf8", 0, whole))) this.#take(line as LogLine);
  }

  #take(line: LogLine): void {
    switch (line.kind) {
      case "path":
        this.#tries.add(line.step, line.metric, line.path);
        break;
      case "counting":
        this.#totals.counting.add(line.file);
        break;
      case "step": {
        const hasCommitted = line.state === "committed" || this.#steps.get(line.step)?.hasCommitted === true;
        this.#steps.set(line.step, { last: line.state, hasCommitted });
        break;
      }
      case "problem":
        this.#problems.set(JSON.stringify(line), { step: line.step, code: line.code, message: line.message });
        break;
      case "made":
        this.#made.add(line.file, line.isFolder);
        break;
      case "left-out":
        this.#leftOut.add(line.file);
        break;
      case "process":
        this.#processes++;
        break;
      case "child-run":
        this.#childRuns++;
        break;
      case "program":
        this.#programs.add(line.name);
        break;
    }
  }
}
