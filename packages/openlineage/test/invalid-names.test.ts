import { Lineage, MetricsCollector } from "@lineage/core";
import { toRunEvents } from "@lineage/openlineage";
import { job } from "./support";

test.each([
  ["a URL", (sinks) => sinks.add(["postgresql://app:SECRET@db/shop"])],
  ["a URL as a segment", (sinks) => sinks.add("postgresql", ["postgresql://app:SECRET/1@db/shop"])],
  ["a JDBC URL in parts", (sinks) => sinks.add(["jdbc:", "mysql://", "app:SECRET@db/shop"])],
  ["a name with an empty segment", (sinks) => sinks.add("bigquery", ["acme", "", "SECRET"])],
])("%s is recorded as Beam does, but is a problem of its step, and in no event", (_what, add) => {
  const metrics = new MetricsCollector();
  metrics.step("Load", () => add(Lineage.getSinks()));
  expect([...Lineage.query(metrics.results(), "sinks")].join()).toContain("SECRET");

  const report = Lineage.report(metrics.results());
  expect(report.sinks.map(({ fqn }) => fqn)).toEqual([undefined]);
  expect(report.problems).toEqual([{ step: "Load", code: "not-a-name" }]);
  expect(JSON.stringify(toRunEvents(report, { job, steps: true, onProblem() {} }))).not.toContain("SECRET");
});
