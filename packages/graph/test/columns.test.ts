import fc from "fast-check";
import { flows, graphOf, object, run, source, table, view, withColumns, withFacets } from "./events";

const [a, b, c] = ["a", "b", "c"].map(table);

/** A column that only may hold the value ends in `?`. */
function traced(graph, start: string, direction = "downstream", options = {}) {
  const [name, column] = start.split(".");
  const { columns, jobs } = graph.traceColumn(table(name), column, direction, options);
  const texts = columns.map(({ name, column, certain }) => {
    return [name.replace("shop.public.", ""), column ?? []].flat().join(".") + (certain ? "" : "?");
  });
  return { columns: texts.sort(), jobs: jobs.map(({ name }) => name).sort() };
}

test("equals a naive search in which each job's code is a node", () => {
  const column = fc.constantFrom("a.x", "a.y", "b.x", "b.y", "c.x", "c.y", "d.x");
  const flow = fc.oneof(
    fc.tuple(column, column, fc.constantFrom("copied", "computed", "aggregated", "steers")),
    fc.tuple(column, fc.constant("job"), fc.constantFrom("", "filters")),
    fc.tuple(fc.constant("job"), column, fc.constant("")),
  );
  const anyJobs = fc.array(fc.array(flow, { minLength: 1, maxLength: 4 }), { maxLength: 5 });
  fc.assert(
    fc.property(anyJobs, column, fc.constantFrom("upstream", "downstream"), (jobs, start, direction) => {
      const tablesAt = (ends) => ends.filter((end) => end !== "job").map((end) => table(end[0]));
      const runs = jobs.map((list, index) => {
        const texts = list.map(([from, to, how]) => `${from} > ${to} ${how}`.trim());
        const [reads, writes] = [0, 1].map((side) => tablesAt(list.map((each) => each[side])));
        return run(`j${index}`, reads, writes, flows(...texts));
      });

      const edges = jobs.flatMap((list, index) =>
        list.map(([from, to, how]) => {
          const ends = [from, to].map((end) => (end === "job" ? `j${index}` : end));
          const [near, far] = direction === "downstream" ? ends : ends.reverse();
          return { near, far, how, job: `j${index}` };
        }),
      );
      function reached(passes) {
        const found = new Set<string>([start]);
        for (const end of found) for (const edge of edges) if (edge.near === end && passes(edge)) found.add(edge.far);
        return found;
      }
      const all = reached(({ how }) => how !== "filters");
      const certain = reached(({ how }) => how !== "filters" && how !== "");
      const columns = [...all].filter((end) => end !== start && end.includes("."));
      expect(traced(graphOf(...runs), start, direction)).toEqual({
        columns: columns.map((end) => (certain.has(end) ? end : `${end}?`)).sort(),
        jobs: [...new Set(edges.filter(({ near }) => all.has(near)).map(({ job }) => job))].sort(),
      });
    }),
    { numRuns: 500 },
  );
});

test("a job and a dataset with no known columns pass everything on, in both directions", () => {
  const graph = graphOf(
    run("export", [a], [object("out/1.csv")]),
    run("import", [object("out")], [withColumns(b, "x", "y")]),
    run("copy", [b], [c], flows("b.x > c.x copied")),
  );
  expect(traced(graph, "a.email")).toEqual({
    columns: ["b.x?", "b.y?", "c.x?", "out/1.csv?"],
    jobs: ["copy", "export", "import"],
  });
  expect(traced(graph, "c.x", "upstream").columns).toEqual(["a?", "b.x", "out?"]);
  expect(traced(graph, "c.x", "upstream", { depth: 1 })).toEqual({ columns: ["b.x"], jobs: ["copy"] });
});

test("what a facet leaves out passes through the job's code", () => {
  const graph = graphOf(run("copy", [a], [b, object("log")], flows("a.x > b.x copied")));
  expect(traced(graph, "a.y").columns).toEqual(["log?"]);
});

test("a view's column needs no job, and a job that reads another of its columns is not in the answer", () => {
  const ofView = ["a.x > v.x copied", "a.y > v.y copied"];
  const graph = graphOf(
    run("mail", [a, view("v")], [b], flows(...ofView, "v.x > b.x computed")),
    run("count", [a, view("v")], [c], flows(...ofView, "v.y > c.y aggregated")),
  );
  expect(traced(graph, "a.x")).toEqual({ columns: ["b.x", "v.x"], jobs: ["mail"] });
  expect(traced(graph, "b.x", "upstream", { depth: 1 }).columns).toEqual(["a.x", "v.x"]);
});

