import { OpenRun, type OpenRunOptions } from "@lineage/openlineage/internal";
import { withGaps } from "./gaps.js";
import type { RunningRun } from "./killed-runs.js";
import { NOTHING, toReport } from "./report.js";
import { isOwnSpoolFolder } from "./spool-folder.js";
import { type Gathered, Spool } from "./spool.js";

/** What is known of a killed run whose spool is gone, as it is after the machine has restarted. */
const SPOOL_LOST: Gathered = {
  ...NOTHING,
  problems: [{ step: "", code: "spool-failed", message: "The temporary folder of a killed run is gone." }],
};

function gatherLeftovers(folder: string | undefined): Gathered {
  try {
    if (folder === undefined || !isOwnSpoolFolder(folder)) return SPOOL_LOST;
    const spool = new Spool(folder);
    const gathered = spool.gather(true);
    spool.remove();
    return gathered;
  } catch {
    return SPOOL_LOST;
  }
}

/** Ends a run whose `lineage run` was killed, with what its spool holds. It never rejects. */
export async function endKilledRun(killed: RunningRun, options: Omit<OpenRunOptions, "job">): Promise<void> {
  try {
    const { job, runId, parent = null, steps, spool } = killed;
    const openRun = new OpenRun({ ...options, job, parent, steps, start: false }, runId);
    const gathered = withGaps(gatherLeftovers(spool));
    await openRun.end("ABORT", () => toReport(gathered, true, openRun), "Its lineage run was killed.");
  } catch {
    // Its note was not as we write it. That must not touch the run at hand.
  }
}
