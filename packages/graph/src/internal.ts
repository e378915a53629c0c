// For the `lineage` command only. Anything here may change in any release.
export { append } from "./datasets.js";
export { subgraphOf } from "./diagram.js";
export type { Diagram, DiagramNode } from "./diagram.js";
export { dotLines, mermaidLines } from "./diagram-text.js";
export { traceTree } from "./graph.js";
export { checkLock } from "./lock/check.js";
export type { LockResult } from "./lock/check.js";
export type { LockFolders } from "./lock/entries.js";
export type { Finding } from "./lock/findings.js";
export { lockFromJson, lockToJson } from "./lock/format.js";
export type { Lock } from "./lock/format.js";
export { locationOf } from "./short-name.js";
export { durationText, fullJobName, jobNamer, onlyInText, printable, startText, STATES, stateText } from "./text.js";
export type { DatasetBranch, JobBranch, Repeat } from "./tree.js";
