import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { checkBoolean, checkItems, checkObject, checkString } from "@lineage/core/internal";
import { type DatasetRules, fromUri } from "@lineage/datasets";
import { atAnyDepth } from "@lineage/datasets/internal";
import type { Fqn } from "@lineage/fqn";
import { type JsonPath, readJson } from "./json-file.js";
import { type CaptureOptions, checkNaming } from "./options.js";

const FILE_NAME = "lineage.config.json";
const KEYS = [
  "namespace",
  "rules",
  "ignore",
  "events",
  "include",
  "readOnly",
  "columns",
  "jobs",
  "producer",
  "$schema",
];
const EVENTS = ["fitNames", "start", "steps", "streaming"] as const;
const RULES: readonly (keyof DatasetRules)[] = [
  "aliases",
  "dates",
  "fileDates",
  "globs",
  "partitions",
  "roots",
  "tableFiles",
];
const SIDES = ["reads", "writes"] as const;

/** What a job touches where no driver sees it, as through `psql`. */
export type Declared = Record<(typeof SIDES)[number], readonly Fqn[]>;

/** What `lineage.config.json` holds, checked, and with its relative paths made absolute. */
export interface Config {
  namespace?: string;
  rules: DatasetRules;
  ignore: readonly string[];
  include?: readonly string[];
  readOnly?: readonly string[];
  columns?: boolean;
  /** By the job's name. */
  jobs?: ReadonlyMap<string, Declared>;
  /** The URI that the events give as their producer. */
  producer?: string;
  /** How `lineage run` describes the run. Each is the option of `trackRun` with that name. */
  events: Partial<Record<(typeof EVENTS)[number], boolean>>;
}

function mistakeAt(path: JsonPath, message: string): TypeError {
  return Object.assign(new TypeError(message), { path });
}

/** A key that is no plain word may be a location in the wrong place, with its password. */
function isPlainWord(key: string): boolean {
  return /^[\w$-]{1,40}$/.test(key);
}

/** A misspelt key would otherwise change the names in silence. */
function checkKeys(object: object, known: readonly string[], path: readonly string[]): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const shown = isPlainWord(unknown) ? `"${unknown}"` : "one of its keys";
  const where = path.length ? `in "${path[0]}"` : "at the top";
  const isMisplacedRule = known === KEYS && RULES.some((rule) => rule === unknown);
  const remedy = isMisplacedRule ? 'it belongs inside "rules"' : `the keys are ${known.join(", ")}`;
  throw mistakeAt([...path, unknown], `${shown} is not known ${where}: ${remedy}`);
}

/** The job may run in any folder under the file's, and `./tmp` must mean the same in each. */
function anchor(location: string, folder: string): string {
  const isRelativePath = /^\.\.?[\\/]/.test(location) || !/:|^projects\//.test(location);
  return isRelativePath && !isAbsolute(location) ? resolve(folder, location) : location;
}

function anchorRules(rules: DatasetRules, folder: string): DatasetRules {
  const anchored = { ...rules };
  if (rules.roots) anchored.roots = rules.roots.map((root) => anchor(root, folder));
  if (rules.aliases) {
    const pairs = Object.entries(rules.aliases).map(
      ([from, to]) => [anchor(from, folder), anchor(to, folder)] as const,
    );
    anchored.aliases = Object.fromEntries(pairs);
  }
  return anchored;
}

function checkProducer(producer: unknown): void {
  const text = checkString(producer, "producer");
  if (!/^[!-~]+$/.test(text) || !URL.canParse(text)) throw new TypeError("producer must be a URI");
  const { username, password } = new URL(text);
  if (username || password) throw new TypeError("producer must hold no user or password, since every event shows it");
}

/** Runs a check whose messages do not start with their path, since a job's name may be any text. */
function checkAt<T>(path: JsonPath, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw mistakeAt(path, `in "jobs": ${(error as Error).message}`);
  }
}

/** `sqlite:shop.db/orders`, as the summary and the lock write it. */
const TABLE_IN_FILE = /^((?:sqlite|duckdb):)(.+\/.+)$/;

