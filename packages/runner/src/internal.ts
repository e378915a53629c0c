// For sibling packages only. Anything here may change in any release.
export { checkDuration, Deadline, DEFAULT_TIMEOUT_MS } from "./deadline.js";
export { ATTEMPT_LOST, reportInStep, reportQuietly } from "./problems.js";
export { RetryQueue } from "./retry-queue.js";
export type { SendResult } from "./retry-queue.js";
export { declareRetrying } from "./retrying-store.js";
