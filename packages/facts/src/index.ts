export type {
  Fact,
  FieldFact,
  FlowEnd,
  FlowFact,
  LifeFact,
  OverflowFact,
  StepFact,
  SubjectFact,
  TypeFact,
  ViewFact,
} from "./fact.js";
export { FACTS_NAMESPACE, pathOfFact } from "./paths.js";
export type { FactPath } from "./paths.js";
export { mayHideName, PROBLEM_CODES } from "./problem-codes.js";
export { factsOf } from "./read.js";
export { renameIn } from "./rename.js";
export { flowsAround, scratchTables } from "./scratch.js";