/** `postgres://db:5432/shop.public.orders`, as the summary writes it, is the location `postgres://db:5432/shop/public/orders`. */
function asTableUrl(location: string): string | undefined {
  const table =
    /^(postgres:\/\/[^/]+\/)([^/.]+\.[^/.]+\.[^/.]+)$|^((?:mysql|mongodb):\/\/[^/]+\/)([^/.]+\.[^/.]+)$/.exec(location);
  const [server, name] = table?.slice(1).filter(Boolean) ?? [];
  return name && `${server}${name.replaceAll(".", "/")}`;
}

function readDeclared(job: string, given: unknown, folder: string): Declared {
  const sides = checkAt(["jobs", job], () => checkObject(given, "each job"));
  checkKeys(sides, SIDES, ["jobs", job]);

  function nameOf(location: string): Fqn {
    if (!location.trim()) throw new TypeError("a location must not be empty");
    const [, store, file = ""] = TABLE_IN_FILE.exec(location) ?? [];
    if (!store) return fromUri(asTableUrl(location) ?? anchor(location.replace(/^bigquery:(?!\/)/, "bq://"), folder));
    return fromUri(`${store}${resolve(folder, dirname(file))}`, basename(file));
  }
  function readSide(side: (typeof SIDES)[number]): Fqn[] {
    const { [side]: list = [] } = sides;
    const locations = checkAt(["jobs", job, side], () => checkItems(list, side, checkString));
    return locations.map((location, index) => checkAt(["jobs", job, side, index], () => nameOf(location)));
  }
  return { reads: readSide("reads"), writes: readSide("writes") };
}

function readJobs(jobs: unknown, folder: string): Config["jobs"] {
  if (jobs === undefined) return undefined;
  const entries = Object.entries(checkObject(jobs, "jobs"));
  return new Map(entries.map(([job, declared]) => [job, readDeclared(job, declared, folder)]));
}

function toConfig(json: unknown, folder: string): Config {
  const given = checkObject(json, "its content");
  checkKeys(given, KEYS, []);
  const {
    namespace,
    rules = {},
    ignore = [],
    include,
    readOnly,
    columns,
    producer,
    events = {},
  } = given as Partial<Config>;
  if (namespace !== undefined && !checkString(namespace, "namespace").trim()) {
    throw new TypeError("namespace must not be empty");
  }
  checkKeys(checkObject(rules, "rules"), RULES, ["rules"]);
  checkNaming({ rules, ignore, include, readOnly, columns });
  if (producer !== undefined) checkProducer(producer);
  checkKeys(checkObject(events, "events"), EVENTS, ["events"]);
  for (const [key, value] of Object.entries(events)) checkBoolean(value, `events.${key}`);

  const inFolder = (location: string) => anchor(atAnyDepth(location), folder);
  return {
    namespace,
    rules: anchorRules(rules, folder),
    // A database may have dots in its own name, so both readings hold.
    ignore: [...ignore.map(inFolder), ...ignore.flatMap((location) => asTableUrl(location) ?? [])],
    include: include?.map(inFolder),
    readOnly: readOnly?.map(inFolder),
    columns,
    jobs: readJobs(given.jobs, folder),
    producer,
    events,
  };
}

/** The part of a config that is for `capture`. */
export function captureOptionsOf({
  rules,
  ignore,
  include,
  readOnly,
  columns,
}: Config): Omit<CaptureOptions, "drivers"> {
  return { rules, ignore, include, readOnly, columns };
}

/**
 * Reads the `lineage.config.json` in this folder, or the nearest above it. With none, the config is empty.
 *
 * @throws An error that names the file, its mistake and the line.
 */
export function findConfig(folder: string): Config {
  const file = join(folder, FILE_NAME);
  if (!existsSync(file)) {
    const parent = dirname(folder);
    return parent === folder ? { rules: {}, ignore: [], events: {} } : findConfig(parent);
  }
  try {
    return readJson(readFileSync(file), (json) => toConfig(json, folder));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}
