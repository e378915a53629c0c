export { inheritedDescriptors } from "./parent/descriptors.js";
export { endLike } from "./parent/job.js";
export type { Ending } from "./parent/job.js";
export { runCommand } from "./parent/run.js";
export type { RunCommandOptions, RunOutcome } from "./parent/run.js";
export type { LeftOut } from "./left-out.js";
export type { Command } from "./programs.js";
export { DEFAULT_RULES } from "./rules.js";
