import type { RunReport } from "@lineage/openlineage/internal";

/** Counts alone are sent again after a quarter of the time that the job has run, and at least this often. */
const RECOUNT_AFTER_MS = 60 * 60_000;

/** Tells when a run that goes on is worth a RUNNING event. A service runs for months, so the events must thin out. */
export class News {
  readonly #startMs = performance.now();
  #sent = { findings: "[[],[],[],[]]", counts: "[]", atMs: this.#startMs };

  constructor(private readonly hasSteps: boolean) {}

  /** Whether to send this report. If so, it is taken as sent. */
  take(report: RunReport): boolean {
    // A step may be the second to write a table, which is news though the job as a whole has no new dataset.
    const steps = this.hasSteps ? report.steps : [];
    const failing = this.hasSteps ? [...(report.attempts ?? [])].filter(([, { failures }]) => failures > 0) : [];
    failing.sort(([a], [b]) => (a < b ? -1 : 1));
    const findings = JSON.stringify([report.sources, report.sinks, steps, failing.map(([step]) => step)]);
    const counts = JSON.stringify(failing);

    const atMs = performance.now();
    const isRecountDue = atMs - this.#sent.atMs >= Math.min((this.#sent.atMs - this.#startMs) / 4, RECOUNT_AFTER_MS);
    const isNews = findings !== this.#sent.findings || (counts !== this.#sent.counts && isRecountDue);
    if (isNews) this.#sent = { findings, counts, atMs };
    return isNews;
  }
}
