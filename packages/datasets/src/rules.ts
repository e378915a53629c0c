import { checkObject } from "./check.js";
import type { Fqn } from "@lineage/fqn";
import { compileAliases } from "./aliases.js";
import { cutPath, type Cuts } from "./cuts.js";
import { withoutFileDates } from "./file-dates.js";
import { isDatabaseFile, partsOf, pathOf, withPath } from "./path.js";
import { nameRoots } from "./patterns.js";
import { Prefixes } from "./prefixes.js";

/** Which names are one dataset. Each rule is off by default. */
export interface DatasetRules {
  /**
   * From the start of a location to the start that it stands for, as from a pooler to its server. They apply first and
   * once, they match whole parts of a name, and the longest wins. The port of the first location may be `*`.
   */
  aliases?: Record<string, string>;
  /**
   * Locations. Anything under one of them is that root: the longest wins, and no other rule is applied to it. A root
   * may be a pattern, such as `runs/*.csv`, which stays in the name.
   */
  roots?: readonly string[];
  /** Cuts a path at its last run of `key=value` folders. */
  partitions?: boolean;
  /** Does the same for the folders `2031/03/01`, `2031-03-01`, `20310301` and `2031-03`. */
  dates?: boolean;
  /** Puts `{date}` for a date, with any time, in the last part of a path: `sales-2031-03-01.csv` is `sales-{date}.csv`. */
  fileDates?: boolean;
  /** Cuts a path before `_delta_log`, `.hoodie`, `_temporary`, `_SUCCESS` or a file such as `part-00003.parquet`. */
  tableFiles?: boolean;
  /** Cuts a path before its first part with a `*`, `?`, `[…]` or `{…}`. */
  globs?: boolean;
}

/** The rules that hold locations, which take long to read. */
interface Locations {
  realName?: (fqn: Fqn) => Fqn;
  roots?: Prefixes<Fqn>;
}

/** `datasetOf` gets the same rules with every name. The copy shows whether their owner has changed them since. */
const compiled = new WeakMap<object, { copy: readonly unknown[]; locations: Locations }>();

function readLocations(roots: readonly string[], aliases: Record<string, unknown>): Locations {
  const realName = Object.keys(aliases).length ? compileAliases(aliases) : undefined;
  if (!roots.length) return { realName };
  const tree = new Prefixes<Fqn>("all");
  for (const root of nameRoots(roots, "rules.roots")) {
    tree.set(root, root);
    // Names meet the roots after the aliases, so a root under a mount must be known by its real name too.
    const real = realName?.(root) ?? root;
    if (real !== root) tree.set(real, Object.freeze({ ...real, segments: Object.freeze(real.segments) }));
  }
  return { realName, roots: tree };
}

function locationsOf(rules: DatasetRules): Locations {
  const owner = rules.roots ?? rules.aliases;
  const { roots = [], aliases = {} } = rules;
  const given: unknown = roots;
  if (!Array.isArray(given)) throw new TypeError("rules.roots must be a list of locations");
  checkObject(aliases, "rules.aliases");
  if (Symbol.iterator in aliases) throw new TypeError("rules.aliases must be a plain object");
  if (!owner) return {};

  const copy = [roots.length, ...roots, ...Object.entries(aliases).flat()];
  const known = compiled.get(owner);
  if (known?.copy.length === copy.length && known.copy.every((item, at) => item === copy[at])) return known.locations;
  const locations = readLocations(roots, aliases);
  compiled.set(owner, { copy, locations });
  return locations;
}

function cutsOf(rules: DatasetRules): Cuts {
  const isOn = (rule: keyof Cuts) => {
    const { [rule]: value = false } = rules;
    if (typeof value !== "boolean") throw new TypeError(`rules.${rule} must be true or false`);
    return value;
  };
  return {
    partitions: isOn("partitions"),
    dates: isOn("dates"),
    fileDates: isOn("fileDates"),
    tableFiles: isOn("tableFiles"),
    globs: isOn("globs"),
  };
}

/** A table of a database that is a file has that file in its name, as in `sqlite:/data/sales-2031-03-01.db`. */
function inUndatedFile(fqn: Fqn): Fqn {
  const [database = ""] = fqn.segments;
  if (fqn.system !== "custom" || !isDatabaseFile(database)) return fqn;
  const undated = withoutFileDates(database);
  return undated === database ? fqn : { ...fqn, segments: [undated, ...fqn.segments.slice(1)] };
}

/** Checks the rules and reads their locations, so that applying them is cheap. */
export function compileRules(rules: DatasetRules): (fqn: Fqn) => Fqn {
  checkObject(rules, "rules");
  const cuts = cutsOf(rules);
  const cutsPaths = Object.values(cuts).includes(true);
  const { realName, roots } = locationsOf(rules);

  return (given) => {
    const fqn = realName ? realName(given) : given;
    const root = roots?.longest(partsOf(fqn));
    if (root) return root.value;
    const path = pathOf(fqn);
    if (path === undefined) return cuts.fileDates ? inUndatedFile(fqn) : fqn;
    return withPath(fqn, cutsPaths ? cutPath(path, cuts) : path);
  };
}

/** A test of whether the rules give a root for a name. */
export function compileRootTest(rules: DatasetRules): (fqn: Fqn) => boolean {
  const { realName, roots } = locationsOf(rules);
  return (fqn) => roots?.longest(partsOf(realName ? realName(fqn) : fqn)) !== undefined;
}

/**
 * The dataset that a name belongs to. It also takes names that Beam recorded and rolled-up folders, and gives local and
 * HDFS paths without their leading slash, as {@link fromUri} does.
 *
 * @throws `TypeError` for a malformed argument, and an error named `LocationError` for a root that cannot be named.
 */
export function datasetOf(fqn: Fqn, rules: DatasetRules): Fqn {
  const { system, segments } = Object(fqn) as Partial<Record<keyof Fqn, unknown>>;
  if (typeof system !== "string" || !Array.isArray(segments) || segments.some((each) => typeof each !== "string")) {
    throw new TypeError("fqn must have a system and a list of segments, as fromUri and parseFqn give");
  }
  return compileRules(rules)(fqn);
}
