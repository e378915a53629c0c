export { type ConnectionSettings, fromConnection } from "./from-connection.js";
export { type DatasetLocation, fromUri } from "./from-uri.js";
export { nameOfFile, nameOfObject } from "./literal.js";
export { createRecorder, type Recorder } from "./recorder.js";
export { datasetOf, type DatasetRules } from "./rules.js";
