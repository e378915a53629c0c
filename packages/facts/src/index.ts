export type { Fact, StepFact, SubjectFact } from "./fact.js";
export { FACTS_NAMESPACE, factsOf, pathOfFact } from "./paths.js";
export type { FactPath } from "./paths.js";
export { mayHideName, PROBLEM_CODES } from "./problem-codes.js";
