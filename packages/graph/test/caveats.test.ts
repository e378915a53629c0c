import { file, graphOf, object, run, table } from "./events";

const jobNames = (lists) =>
  Object.fromEntries(Object.entries<any>(lists).map(([key, jobs]) => [key, jobs.map(({ name }) => name)]));

test("an answer says which of its jobs may be incomplete, which may belong, and which only did before", () => {
  const graph = graphOf(
    run("report", [table("orders"), object("raw/a")], [table("totals")], { problems: ["unreadable-sql"] }),
    run("load", [], [table("orders")], { problems: ["too-many-steps"] }),
    run("sync", [], [], { problems: ["a-code-of-its-own"] }),
    run("backfill", [], [object("raw")]),
    run("backfill", [], [], { at: 5 }),
  );
  expect(jobNames(graph.caveats(table("totals"), "upstream"))).toEqual({
    incomplete: ["report"],
    mayBelong: ["sync"],
    earlier: ["backfill"],
  });
  expect(() => graph.caveats(table("totals"), "up" as any)).toThrow("direction must be");
});

const otherServer = { namespace: "postgres://other:5432", name: "shop.public.x" };
test.each([
  ["unreadable-sql", undefined, [table("x")], ["table"]],
  ["unreadable-sql", undefined, [otherServer], []],
  ["unreadable-sql", undefined, [], ["table"]],
  ["bigquery-unknown", undefined, [], []],
  ["uncaptured-driver", "ioredis", [], []],
  ["uncaptured-driver", "cache:6379", [], []],
  ["uncaptured-driver", "minio:9000", [], ["object"]],
  ["uncaptured-driver", "10.0.0.7:5432", [], ["table"]],
  ["uncaptured-driver", undefined, [], ["table", "object", "file"]],
  ["uncaptured-program", "psql", [], ["table", "file"]],
  ["uncaptured-program", "gzip", [], ["file"]],
  ["uncaptured-program", "python", [], ["table", "object", "file"]],
])("a job with %s of %s that reads %j may belong in the answers for %j", (code, subject, reads, expected) => {
  const graph = graphOf(run("odd", reads, [], { problems: [code], subjects: subject && [{ code, subject }] }));
  const asked = Object.entries({ table: table("a"), object: object("a"), file: file("/a") });
  const named = asked.filter(([, dataset]) => graph.caveats(dataset, "upstream").mayBelong.length > 0);
  expect(named.map(([kind]) => kind)).toEqual(expected);
});
