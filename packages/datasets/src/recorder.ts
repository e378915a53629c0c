import { Lineage, Metrics } from "@lineage/core";
import { type DatasetLocation, fromUri } from "./from-uri.js";
import { compileRules, type DatasetRules } from "./rules.js";
import { LocationError } from "./errors.js";

/** Records locations in the current step. Neither method throws, unless the collector's `onProblem` does. */
export interface Recorder {
  /** Records a source. `name` is the table, topic or key, where the location lacks it. */
  readonly read: (location: DatasetLocation, name?: string) => void;
  /** Records a sink. `name` is the table, topic or key, where the location lacks it. */
  readonly write: (location: DatasetLocation, name?: string) => void;
}

/**
 * Makes a recorder that names each location, applies the rules and records the result. A location that cannot be
 * named is reported as the problem `invalid-location`.
 *
 * @throws `TypeError` for malformed rules, and an error named `LocationError` for a root that cannot be named.
 */
export function createRecorder(rules: DatasetRules = {}): Recorder {
  const apply = compileRules(rules);
  const into = (lineage: Lineage) => (location: DatasetLocation, name?: string) => {
    let dataset;
    try {
      dataset = apply(fromUri(location, name));
    } catch (error) {
      // Only our own errors are known to hold none of the caller's text.
      const message =
        error instanceof LocationError
          ? error.message
          : "Cannot name the location: it must be a string or a URL, its name a string, and a relative path needs a working directory";
      Metrics.reportProblem({ code: "invalid-location", message });
      return;
    }
    // Outside the try, so that what a strict onProblem throws is not reported a second time.
    lineage.add(dataset);
  };
  return { read: into(Lineage.getSources()), write: into(Lineage.getSinks()) };
}
