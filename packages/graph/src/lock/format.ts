import { compareNames, keyOf } from "../datasets.js";
import type { Name } from "../short-name.js";

/** What one job may touch: short names, of which any may end in `*`. */
export interface LockedJob extends Name {
  reads: string[];
  writes: string[];
  /** The problem codes that a person has accepted for the job. */
  problems?: string[];
}

/** The jobs of a lock file, by `keyOf`. */
export type Lock = Map<string, LockedJob>;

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

export function lockFromJson(json: unknown): Lock {
  const { version } = Object(json) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) throw new Error(`has version ${version}; upgrade lineage`);
  if (version !== VERSION) throw mistakeAt(["version"], `is no lock file: it needs "version": ${VERSION}`);
  const { jobs } = checkFields(json, "the file", ["version", "jobs"]);
  const lock: Lock = new Map();
  for (const [index, job] of checkList(jobs, "jobs", checkJob).entries()) {
    if (lock.has(keyOf(job))) throw mistakeAt(["jobs", index], `lists the job "${job.name}" twice`);
    lock.set(keyOf(job), job);
  }
  return lock;
}

function sorted(entries: readonly string[]): string[] {
  return [...new Set(entries)].sort();
}

/** Sorted, and with no time or id, so that a change to the file is a change to what jobs touch. */
export function lockToJson(lock: Lock): object {
  const jobs = [...lock.values()].sort(compareNames).map(({ namespace, name, reads, writes, problems }) => {
    return { namespace, name, reads: sorted(reads), writes: sorted(writes), problems: problems && sorted(problems) };
  });
  return { version: VERSION, jobs };
}
