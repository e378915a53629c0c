import { compareNames, keyOf } from "../datasets.js";
import type { Name } from "../short-name.js";

/** What one job may touch: short names, of which any may end in `*`. */
export interface LockedJob extends Name {
  /** What it may read. */
  reads: string[];
  /** What it may write. */
  writes: string[];
  /** The problems that a person has accepted for the job: `code:subject`, or a code alone for every subject. */
  problems?: string[];
}

/** What a lock file holds. `JSON.stringify` writes it. */
export interface Lock {
  /** Of the file's format. */
  version: 1;
  /** What each job may touch. */
  jobs: LockedJob[];
}

const VERSION = 1;

/** `path` leads to the mistake, for a reader that gives its line. Other messages start with theirs. */
function mistakeAt(path: readonly (string | number)[], message: string): Error {
  return Object.assign(new Error(message), { path });
}

/** An unknown key is refused: it is a misspelt one, or one that `--update` would drop. */
function checkFields(
  value: unknown,
  where: string,
  keys: readonly string[],
  path: (string | number)[] = [],
): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error(`${where} must be an object`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw mistakeAt([...path, unknown], `${where} has the key "${unknown}"; expected ${keys.join(", ")}`);
  }
  return value as Record<string, unknown>;
}

function checkText(value: unknown, where: string): string {
  if (typeof value !== "string") throw new Error(`${where} must be a string`);
  return value;
}

function checkList<T>(value: unknown, where: string, check: (item: unknown, where: string, index: number) => T): T[] {
  if (!Array.isArray(value)) throw new Error(`${where} must be an array`);
  return value.map((item, index) => check(item, `${where}[${index}]`, index));
}

function checkJob(value: unknown, where: string, index: number): LockedJob {
  const keys = ["namespace", "name", "reads", "writes", "problems"];
  const { namespace, name, reads, writes, problems } = checkFields(value, where, keys, ["jobs", index]);
  return {
    namespace: checkText(namespace, `${where}.namespace`),
    name: checkText(name, `${where}.name`),
    reads: checkList(reads, `${where}.reads`, checkText),
    writes: checkList(writes, `${where}.writes`, checkText),
    problems: problems === undefined ? undefined : checkList(problems, `${where}.problems`, checkText),
  };
}

/**
 * Checks a lock file's parsed JSON.
 *
 * @throws `Error` that says where it is wrong.
 */
export function lockFromJson(json: unknown): Lock {
  const { version } = Object(json) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) throw new Error(`has version ${version}; upgrade lineage`);
  if (version !== VERSION) throw mistakeAt(["version"], `is no lock file: it needs "version": ${VERSION}`);
  const { jobs } = checkFields(json, "the file", ["version", "jobs"]);
  const lock = new Map<string, LockedJob>();
  for (const [index, job] of checkList(jobs, "jobs", checkJob).entries()) {
    if (lock.has(keyOf(job))) throw mistakeAt(["jobs", index], `lists the job "${job.name}" twice`);
    lock.set(keyOf(job), job);
  }
  return { version: VERSION, jobs: [...lock.values()] };
}

function sorted(entries: readonly string[]): string[] {
  return [...new Set(entries)].sort();
}

/** Sorted, and with no time or id, so that a change to the file is a change to what jobs touch. */
export function lockOf(lockedJobs: Iterable<LockedJob>): Lock {
  const jobs = [...lockedJobs].sort(compareNames).map(({ namespace, name, reads, writes, problems }) => {
    return { namespace, name, reads: sorted(reads), writes: sorted(writes), problems: problems && sorted(problems) };
  });
  return { version: VERSION, jobs };
}
