// For the `lineage` command only. Anything here may change in any release.
export { CAVEAT_TEXT, columnCaveatsOf, doubtsOf } from "./caveats.js";
export { columnNamed } from "./columns/schemas.js";
export { columnTreeOf } from "./columns/tree.js";
export type { ColumnBranch, ColumnJobBranch } from "./columns/tree.js";
export { append, keyOf } from "./datasets.js";
export { subgraphOf } from "./diagram.js";
export type { Diagram, DiagramNode } from "./diagram.js";
export { dotLines, mermaidLines } from "./diagram-text.js";
export { findColumns } from "./find.js";
export { networkOf } from "./graph.js";
export { problemsText, problemText } from "./problems.js";
export type { Repeat } from "./repeats.js";
export { locationOf } from "./short-name.js";
export { isStepOf } from "./steps.js";
export {
  attemptsText,
  countText,
  durationText,
  fullJobName,
  HOW_TEXT,
  jobNamer,
  onlyInText,
  printable,
  signOf,
  startText,
  STATES,
  stateText,
  timeText,
} from "./text.js";
export { treeOf } from "./tree.js";
export type { DatasetBranch, JobBranch } from "./tree.js";
