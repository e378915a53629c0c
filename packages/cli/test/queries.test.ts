import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { graphOf } from "../../graph/test/events";
import { eventsOf, local, object, rolledUp, run, table, toLines } from "./events-support";
import { home, lineage, save } from "./support";

const RUNS = [
  run("dump", [local("in/a.csv")], [rolledUp(object("raw"))], { at: 0 }),
  run("load", [object("raw/a"), table("orders")], [table("orders")], { at: 2, problems: ["invalid-name"] }),
  run("report", [table("orders"), object("raw")], [local("report.csv")], { at: 4 }),
  run("report", [{ namespace: "bigquery", name: "acme.sales.orders" }], [], { at: 6, state: "FAIL" }),
];
const graph = graphOf(...RUNS);
const lines = (...args) => lineage(args).stdout.trimEnd().split("\n");
const json = (...args) => JSON.parse(lineage([...args, "--format", "json"]).stdout);

test("with no events file, says how to get one", () => {
  expect(lineage(["runs"])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("lineage run") });
});

describe("with events", () => {
  beforeAll(() => {
    mkdirSync(join(home, ".lineage"));
    save(".lineage/events.jsonl", toLines(RUNS.flat()));
  });

  test("runs lists the newest first", () => {
    expect(lines("runs")).toEqual([
      "JOB     START                 DURATION  STATE        IN  OUT  PROBLEMS",
      "report  2031-03-01 00:06:00Z     1m 0s  ✗ failed      1    0",
      "report  2031-03-01 00:04:00Z     1m 0s  ✓ completed   2    1",
      "load    2031-03-01 00:02:00Z     1m 0s  ✓ completed   2    1  invalid-name",
      "dump    2031-03-01 00:00:00Z     1m 0s  ✓ completed   1    1",
    ]);
    expect(json("runs", "report")).toEqual(graph.runs().slice(0, 2));
  });

  test("runs gives every run, and asks which of two jobs of one name", () => {
    const many = Array.from({ length: 60 }, (_, at) => run("load", [], [], { at }));
    const events = eventsOf(...many, run("load", [], [], { namespace: "eu", at: 99 }));
    expect(json("runs", "shop/load", ...events)).toHaveLength(60);
    expect(lineage(["runs", "load", ...events]).stderr).toBe(
      "lineage: 2 jobs fit that name:\n  eu/load\n  shop/load\n",
    );
  });

  test("upstream prints a tree that ends at cycles and repeats", () => {
    expect(lines("upstream", "report.csv")).toEqual([
      "report.csv  last written 2031-03-01 00:05:00Z",
      "└─ ✗ report  failed, 2031-03-01 00:06:00Z",
      "   ├─ bigquery:acme.sales.orders  (only in a run that failed)",
      "   ├─ postgres://db:5432/shop.public.orders",
      "   │  └─ ✓ load  completed, 2031-03-01 00:02:00Z  (may be incomplete: invalid-name)",
      "   │     ├─ postgres://db:5432/shop.public.orders  (cycle)",
      "   │     └─ s3://lake/raw/a",
      "   │        └─ ✓ dump  via s3://lake/raw/*  (shown elsewhere)",
      "   └─ s3://lake/raw/*",
      "      └─ ✓ dump  completed, 2031-03-01 00:00:00Z",
      "         └─ in/a.csv",
    ]);
  });

  test("downstream marks where the depth ends it, and goes into a folder", () => {
    expect(lines("downstream", "./in/a.csv", "--depth", "1").at(-1)).toBe("   └─ s3://lake/raw/*  …");
    expect(lines("downstream", "s3://lake/raw/*")).toContainEqual(expect.stringMatching(/load .* via s3:..lake.raw.a/));
  });

  test("JSON is what the methods return", () => {
    expect(json("upstream", "report.csv", "--depth", "1")).toEqual(graph.upstream(local("report.csv"), { depth: 1 }));
    expect(json("downstream", "a.csv")).toEqual(graph.downstream(local("in/a.csv")));
    expect(json("graph")).toEqual({ jobs: graph.jobs(), datasets: graph.datasets() });
  });

  test.each([
    ["bq://acme.sales.orders", "bigquery:acme.sales.orders"],
    ["s3a://lake/raw/a", "s3://lake/raw/a"],
    ["postgresql:`db:5432`.shop.public.orders", "postgres://db:5432/shop.public.orders"],
  ])("%s names %s", (text, name) => {
    expect(lines("downstream", text)[0].split("  ")[0]).toBe(name);
  });

  test.each([
    ["orders", "2 datasets fit that name:\n  bigquery:acme.sales.orders\n  postgres://db:5432/shop.public.orders\n"],
    ["reprot", "no dataset of the jobs' latest runs fits that name; the nearest:\n  report.csv\n"],
  ])("%s is answered with a list", (text, message) => {
    expect(lineage(["upstream", text])).toEqual({ status: 2, stdout: "", stderr: `lineage: ${message}` });
  });

  test("a name that fits nothing is not repeated, since it may hold a password", () => {
    const { status, stderr } = lineage(["upstream", "postgres://etl:hunter2@db/other"]);
    expect([status, stderr.includes("hunter2")]).toEqual([2, false]);
  });

  test("graph writes the format that the file's name asks for, of a focus", () => {
    expect(lineage(["graph", "--focus", "sales.orders", "-o", "a.html"])).toEqual({
      status: 0,
      stdout: "",
      stderr: "",
    });
    expect(readFileSync(join(home, "a.html"), "utf8")).toMatch(/^<!doctype html>.*1 job · 2 datasets/s);
    expect([lines("graph")[0], lines("graph", "--format", "dot")[0]]).toEqual(["flowchart LR", "digraph lineage {"]);
  });
});

test("a long chain is cut as a tree, whole as JSON, and too large for a page", () => {
  const chain = Array.from({ length: 600 }, (_, i) => run(`j${i}`, [table(`t${i + 1}`)], [table(`t${i}`)]));
  const events = eventsOf(...chain);
  expect(lineage(["upstream", "t0", ...events]).stderr).toContain("a tree ends at 500 jobs deep");
  expect(json("upstream", "t0", ...events).jobs).toHaveLength(600);
  const page = lineage(["graph", "--format", "html", ...events]);
  expect([page.status, page.stderr]).toEqual([2, expect.stringMatching(/1,201 nodes.*give --focus NAME/)]);
});

test.each(["runs", "upstream end", "upstream nothing", "graph --format json", "graph --format dot", "check --update"])(
  "%s prints no control character",
  (command) => {
    const odd = "\u001b[2J\u009b\u202e\r";
    const events = eventsOf(run(odd, [object(odd)], [object(`${odd}end`)], { problems: [odd] }));
    const { stdout, stderr } = lineage([...command.split(" "), ...events]);
    expect(stdout + stderr).toMatch(/^[ -~─├└│✓✗\n]*\\u009b[ -~─├└│✓✗\n]*$/);
  },
);
