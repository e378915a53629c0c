// For sibling packages that run in browsers: nothing that this imports uses Node. It may change in any release.
export { startWithoutFileDates, withoutFileDates } from "./file-dates.js";
export { withoutCredentials } from "./foreign.js";
export { holdsFiles } from "./stores/file-schemes.js";
