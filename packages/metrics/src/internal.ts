// For sibling packages only. Anything here may change in any release.
export { checkArray, checkBoolean, checkFunction, checkItems, checkObject, checkString } from "./check.js";
export { context, currentStep } from "./context.js";
export type { TrieRecorder } from "./metrics.js";
export type { Destination, Listener } from "./scope.js";
