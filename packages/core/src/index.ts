export type { Cut, Fqn, Segments } from "@lineage/fqn";
export { LINEAGE_NAMESPACE, Metrics, MetricsCollector, MetricsSnapshot } from "@lineage/metrics";
export type {
  LineageStore,
  MetricQueryResults,
  MetricResults,
  MetricsCollectorOptions,
  MetricsFilter,
  MetricsSnapshotJson,
  Problem,
  StepAttempt,
} from "@lineage/metrics";
export type { LineageEntry } from "./entry.js";
export { Lineage } from "./lineage.js";
export type { LineageReportOptions } from "./recorded.js";
export type { LineageReport, StepLineage } from "./report.js";
