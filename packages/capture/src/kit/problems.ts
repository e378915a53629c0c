import { Metrics } from "@lineage/core";
import { recordFacts } from "./sink.js";

/** A subject is a name, and one that is longer than this holds something else too. */
const MAX_SUBJECT_LENGTH = 200;

/** Reports a problem in the current step, with what it is about. */
export function report(code: string, message: string, subject: string): void {
  try {
    recordFacts([{ kind: "subject", code, subject: subject.slice(0, MAX_SUBJECT_LENGTH) }]);
    Metrics.reportProblem({ code, message });
  } catch {
    // A strict onProblem throws. The code is kept by then, and the job's own call must not fail for it.
  }
}

/** Reports an error of a driver's. Only a LocationError is known to hold none of the job's data in its message. */
export function reportFault(driver: string, error: unknown): void {
  const kind = error instanceof Error ? error.name : "error";
  if (kind === "LocationError") {
    report("invalid-location", `${driver}: ${(error as Error).message}`, driver);
  } else {
    report(
      "capture-fault",
      `Capturing ${driver} failed (${kind}), so names may be missing. The job was not affected.`,
      driver,
    );
  }
}
