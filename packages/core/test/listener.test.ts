import { BoundedTrie } from "@lineage/bounded-trie";
import { addPath, NOT_HELD } from "@lineage/bounded-trie/internal";
import { Lineage, Metrics, MetricsCollector } from "@lineage/core";
import { context } from "@lineage/metrics/internal";

const warn = jest.spyOn(process, "emitWarning").mockImplementation(() => {});
const readTable = (table) => Lineage.getSources().add("db", ["shop", table]);
const tables = (count) => Array.from({ length: count }, (_, index) => `t${index}`);

afterEach(() => (context.listener = undefined));

/** A listener that keeps what it has heard in tries of its own. */
function hear(limits) {
  const tries = new Map();
  const heard = [];
  const onPath = jest.fn(({ name }, path) => {
    if (name !== "sources_v2") return 0;
    const step = context.storage.getStore()?.step ?? "";
    if (!tries.has(step)) tries.set(step, new BoundedTrie(limits));
    const coverage = addPath(tries.get(step), path);
    if (coverage === NOT_HELD && path.length) heard.push(`${step} ${path.join("")}`);
    return coverage;
  });
  context.listener = { path: onPath, problem: (step, { code }) => heard.push(`${step} !${code}`) };
  return { heard, onPath };
}

test("a listener hears each name once for a step, and each problem, in any collector or none", () => {
  const { heard } = hear({});
  const metrics = new MetricsCollector({ onProblem: () => {} });
  for (const step of ["A", "A", "B"]) metrics.step(step, () => ["x", "x"].forEach(readTable));
  metrics.step("A", () => {
    Lineage.getSources().add(["db:", "parts"]);
    Lineage.getSources().add([]);
    Lineage.getSinks().add("db", ["unwanted"]);
    Metrics.boundedTrie("lineage", "sources_v2").add(["db:", "metric"]);
    Metrics.reportProblem({ code: "inside", message: "" });
  });
  metrics.reportProblem({ code: "outside", message: "" });
  readTable("loose");
  context.listener = undefined;
  metrics.step("A", () => readTable("unheard"));
  expect(heard).toEqual([
    "A db:shop.x",
    "B db:shop.x",
    "A db:parts",
    "A db:metric",
    "A !inside",
    " !outside",
    " db:shop.loose",
  ]);
  expect(warn).not.toHaveBeenCalled();
});

test("it hears the names that the collector has rolled up", () => {
  const { heard } = hear({ bound: 2000 });
  const metrics = new MetricsCollector({ bound: 2, capacity: 2 });
  for (const count of [300, 500]) metrics.step("S", () => tables(count).forEach(readTable));
  expect(heard).toEqual(tables(500).map((table) => `S db:shop.${table}`));
});

test("the collector gets the names that the listener has rolled up", () => {
  const { heard } = hear({ bound: 2, capacity: 2 });
  const metrics = new MetricsCollector();
  metrics.step("S", () => [...tables(30), ...tables(60)].forEach(readTable));
  expect(Lineage.query(metrics.results(), Lineage.Type.SOURCE).size).toBe(60);
  expect(heard.length).toBeLessThan(5);
});

test("a name that both have rolled up does not reach it", () => {
  const { onPath } = hear({ bound: 2, capacity: 2 });
  new MetricsCollector({ bound: 2, capacity: 2 }).step("S", () => tables(1000).forEach(readTable));
  expect(onPath.mock.calls.length).toBeLessThan(50);
});
