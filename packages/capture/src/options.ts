import { checkItems, checkFunction, checkObject, checkString } from "@lineage/core/internal";
import type { DatasetRules } from "@lineage/datasets";
import { compileLocations, compileRules } from "@lineage/datasets/internal";
import { BUILT_IN } from "./built-in.js";
import type { LazyDriver } from "./kit/active-driver.js";
import type { Driver } from "./kit/driver.js";
import type { Naming } from "./kit/ruled-sink.js";

/** What to capture, and how to name it. */
export interface CaptureOptions {
  /** Which files make up one dataset, and which locations are the same. */
  rules?: DatasetRules;
  /** Locations. Nothing at or under one of them is recorded. */
  ignore?: readonly string[];
  /** The drivers to start: built-in ones by name, and your own. The default is every built-in one. */
  drivers?: readonly (string | Driver)[];
}

/** Captures that run at once name a dataset together: their lists are joined, and otherwise the later one wins. */
function joinRules(earlier: DatasetRules, later: DatasetRules): DatasetRules {
  return {
    ...earlier,
    ...later,
    roots: [...(earlier.roots ?? []), ...(later.roots ?? [])],
    aliases: { ...earlier.aliases, ...later.aliases },
  };
}

export function compileNaming(all: readonly CaptureOptions[]): Naming {
  const rules = all.map((options) => options.rules ?? {});
  const datasetOf = compileRules(rules.length ? rules.reduce(joinRules) : {});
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

/** Throws for malformed options, or rules or locations in them. */
export function checkNaming(options: CaptureOptions): void {
  checkObject(options, "options");
  const { rules = {}, ignore = [] } = options;
  compileRules(rules);
  compileLocations(checkItems(ignore, "ignore", checkString), "ignore");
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
