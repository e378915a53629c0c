import { compileNaming } from "@lineage/capture/internal";
import { LINEAGE_NAMESPACE, type Problem } from "@lineage/core";
import { FACTS_NAMESPACE } from "@lineage/facts";
import { type Fqn, getFqnParts, parseFqn } from "@lineage/fqn";
import type { MetricName } from "@lineage/metrics";
import { context, type Listener } from "@lineage/metrics/internal";
import type { Metric, Path, Settings } from "../spool-format.js";
import { type Coverage, HELD_WHOLE, NOT_HELD } from "../step-tries.js";
import type { StepLog } from "./step-log.js";

/** Held under the empty prefix, as all paths are of a metric that is no lineage. */
const ALL_HELD: Coverage = 0;

const SOURCES = { namespace: LINEAGE_NAMESPACE, name: "sources_v2" };
const KEYED_SOURCES = { ...SOURCES, key: JSON.stringify([SOURCES.namespace, SOURCES.name]) };

function metricOf({ namespace, name }: MetricName): Metric | undefined {
  if (namespace === FACTS_NAMESPACE) return `facts/${name}`;
  if (namespace !== LINEAGE_NAMESPACE) return undefined;
  if (name === SOURCES.name) return "sources";
  return name === "sinks_v2" ? "sinks" : undefined;
}

export function partsOf({ system, subtype, segments }: Fqn): Path {
  return getFqnParts(system, subtype, segments, "/");
}

/** The current step's name, or undefined if its collector is switched off. */
export function recordingStep(): string | undefined {
  const scope = context.storage.getStore();
  if (!scope) return "";
  return scope.destination(KEYED_SOURCES) && scope.step;
}

/** What the config says of locations. The rules that cut paths are left out: a job that names a dataset has chosen it. */
function compileLocationRules({ rules = {}, ignore = [] }: Settings["options"]) {
  const { aliases = {}, roots = [] } = rules;
  if (Object.keys(aliases).length + roots.length + ignore.length === 0) return undefined;
  const naming = compileNaming([{ rules: { aliases, roots }, ignore }]);
  return (path: Path): Path | undefined => {
    let given;
    try {
      given = parseFqn(path.join(""));
    } catch {
      // What is no name is at no location.
      return path;
    }
    const dataset = naming(given);
    return dataset === given ? path : dataset && partsOf(dataset);
  };
}

/** Spools what the job records by hand, and all facts and problems, in any collector and any release of the heart. */
export class SpoolListener implements Listener {
  readonly #log: StepLog;
  readonly #applyRules: ((path: Path) => Path | undefined) | undefined;
  /** While a driver's names are recorded, what to tell the collector of each. */
  #answerForDriver: Coverage | undefined;

  constructor(log: StepLog, { options }: Settings) {
    this.#log = log;
    this.#applyRules = compileLocationRules(options);
    context.listener = this;
  }

  /**
   * Runs work whose names the spool has been given already. The collector stops passing on a name that it is told is held.
   * That is right only if recording the same name by hand would add nothing: it is in the log, and no rule would change it.
   */
  withoutNames(areLogged: boolean, work: () => void): void {
    const before = this.#answerForDriver;
    this.#answerForDriver = areLogged && !this.#applyRules ? HELD_WHOLE : NOT_HELD;
    try {
      work();
    } finally {
      this.#answerForDriver = before;
    }
  }

  path(name: MetricName, path: Path): Coverage {
    const metric = metricOf(name);
    if (!metric) return ALL_HELD;
    const isName = metric === "sources" || metric === "sinks";
    if (isName && this.#answerForDriver !== undefined) return this.#answerForDriver;

    const step = this.#log.stepFor(context.storage.getStore()?.step ?? "");
    if (!isName || !this.#applyRules) return this.#log.add(step, metric, path);
    const dataset = this.#applyRules(path);
    if (dataset) this.#log.add(step, metric, dataset);
    // Nothing can be said of its neighbours, since an alias may lead any of them elsewhere.
    return HELD_WHOLE;
  }

  problem(step: string, problem: Problem): void {
    this.#log.problem(this.#log.stepFor(step), problem);
  }

  settled(step: string, outcome: "committed" | "failed" | "checkpoint", hasRecorded: boolean): void {
    if (hasRecorded) this.#log.settle(step, outcome !== "failed");
    // The heart ends an attempt at the step "" as it loads.
    if (outcome !== "checkpoint" && step !== "") this.#log.totals.addAttempt(step, outcome === "failed");
  }
}
