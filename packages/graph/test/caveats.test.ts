import { graphOf, object, run, table } from "./events";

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
