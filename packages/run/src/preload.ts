// `lineage run` has every Node process and thread under it load this file first.
import { SPOOL_VARIABLE } from "./environment.js";
import { attach } from "./job/attach.js";

// Under a nested run of another installation, two such files are loaded. The inner run's comes first, and it alone acts.
const ATTACHED = Symbol.for("@lineage/capture/attached");

const folder = process.env[SPOOL_VARIABLE];
if (folder && !(ATTACHED in globalThis)) {
  Object.defineProperty(globalThis, ATTACHED, { value: true });
  attach(folder);
}