test("what an earlier run copied may still be there", () => {
  const graph = graphOf(
    run("copy", [a], [b], flows("a.x > b.x copied", "a.y > b.y copied")),
    run("copy", [a], [b], { at: 5, ...flows("a.y > b.y copied") }),
  );
  expect([traced(graph, "a.x").columns, traced(graph, "a.y").columns]).toEqual([["b.x?"], ["b.y"]]);
});

test("an earlier run with no columns counts only for a dataset that the latest did not touch", () => {
  const before = run("copy", [a], [b]);
  const described = run("copy", [a], [b], { at: 5, ...flows("a.x > b.x copied") });
  expect(traced(graphOf(before, described), "a.y").columns).toEqual([]);
  expect(traced(graphOf(before, run("copy", [a], [], { at: 5 })), "a.y").columns).toEqual(["b?"]);
});

test("a long way that is certain beats a short one that only may hold, for all that lies beyond", () => {
  const graph = graphOf(
    run("short", [a], [b], flows("a.x > job", "job > b.x")),
    run("long", [a, c], [b, c], flows("a.x > c.x copied", "c.x > b.x copied")),
    run("beyond", [b], [table("d")], flows("b.x > d.x copied")),
  );
  expect(traced(graph, "a.x").columns).toEqual(["b.x", "c.x", "d.x"]);
});

test("a job that only counts a table's rows uses none of its columns", () => {
  expect(traced(graphOf(run("count", [a], [b], flows("a > b filters"))), "a.x")).toEqual({ columns: [], jobs: [] });
});

describe("another producer's columnLineage", () => {
  const described = (dataset, fields, rest = {}) => withFacets(dataset, { columnLineage: { fields, ...rest } });
  const from = (...inputFields) => ({ inputFields });

  test("is followed with transformations, as Spark's, and without, as dbt's", () => {
    const fields = { total: from(source("a.amount", "aggregated"), source("a.paid", "filters")) };
    const graph = graphOf(
      run("spark", [a], [described(b, fields, { dataset: [source("a.day", "filters")] })]),
      run("dbt", [b], [described(c, { sum: from(source("b.total")) })]),
    );
    expect(traced(graph, "c.sum", "upstream")).toEqual({ columns: ["a.amount", "b.total"], jobs: ["dbt", "spark"] });
    for (const filter of ["a.paid", "a.day"]) expect(traced(graph, filter)).toEqual({ columns: [], jobs: ["spark"] });
  });

  test.each([
    ["is not described", {}],
    ["has a source that cannot be read", { y: from({ field: "x" }) }],
  ])("lets anything reach a column that %s", (_how, fields) => {
    const output = described(withColumns(b, "x", "y"), { x: from(source("a.x")), ...fields });
    expect(traced(graphOf(run("dbt", [a], [output])), "a.z").columns).toEqual(["b.y?"]);
  });

  test("may carry a column in another case, or a part of a nested one", () => {
    const output = described(b, { x: from({ ...a, field: "EMAIL" }), y: from({ ...a, field: "address.city" }) });
    const graph = graphOf(run("spark", [a], [output]));
    expect([traced(graph, "a.email").columns, traced(graph, "a.address").columns]).toEqual([["b.x?"], ["b.y?"]]);
  });
});

test("a dataset's columns are in the order of its writer's schema", () => {
  const graph = graphOf(run("a-reader", [withColumns(a, "y")], []), run("writer", [], [withColumns(a, "x", "y")]));
  expect(graph.columns(a)).toEqual(["x", "y"].map((name) => ({ name, type: "text" })));
});

test.each([
  [["a", "x", "upstream"], "dataset must be"],
  [[a, 7, "upstream"], "column must be"],
  [[a, "x", "up"], "direction must be"],
  [[a, "x", "upstream", { depth: -1 }], "depth must be"],
])("traceColumn refuses %j", (args: any, message) => {
  expect(() => (graphOf() as any).traceColumn(...args)).toThrow(message);
});
