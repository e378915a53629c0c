import { toDot, toMermaid } from "@lineage/graph/draw";
import fc from "fast-check";
import { counted, flows, graphOf, names, object, run, table, timeAt, view, withFacets } from "./events";

const [a, b, c] = ["a", "b", "c"].map(table);
const jobsIn = ({ jobs }) => jobs.map(({ name }) => name);

describe("a view", () => {
  const readView = (tables: string[], at = 0) =>
    run("report", [view("v"), ...tables.map(table)], [c], { at, ...flows(...tables.map((name) => `${name} > v`)) });
  const graph = graphOf(
    run("load", [object("raw")], [a]),
    readView(["a"]),
    run("spark", [table("v")], [object("out")]),
  );

  test("leads on to the writers of its tables, and from those to a job that names only the view", () => {
    expect(jobsIn(graph.upstream(table("v"), { depth: 1 }))).toEqual(["load"]);
    expect(jobsIn(graph.upstream(object("out")))).toEqual(["spark", "load"]);
    expect(jobsIn(graph.downstream(a))).toEqual(["report", "spark"]);
  });

  test("is drawn as one, after its table, and is not written by its reader", () => {
    const mermaid = toMermaid(graph);
    const [ofTable, ofView] = [/(n\d+)\[".*public\.a"/, /(n\d+)\[\/".*public\.v/].map((node) => node.exec(mermaid)[1]);
    expect(mermaid.split("\n").filter((line) => line.endsWith(`> ${ofView}`))).toEqual([`  ${ofTable} ==> ${ofView}`]);
    expect(toDot(graph)).toContain('public.v (view)", shape=parallelogram');
  });

  test("stands on what the newest run says, and on nothing once a table has its name", () => {
    const viewIn = (...runs) => graphOf(...runs).find("public.v")[0];
    expect(viewIn(readView(["b"], 5), readView(["a"]))).toMatchObject({ type: "view", tables: [b] });
    const plain = withFacets(table("v"), { datasetType: { datasetType: "TABLE" } });
    expect(viewIn(readView(["a"]), run("other", [plain], [], { at: 5 }))).toEqual({ ...table("v"), rolledUp: false });
  });
});

describe("symlinks", () => {
  const hive = { namespace: "hive://meta:9083", name: "sales.orders" };
  const path = object("warehouse/sales.db/orders");
  const linked = (to) => withFacets(path, { symlinks: { identifiers: [{ ...to, type: "TABLE" }] } });
  const spark = run("spark", [a], [linked(hive)]);

  test("find a table that Spark names by its path", () => {
    const graph = graphOf(spark);
    expect(names(graph.find("sales.orders"))).toEqual(names([path]));
    expect(jobsIn(graph.upstream(hive))).toEqual(["spark"]);
  });

  test("join its writer to a job that names the table, as one dataset to a person", () => {
    const graph = graphOf(spark, run("trino", [hive], [b], { at: 2 }));
    expect([jobsIn(graph.upstream(b)), jobsIn(graph.downstream(a))]).toEqual([
      ["trino", "spark"],
      ["spark", "trino"],
    ]);
    expect(graph.find("orders")).toMatchObject([{ lastWritten: timeAt(1) }]);
    for (const event of run("spark", [], [], { at: 9, state: "FAIL" })) graph.add(event);
    expect(names(graph.status().stale)).toEqual(names([hive, b, path]));
  });

  test("lose a password", () => {
    const graph = graphOf(run("spark", [], [linked({ ...hive, namespace: "hive://app:hunter2@meta:9083" })]));
    expect(graph.datasets()[0].aliases).toEqual([hive]);
  });
});

describe("the lineage facet", () => {
  test("gives edges to a job that lists no datasets", () => {
    const graph = graphOf(run("ab", [], [], flows("a > b")), run("bc", [], [], flows("b.x > c.x")));
    expect(jobsIn(graph.upstream(c))).toEqual(["bc", "ab"]);
    expect(graph.traceColumn(c, "x", "upstream").columns[0]).toEqual({ ...b, column: "x", certain: true });
  });

  test("with an entry that cannot be read is a problem", () => {
    const jobFacets = { lineage: { entries: [{ ...b, type: "DATASET", inputs: [{ name: "a" }] }] } };
    expect(graphOf(run("ab", [], [], { jobFacets })).jobs()[0].problems).toEqual(["unreadable-event"]);
  });
});

test("a run has its latest counts, also 0 and one in quotes, and none that is no count", () => {
  const [start, end] = run("load", [], [counted(a, { rowCount: "9" }), counted(b, { rowCount: 0, size: -1 }), c]);
  const soFar = { ...start, eventType: "RUNNING", outputs: [counted(a, { rowCount: 2 })] };
  const counts = graphOf([end, soFar])
    .runs()[0]
    .outputs.map(({ rowCount, size }) => [rowCount, size]);
  expect(counts).toEqual([
    [9, undefined],
    [0, undefined],
    [undefined, undefined],
  ]);
});

test("any JSON in a facet is taken, and every question still has an answer", () => {
  const keys = ["entries", "fields", "inputs", "inputFields", "dataset", "identifiers", "transformations", "type"];
  const key = fc.constantFrom(
    ...keys,
    "namespace",
    "name",
    "field",
    "datasetType",
    "subjects",
    "attempts",
    "lastAttempt",
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom<unknown>(null, 1, "JOB", "VIEW", a, { ...b, field: "x" }),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value"), { maxKeys: 4 }),
    ),
  }));
  fc.assert(
    fc.property(value, (facet) => {
      const facets = { lineage: facet, columnLineage: facet, schema: facet, symlinks: facet, datasetType: facet };
      const events = run("load", [withFacets(a, facets)], [withFacets(b, facets)], { jobFacets: facets });
      for (const event of events) Object.assign(event.run.facets, { lineage_step: facet, lineage_problems: facet });
      const graph = graphOf(events);
      graph.traceColumn(a, "x", "downstream");
      expect([jobsIn(graph.upstream(b)), graph.status().stale]).toEqual([["load"], []]);
      expect(toDot(graph)).toContain("load");
    }),
    { numRuns: 300 },
  );
});
