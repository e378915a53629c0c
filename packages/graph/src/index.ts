export { LineageGraph } from "./graph.js";
export type { LineageGraphOptions, WalkOptions } from "./graph.js";
export { shortName } from "./short-name.js";
export type { Name, NameOptions } from "./short-name.js";
export type { Caveats, Dataset, Direction, Job, JobDataset, Run, RunState, Subgraph } from "./types.js";
