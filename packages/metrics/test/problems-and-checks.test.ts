import { BoundedTrie } from "@lineage/bounded-trie";
import { Metrics, MetricsCollector, MetricsSnapshot } from "@lineage/metrics";
import { checkBoolean, checkObject } from "@lineage/metrics/internal";
import { codesOf, record, summary } from "./support";

const quiet = { onProblem: () => {} };
const report = (code) => Metrics.reportProblem({ code, message: "" });
const name = { namespace: "test", name: "paths" };

test("two metrics of one attempt stay apart", () => {
  const metrics = new MetricsCollector();
  metrics.step("S", () => ["one", "two"].forEach((each) => Metrics.boundedTrie("test", each).add([each])));
  const { boundedTries } = metrics.results().queryMetrics();
  expect(boundedTries.map((row) => [row.name.name, ...row.committed.map(({ path }) => path[0])])).toEqual([
    ["one", "one"],
    ["two", "two"],
  ]);
});

test("a problem is committed only by its attempt's success, and codes are stored sorted", () => {
  const metrics = new MetricsCollector(quiet);
  const ended = metrics.step("S", (attempt) => (report("succeeded"), attempt));
  ended.enter(() => report("late"));
  ended.checkpoint();
  metrics.startStep("S").enter(() => report("running"));
  const smaller = new MetricsCollector({ bound: 1 });
  smaller.step("S", () => record("a"));
  metrics.absorb(smaller.results());
  const [{ attempted, committed }] = metrics.results().toJSON().stringSets;
  expect([attempted, committed]).toEqual([["late", "limit-lowered", "running", "succeeded"], ["succeeded"]]);
});

test("a problem that comes after its attempt is drained once, and not kept for ever", () => {
  const metrics = new MetricsCollector(quiet);
  metrics.step("S", (attempt) => attempt).enter(() => report("late"));
  expect([metrics.drain(), metrics.drain()].map(codesOf)).toEqual([{ S: ["late"] }, {}]);
});

test("codes with data in them stop giving warnings at 100", () => {
  const warn = jest.spyOn(process, "emitWarning").mockImplementation(() => {});
  const before = globalThis[Symbol.for("@lineage/metrics/context/1")].warned.size;
  new MetricsCollector().step("S", () => Array.from({ length: 150 }, (_, index) => report(`row-${index}`)));
  expect(before + warn.mock.calls.length).toBe(100);
  warn.mockRestore();
});

test.each([
  [["a"], ["a", "b"], "a | a b"],
  [["a", "b"], ["a"], "a b | a"],
  [["a"], ["b"], "a | b"],
])("stored values %j and %j, which start alike, are read apart", (attempted, committed, expected) => {
  const toJson = (names) => names.reduce((trie, each) => trie.add([each]), new BoundedTrie()).toJSON();
  const boundedTries = [{ step: "S", name, attempted: toJson(attempted), committed: toJson(committed) }];
  expect(summary(MetricsSnapshot.fromJSON({ version: 1, boundedTries, stringSets: [] }))).toEqual({ S: expected });
});

test("a snapshot is not made from a trie's entries", () => {
  const boundedTries = [{ step: "S", name, attempted: [] }];
  expect(() => MetricsSnapshot.from({ boundedTries, stringSets: [] })).toThrow(
    "data.boundedTries[0].attempted must be a BoundedTrie",
  );
});

test("the shared checks pass what is right, and name what is wrong", () => {
  expect(() => checkBoolean(false, "b")).not.toThrow();
  expect(() => checkBoolean("no", "b")).toThrow("b must be a boolean");
  for (const value of [null, []]) expect(() => checkObject(value, "o")).toThrow("o must be an object");
});
