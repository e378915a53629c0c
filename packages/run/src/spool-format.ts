// The spool is a private folder through which a job's processes tell `lineage run` what they touch. They only write,
// and always before the job hears an operation's result, so a crash loses nothing. The parent only reads.
//
// A job whose step Copy reads in.csv twice, and makes out.csv, leaves this log:
//
//   {"kind":"process"}
//   {"kind":"step","step":"Copy","state":"open"}
//   {"kind":"path","step":"Copy","metric":"sources","path":["filesystem:",…,"in.csv`"]}     only the first time
//   {"kind":"made","file":"/srv/out.csv","isFolder":false}
//   {"kind":"step","step":"Copy","state":"committed"}
//
// The name of out.csv is in the thread's list of fresh files, since it may yet prove to be scratch: see scratch/rule.ts.
import type { BoundedTrieOptions } from "@lineage/bounded-trie";
import type { CaptureOptions } from "@lineage/capture";
import type { Lineage } from "@lineage/core";

/** The parent writes it before the job starts. It holds `Settings`. */
export const SETTINGS_FILE = "settings.json";

/** Every thread appends to it. Each line is a `LogLine`. */
export const LOG_FILE = "log";

/** Each thread that touches fresh files keeps a list of its own, with this ending. Each line is a `FreshEntry`. */
export const FRESH_SUFFIX = ".fresh";

/** Each thread that counts rows or attempts keeps a file of its own, with this ending. It holds `ThreadTotals`. */
export const TOTALS_SUFFIX = ".totals";

/** Each thread that has awaited a database's answer keeps a file with this ending. It holds `1` while it awaits one. */
export const OWED_SUFFIX = ".owed";

/** A thread that cannot write removes this file, which it can do even on a full disk. */
export const INTACT_FILE = "intact";

export interface Settings {
  options: Omit<CaptureOptions, "drivers">;
  /** The limits of a trie of tables. Those of files are the defaults. */
  tableLimits: BoundedTrieOptions;
  /** Whether each step is sent as a run, and so whether a service's routes are steps. */
  steps: boolean;
  /** When the run started, by the clock that stamps files. */
  startMs: number;
}

export type Path = readonly string[];

/** A side of lineage, or the name of a trie of facts. */
export type Metric = Lineage.Type | `facts/${string}`;

/** A step is `open` from a new name until an attempt at it ends. */
export type StepState = "open" | "committed" | "failed";

export type LogLine =
  | { kind: "path"; step: string; metric: Metric; path: Path }
  /** A thread has begun to count rows, which it will save in this file as it exits. */
  | { kind: "counting"; file: string }
  | { kind: "step"; step: string; state: StepState }
  | { kind: "problem"; step: string; code: string; message: string }
  /** The run made this file, or this folder with all that will be in it. */
  | { kind: "made"; file: string; isFolder: boolean }
  /** The job used this file, which is no data. */
  | { kind: "left-out"; file: string }
  /** A Node process of the job has started. One that only starts the job, such as npm, is not counted. */
  | { kind: "process" }
  /** A `lineage run` has started under this one. */
  | { kind: "child-run" }
  /** The job has started a program that is not Node. */
  | { kind: "program"; name: string };

export interface ThreadTotals {
  steps: { step: string; attempts: number; failures: number; lastMs: number; lastFailed: boolean }[];
  /** `null` says that rows were written uncounted. */
  rows: { step: string; name: Path; rows: number | null }[];
  /** Whether the thread saved these as it exited. */
  isFinal: boolean;
}

/** The name of a local file that was made or changed during the run, and so may prove to be scratch. */
export interface FreshEntry {
  step: string;
  type: Lineage.Type;
  name: Path;
  /** The file's absolute path. For a group, that of one member. */
  file: string;
  /** Present where the entry stands for many files. */
  group?: {
    /** Whether `name` is the start of their names, rather than the name of them all. */
    truncated: boolean;
    /** The deepest folder that holds them all. */
    folder: string;
    /** How each one's path ends, such as `.csv`. It may be empty. */
    ending: string;
  };
}

/** A line also starts with a break, so that one cut short by a full disk does not spoil the next. */
export function toLine(value: LogLine | FreshEntry): string {
  return `\n${JSON.stringify(value)}\n`;
}

/** The values in whole lines. A line that was cut short is passed over: its writer has removed `INTACT_FILE`. */
export function fromLines(text: string): unknown[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line ? [JSON.parse(line) as unknown] : [];
    } catch {
      return [];
    }
  });
}
