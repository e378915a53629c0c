// For `@lineage/cli` only. Anything here may change in any release.
export { readJson } from "@lineage/capture/internal";
