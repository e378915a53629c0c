import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { checkBoolean, checkObject, checkString } from "@lineage/core/internal";
import type { DatasetRules } from "@lineage/datasets";
import { type CaptureOptions, checkNaming } from "./options.js";

const FILE_NAME = "lineage.config.json";
const KEYS = ["namespace", "rules", "ignore", "events", "include", "readOnly", "columns", "producer", "$schema"];
const EVENTS = ["fitNames", "start", "steps", "streaming"] as const;
const RULES: readonly (keyof DatasetRules)[] = ["aliases", "dates", "globs", "partitions", "roots", "tableFiles"];

/** What `lineage.config.json` holds, checked, and with its relative paths made absolute. */
export interface Config {
  namespace?: string;
  rules: DatasetRules;
  ignore: readonly string[];
  include?: readonly string[];
  readOnly?: readonly string[];
  columns?: boolean;
  /** The URI that the events give as their producer. */
  producer?: string;
  /** How `lineage run` describes the run. Each is the option of `trackRun` with that name. */
  events: Partial<Record<(typeof EVENTS)[number], boolean>>;
}

/** A misspelt key would otherwise change the names in silence. */
function checkKeys(object: object, known: readonly string[], where: string): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  // A key that is no plain word may be a location in the wrong place, with its password.
  const shown = /^[\w$-]{1,40}$/.test(unknown) ? `"${unknown}"` : "one of its keys";
  const isMisplacedRule = known === KEYS && RULES.some((rule) => rule === unknown);
  const remedy = isMisplacedRule ? 'it belongs inside "rules"' : `the keys are ${known.join(", ")}`;
  throw new TypeError(`${shown} is not known ${where}: ${remedy}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a password. So only the position is taken from it.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    if (position === undefined) return notJson("");
    return notJson(`, at line ${text.slice(0, Number(position)).split("\n").length}`);
  }
}

function notJson(where: string): never {
  throw new SyntaxError(`it is not valid JSON${where}`);
}

/** The job may run in any folder under the file's, and `./tmp` must mean the same in each. */
function anchor(location: string, folder: string): string {
  const isRelativePath = /^\.\.?[\\/]/.test(location) || !/:|^projects\//.test(location);
  return isRelativePath && !isAbsolute(location) ? resolve(folder, location) : location;
}

function checkProducer(producer: unknown): void {
  const text = checkString(producer, "producer");
  if (!/^[!-~]+$/.test(text) || !URL.canParse(text)) throw new TypeError("producer must be a URI");
  const { username, password } = new URL(text);
  if (username || password) throw new TypeError("producer must hold no user or password, since every event shows it");
}

function readConfig(file: string): Config {
  // The decoder drops a byte-order mark.
  const given = checkObject(parse(new TextDecoder().decode(readFileSync(file))), "its content");
  checkKeys(given, KEYS, "at the top");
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
  checkKeys(checkObject(rules, "rules"), RULES, 'in "rules"');
  checkNaming({ rules, ignore, include, readOnly, columns });
  if (producer !== undefined) checkProducer(producer);
  checkKeys(checkObject(events, "events"), EVENTS, 'in "events"');
  for (const [key, value] of Object.entries(events)) checkBoolean(value, `events.${key}`);

  const inFolder = (location: string) => anchor(location, dirname(file));
  const anchored = { ...rules };
  if (rules.roots) anchored.roots = rules.roots.map(inFolder);
  if (rules.aliases) {
    const pairs = Object.entries(rules.aliases).map(([from, to]) => [inFolder(from), inFolder(to)] as const);
    anchored.aliases = Object.fromEntries(pairs);
  }
  return {
    namespace,
    rules: anchored,
    ignore: ignore.map(inFolder),
    include: include?.map(inFolder),
    readOnly: readOnly?.map(inFolder),
    columns,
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
 * @throws An error that names the file and its mistake.
 */
export function findConfig(folder: string): Config {
  const file = join(folder, FILE_NAME);
  if (!existsSync(file)) {
    const parent = dirname(folder);
    return parent === folder ? { rules: {}, ignore: [], events: {} } : findConfig(parent);
  }
  try {
    return readConfig(file);
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}
