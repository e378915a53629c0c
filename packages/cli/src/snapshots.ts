import { decodeMetricResults, fromDataflowMetrics } from "@lineage/beam";
import { Lineage, type LineageReport, MetricsSnapshot } from "@lineage/core";
import { withFile } from "./files.js";
import { checkJsonSize, readWhole } from "./limits.js";

/** The options that pick a part of a job's lineage. */
export interface Selection {
  step?: string[];
  committed?: boolean;
}

const FORMATS = "a snapshot, Dataflow's metrics or Beam's MetricResults";

/** The tags with which `MetricResults` can start. The first is also a newline, so JSON is tried first. */
const BEAM_TAGS = [0x0a, 0x12];

/** JSON with a field that every OpenLineage run event has, and none of these formats. */
const EVENTS = /^\s*[[{].*"(?:eventTime"\s*:\s*"\d{4}-|run"\s*:\s*\{\s*"runId")/s;

function refuseEvents(start: Buffer): void {
  if (!EVENTS.test(start.toString())) return;
  const remedy = '"lineage runs --events FILE" lists its runs, and with a job\'s name says what changed in each';
  throw new Error(`holds OpenLineage events, not ${FORMATS}; ${remedy}`);
}

function decode(bytes: Buffer): MetricsSnapshot {
  const first = bytes[0];
  if (first === undefined) throw new Error("is empty");
  checkJsonSize(bytes);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    if (BEAM_TAGS.includes(first)) return decodeMetricResults(bytes);
    // The parser's message quotes the file, which might be anything, even a key.
    const where = / at position \d+/.exec(String(cause))?.[0] ?? "";
    const fault = cause instanceof SyntaxError ? `is not valid JSON${where}, or is cut short` : "is not UTF-8 text";
    throw new Error(`${fault}; expected ${FORMATS}`, { cause });
  }
  const has = (key: string) => key in Object(json);
  if (Array.isArray(json) || has("metrics") || has("metricTime")) return fromDataflowMetrics(json);
  if (has("boundedTries") || has("version")) return MetricsSnapshot.fromJSON(json);
  throw new Error(`holds other JSON than ${FORMATS}`);
}

/** Reads files of any known format, and merges them. */
export async function readSnapshots(files: readonly string[]): Promise<MetricsSnapshot> {
  const snapshots = [];
  for (const file of new Set(files))
    snapshots.push(await withFile(file, async () => decode(await readWhole(file, refuseEvents))));
  return MetricsSnapshot.merge(snapshots);
}

export async function readReport(files: readonly string[], { step, committed }: Selection): Promise<LineageReport> {
  return Lineage.report(await readSnapshots(files), { steps: step, committedOnly: committed });
}
