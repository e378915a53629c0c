// For `@lineage/run` only. Anything here may change in any release.
export { captureInto, hasDriver, isCaptured, settings } from "./capture.js";
export { captureOptionsOf, findConfig } from "./config.js";
export type { Config } from "./config.js";
export { importedJson } from "./drivers/fs/imported-json.js";
export { stat } from "./drivers/shared/stat.js";
export { readJson } from "./json-file.js";
export { driverAbove, isClaimedConnection } from "./kit/claims.js";
export { watchLoads } from "./kit/loads.js";
export { packageOf } from "./kit/packages.js";
export type { Installed } from "./kit/packages.js";
export { replaceMethod } from "./kit/patch.js";
export { report, reportFault } from "./kit/problems.js";
export type { Sink } from "./kit/sink.js";
export { isLoaderThread } from "./kit/threads.js";
export { unrecorded } from "./kit/unrecorded.js";
export { compileNaming } from "./options.js";
