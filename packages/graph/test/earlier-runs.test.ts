import { graphOf, names, run, table, timeAt } from "./events";

const [a, b, c] = ["a", "b", "c"].map(table);
const nights = (empty: number) => [
  run("load", [a], [b]),
  run("sum", [b], [c], { at: 2 }),
  ...Array.from({ length: empty }, (_, night) => run("load", [a], [], { at: 10 * (night + 1) })),
];

test("after a night with no rows the answer is that of the latest runs, and has the rest under `earlier`", () => {
  const graph = graphOf(...nights(1));
  const { jobs, datasets, earlier } = graph.upstream(c);
  expect([jobs.map(({ name }) => name), names(datasets)]).toEqual([["sum"], names([b])]);
  expect(names(earlier.datasets)).toEqual(names([a]));
  expect(earlier.jobs).toMatchObject([
    { name: "load", outputs: [], earlier: { outputs: [{ ...b, lastSeen: timeAt(0), lastWritten: timeAt(1) }] } },
  ]);
});

test.each([
  [19, true],
  [20, false],
  [100, false],
])("after %i such nights, that an edge is kept is %s", (empty, isKept) => {
  expect("earlier" in graphOf(...nights(empty)).upstream(c)).toBe(isKept);
});

test("a dataset that only an earlier run touched is found if that is asked for", () => {
  const graph = graphOf(run("load", [], [a]), run("load", [], [b], { at: 5 }));
  expect([graph.find("public.a"), names(graph.find("public.a", { earlier: true }))]).toEqual([[], names([a])]);
});

test("a run that failed has not written, and one that has not ended has dropped nothing", () => {
  const graph = graphOf(
    run("load", [a], [b]),
    run("load", [c], [b], { at: 5, state: "FAIL" }),
    run("load", [], [], { at: 9, state: "RUNNING" }),
  );
  expect(graph.find("public.b")[0].lastWritten).toBe(timeAt(1));
  expect(graph.runs().map(({ changes }) => changes)).toMatchObject([
    undefined,
    [
      { change: "removed", side: "inputs", dataset: a },
      { change: "added", side: "inputs", dataset: c },
    ],
    undefined,
  ]);
});

test.each([0, 5])("a late event of the run at %i changes no other run that touched the same", (at) => {
  const [, late] = run("load", [], [c], { at });
  const runs = graphOf(run("load", [a], [b]), run("load", [a], [b], { at: 5 }), [late]).runs();
  expect(runs.filter(({ outputs }) => outputs.length > 1).map(({ runId }) => runId)).toEqual([`load@${at}`]);
});

test("a file is found by the dated name that a job gave it", () => {
  const graph = graphOf(run("load", [], [{ namespace: "file", name: "/srv/out/sales-{date}.csv" }]));
  const found = (text) => graph.find(text, { folder: "/srv" }).length;
  expect(["out/sales-2031-03-01.csv", "sales-20310301.csv", "other-2031-03-01.csv"].map(found)).toEqual([1, 1, 0]);
});
