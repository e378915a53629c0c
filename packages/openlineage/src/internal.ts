// For `@lineage/run` and the command only. Anything here may change in any release.
export { childEnvironment } from "./config/run-from-env.js";
export { OpenRun, startRun } from "./open-run.js";
export type { OpenRunOptions } from "./open-run.js";
export { toRunReport } from "./run-report.js";
export type { Committed, RunReport } from "./run-report.js";
export type { StepAttempts } from "./types.js";
export { LISTING_LIMITS, MAX_TABLES } from "./tables.js";
export { LOCAL_FILE } from "./transports/file.js";
export { isDisabled } from "./transports/transport.js";
export { totalOf } from "./structure/index.js";
