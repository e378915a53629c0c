// For sibling packages only. Anything here may change in any release.
export { nameOfTable } from "./from-connection.js";
export { compileBase } from "./literal.js";
export { openLineageName } from "./openlineage.js";
export { atAnyDepth } from "./patterns.js";
export { compileLocations } from "./prefixes.js";
export { compileRootTest, compileRules } from "./rules.js";
export { isTablePath } from "./stores/index.js";
