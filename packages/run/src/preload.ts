// `lineage run` has every Node process and thread under it load this file first, however old that Node is. So it imports
// next to nothing, and the build turns it into old syntax.
import { appendFileSync } from "node:fs";
import { isDisabled, SPOOL_VARIABLE } from "./environment.js";
import { LOG_FILE, toLine } from "./spool-format.js";

const OLDEST_NODE = 20;

// Under a nested run of another installation, two such files are loaded. The inner run's comes first, and it alone acts.
const ATTACHED = Symbol.for("@lineage/capture/attached");

function stepAside(folder: string, reason: string): void {
  const message = `A process ran without capture, because ${reason}. Its datasets are missing.`;
  try {
    appendFileSync(`${folder}/${LOG_FILE}`, toLine({ kind: "problem", step: "", code: "uncaptured-process", message }));
  } catch {
    // The run is over, or this process may not write there.
  }
}

function loadAttach(): typeof import("./job/attach.js") | undefined {
  try {
    return module.require("./job/attach.js") as typeof import("./job/attach.js");
  } catch {
    // Node's permission model lets a process read a preloaded file, but not the files that this one needs.
    return undefined;
  }
}

function join(folder: string): void {
  if (parseInt(process.versions.node) < OLDEST_NODE) {
    stepAside(folder, `Node ${process.versions.node} is older than ${OLDEST_NODE}`);
  } else if (isDisabled()) {
    stepAside(folder, "LINEAGE_DISABLED is true");
  } else {
    const loaded = loadAttach();
    if (loaded) loaded.attach(folder);
    else stepAside(folder, "it could not load the files of lineage run");
  }
}

const folder = process.env[SPOOL_VARIABLE];
if (folder && !(ATTACHED in global)) {
  Object.defineProperty(global, ATTACHED, { value: true });
  join(folder);
}
