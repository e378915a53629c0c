// For sibling packages only. Anything here may change in any release.
export { MAX_CHARACTERS, MAX_SEGMENTS } from "@lineage/bounded-trie/internal";
export {
  checkArray,
  checkBoolean,
  checkFunction,
  checkItems,
  checkObject,
  checkString,
} from "@lineage/metrics/internal";
export { coverKey } from "./entry.js";
