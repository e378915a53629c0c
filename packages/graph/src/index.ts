export type { DatasetOptions, FindOptions } from "./find.js";
export { LineageGraph } from "./graph.js";
export type { LineageGraphOptions, WalkOptions } from "./graph.js";
export { checkLock } from "./lock/check.js";
export type { LockChange, LockOptions, LockReport, LockResult } from "./lock/check.js";
export type { LockFolders } from "./lock/entries.js";
export type { Finding } from "./lock/findings.js";
export { lockFromJson } from "./lock/format.js";
export type { Lock, LockedJob } from "./lock/format.js";
export { shortName } from "./short-name.js";
export type { Name, NameOptions } from "./short-name.js";
export type {
  Attempt,
  Caveats,
  Column,
  ColumnTrace,
  Dataset,
  DatasetType,
  Direction,
  EarlierDataset,
  Job,
  JobDataset,
  ProblemSubject,
  Run,
  RunChange,
  RunOutput,
  RunState,
  StaleDataset,
  Status,
  Subgraph,
  TracedColumn,
} from "./types.js";
