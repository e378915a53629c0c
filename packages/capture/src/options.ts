import { checkBoolean, checkItems, checkFunction, checkObject, checkString } from "@lineage/core/internal";
import type { DatasetRules } from "@lineage/datasets";
import { compileLocations, compileRootTest, compileRules } from "@lineage/datasets/internal";
import type { Fqn } from "@lineage/fqn";
import { BUILT_IN } from "./built-in.js";
import type { LazyDriver } from "./kit/active-driver.js";
import type { Driver } from "./kit/driver.js";
import type { Naming } from "./kit/ruled-sink.js";
import type { DriverSettings } from "./kit/settings.js";

/** What to capture, and how to name it. */
export interface CaptureOptions {
  /** Which files make up one dataset, and which locations are the same. */
  rules?: DatasetRules;
  /** Locations. Nothing at or under one of them is recorded. `tcp://host:port` accepts a connection that no driver claims. */
  ignore?: readonly string[];
  /** Locations of files that are data, though files like them are left out by default, as `.env` and `*.log` are. */
  include?: readonly string[];
  /** Locations at or under which an HTTP POST only reads, such as that of a search. */
  readOnly?: readonly string[];
  /** Whether to find which columns each statement uses. The default is true. */
  columns?: boolean;
  /** The drivers to start: built-in ones by name, and your own. The default is every built-in one. */
  drivers?: readonly (string | Driver)[];
}

export const LOCATION_LISTS = ["ignore", "include", "readOnly"] as const;

/** Captures that run at once name a dataset together: their lists are joined, and otherwise the later one wins. */
function joinRules(earlier: DatasetRules, later: DatasetRules): DatasetRules {
  return {
    ...earlier,
    ...later,
    roots: [...(earlier.roots ?? []), ...(later.roots ?? [])],
    aliases: { ...earlier.aliases, ...later.aliases },
  };
}

function rulesOf(all: readonly CaptureOptions[]): DatasetRules {
  return all.map((options) => options.rules ?? {}).reduce(joinRules, {});
}

export function compileNaming(all: readonly CaptureOptions[]): Naming {
  const datasetOf = compileRules(rulesOf(all));
  const ignored = all.flatMap((options) => options.ignore ?? []);
  if (!ignored.length) return datasetOf;

  const isIgnored = compileLocations(ignored, "ignore");
  return (fqn) => {
    if (isIgnored(fqn)) return undefined;
    // An alias may lead to an ignored location.
    const dataset = datasetOf(fqn);
    return dataset !== fqn && isIgnored(dataset) ? undefined : dataset;
  };
}

export function compileSettings(all: readonly CaptureOptions[]): DriverSettings {
  const { aliases, roots = [], partitions = false } = rulesOf(all);

  const realName = compileRules({ aliases });

  /** A location may be written as either side of an alias. */
  function compileTest(locations: readonly string[], argument: string): (dataset: Fqn) => boolean {
    if (!locations.length) return () => false;
    const isListed = compileLocations(locations, argument);
    return (dataset) => isListed(dataset) || isListed(realName(dataset));
  }
  const listed = (key: (typeof LOCATION_LISTS)[number]) => all.flatMap((options) => options[key] ?? []);

  return {
    columns: all.findLast(({ columns }) => columns !== undefined)?.columns ?? true,
    partitions,
    isReadOnly: compileTest(listed("readOnly"), "readOnly"),
    isIgnored: compileTest(listed("ignore"), "ignore"),
    isIncluded: compileTest(listed("include"), "include"),
    isAliased: (dataset) => realName(dataset) !== dataset,
    isUnderRoot: compileRootTest({ aliases, roots }),
  };
}

/** Throws for malformed options, or rules or locations in them. */
export function checkNaming(options: CaptureOptions): void {
  checkObject(options, "options");
  const { rules = {}, columns = true } = options;
  compileRules(rules);
  checkBoolean(columns, "columns");
  for (const key of LOCATION_LISTS) {
    const { [key]: locations = [] } = options;
    compileLocations(checkItems(locations, key, checkString), key);
  }
}

function checkHook(value: unknown, argument: string): void {
  const hook = checkObject(value, argument);
  checkString(hook.package, `${argument}.package`);
  checkString(hook.versions, `${argument}.versions`);
  checkString(hook.file ?? "", `${argument}.file`);
  checkFunction(hook.patch, `${argument}.patch`);
}

function toLazyDriver(value: unknown, argument: string): LazyDriver {
  if (typeof value === "string") {
    const found = BUILT_IN.find(({ name }) => name === value);
    if (found) return found;
    throw new TypeError(`${argument} must be a driver, or one of: ${BUILT_IN.map(({ name }) => name).join(", ")}`);
  }
  const given = checkObject(value, argument);
  checkString(given.name, `${argument}.name`);
  checkItems(given.hooks, `${argument}.hooks`, checkHook);
  const driver = value as Driver;
  return {
    name: driver.name,
    packages: driver.hooks.map((hook) => hook.package),
    esm: driver.hooks.some((hook) => hook.esm),
    load: () => driver,
  };
}

/** The drivers that the options ask for. */
export function chooseDrivers({ drivers }: CaptureOptions): readonly LazyDriver[] {
  return drivers === undefined ? BUILT_IN : checkItems(drivers, "drivers", toLazyDriver);
}
