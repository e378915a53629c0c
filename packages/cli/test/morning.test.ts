// What one asks on the morning after: what failed, what is stale, and what changed.
import { counted, eventsOf, flows, local, object, run, table, timeAt, view, withFacets } from "./events-support";
import { lineage } from "./support";

const [orders, revenue] = ["orders", "revenue"].map(table);
const PUBLIC = "postgres://db:5432/shop.public";

function ask(args: string[], ...runs: object[][]) {
  const { status, stdout, stderr } = lineage([...args, ...eventsOf(...runs)]);
  return { status, lines: stdout.split("\n").slice(0, -1), stderr };
}

describe("status", () => {
  const night = [run("load", [object("paid")], [orders]), run("sum", [orders], [revenue], { at: 2 })];

  test("is one line when all is well", () => {
    const lines = ["✓ Every job's last run completed, and nothing is stale."];
    expect(ask(["status"], ...night)).toEqual({ status: 0, lines, stderr: "" });
  });

  test("lists what failed, runs and is stale, and is 1 for a failure", () => {
    const runs = [
      ...night,
      run("dump", [], [object("paid")], { at: 5 }),
      run("sum", [], [], { at: 7, state: "FAIL" }),
      run("mail", [], [], { at: 8, state: "RUNNING" }),
    ];
    expect(ask(["status"], ...runs)).toMatchObject({
      status: 1,
      lines: [
        "Failed:",
        "  ✗ sum  failed, 2031-03-01 00:07:00Z",
        "Running:",
        "  … mail  running, 2031-03-01 00:08:00Z",
        "Stale:",
        `  ${PUBLIC}.orders  last written 2031-03-01 00:01:00Z  (dump has written since)`,
        `  ${PUBLIC}.revenue  last written 2031-03-01 00:03:00Z  (dump has written since, sum failed)`,
      ],
    });
    const { status, lines } = ask(["status", "--format", "json"], ...runs);
    const answer = JSON.parse(lines.join(""));
    expect([status, Object.keys(answer)]).toEqual([1, ["failed", "running", "stale"]]);
    expect(answer.stale[0]).toEqual({ ...orders, because: [{ namespace: "shop", name: "dump" }] });
  });
});

describe("while a service runs", () => {
  const route = (step: string, reads, writes, attempts = {}) =>
    run(`api.${step}`, reads, writes, { state: "RUNNING", step, parent: "api@0", attempts });
  const failing = { attempts: 4, failures: 3, lastAttempt: { time: timeAt(9), outcome: "FAIL" } };
  const service = [
    run("api", [], [], { state: "RUNNING" }),
    route("GET /revenue", [revenue], []),
    route("POST /orders", [local("prices.csv")], [orders], failing),
  ];

  test("status has one line for it, and one for a step whose attempts fail", () => {
    expect(ask(["status"], ...service).lines).toEqual([
      "Failed attempts:",
      "  ✗ api.POST /orders  3 of 4 attempts failed; the last failed, 2031-03-01 00:09:00Z",
      "Running:",
      "  … api  running, 2031-03-01 00:00:00Z  (with 2 steps)",
    ]);
  });

  test("upstream names the route, and check passes so far", () => {
    expect(ask(["upstream", "public.orders"], ...service).lines).toEqual([
      `${PUBLIC}.orders`,
      "└─ ✗ api.POST /orders  running, 2031-03-01 00:00:00Z  (3 of 4 attempts failed)",
      "   └─ prices.csv",
    ]);
    expect(ask(["check", "--update"], ...service).status).toBe(0);
    expect(ask(["check"], ...service)).toEqual({
      status: 0,
      lines: ["✓ api  (so far: it is still running)"],
      stderr: "",
    });
  });
});

describe("runs", () => {
  test("of one job say what changed, and an empty load looks different from a full one and an unknown one", () => {
    const { lines } = ask(
      ["runs", "load"],
      run("load", [object("a")], [counted(orders, { rowCount: 1200 }), counted(revenue, { rowCount: 4 })]),
      run("load", [object("b")], [counted(orders, { rowCount: 0 })], { at: 5 }),
      run("load", [object("b")], [orders], { at: 9 }),
    );
    expect(lines).toEqual([
      "JOB   START                 DURATION  STATE        IN  OUT   ROWS  PROBLEMS",
      "load  2031-03-01 00:09:00Z     1m 0s  ✓ completed   1    1      -",
      "load  2031-03-01 00:05:00Z     1m 0s  ✓ completed   1    1      0",
      "  - reads  s3://lake/a",
      "  + reads  s3://lake/b",
      `  - writes ${PUBLIC}.revenue`,
      "load  2031-03-01 00:00:00Z     1m 0s  ✓ completed   1    2  1,204",
    ]);
  });

  test("are the newest 50 as text and all as JSON, unless there is a limit", () => {
    const runs = Array.from({ length: 200 }, (_, at) => run(at % 9 ? "often" : "seldom", [], [], { at }));
    const minutesIn = (lines: string[]) => lines.slice(1).map((line) => /\d\d:\d\d/.exec(line)[0]);
    const newest = (count: number) => Array.from({ length: count }, (_, back) => timeAt(199 - back).slice(11, 16));
    const byDefault = ask(["runs"], ...runs);
    expect([minutesIn(byDefault.lines), byDefault.stderr]).toEqual([newest(50), expect.stringContaining("--limit")]);
    const all = ask(["runs", "--limit", "200"], ...runs);
    expect([minutesIn(all.lines), all.stderr]).toEqual([newest(200), ""]);
    const asJson = (...args) => JSON.parse(ask(["runs", "--format", "json", ...args], ...runs).lines.join(""));
    expect([asJson().length, asJson("--limit", "3").length]).toEqual([200, 3]);
  });
});

describe("after a night with no rows", () => {
  const nights = [run("load", [object("paid")], [orders]), run("load", [object("paid")], [], { at: 5 })];

  test("a tree keeps the writer, marked", () => {
    expect(ask(["upstream", "orders"], ...nights)).toEqual({
      status: 0,
      stderr: "",
      lines: [
        `${PUBLIC}.orders  last written 2031-03-01 00:01:00Z`,
        "└─ ✓ load  completed, 2031-03-01 00:05:00Z  (only in an earlier run, last seen 2031-03-01 00:00:00Z)",
        "   └─ s3://lake/paid",
      ],
    });
  });

  test("a diagram says whom it leaves out", () => {
    expect(ask(["graph", "--focus", "orders"], ...nights).stderr).toMatch(/only an earlier run wrote.*\n {2}load\n$/);
  });

  test("check --update --add keeps the table", () => {
    const check = (runs, ...args) => ask(["check", "--lock", "nights.json", ...args], ...runs);
    check([nights[0]], "--update");
    expect(check(nights, "--update", "--add").lines).toEqual(["✓ load"]);
    expect(check([nights[0]]).status).toBe(0);
    expect(check(nights, "--add")).toMatchObject({ status: 2, stderr: "lineage: --add goes with --update\n" });
  });
});

test("a tree goes through a view and a symlink, and doubts no job for a harmless problem", () => {
  const symlinks = { identifiers: [{ ...orders, type: "TABLE" }] };
  const { lines } = ask(
    ["upstream", "public.paid"],
    run("spark", [], [withFacets(object("wh/1f3a"), { symlinks })], { problems: ["limit-lowered"] }),
    run("report", [view("paid"), orders], [], flows("orders > paid")),
  );
  expect(lines).toEqual([
    `${PUBLIC}.paid  (view)`,
    `└─ ${PUBLIC}.orders`,
    "   └─ ✓ spark  completed, 2031-03-01 00:00:00Z  via s3://lake/wh/1f3a",
  ]);
});

test("a path shows the table that it is, which is also among the nearest names", () => {
  const symlinks = { identifiers: [{ namespace: "arn:aws:glue:eu-west-1:1", name: "table/sales/orders" }] };
  const spark = run("spark", [withFacets(object("wh/1f3a"), { symlinks })], []);
  const alias = "arn:aws:glue:eu-west-1:1:table/sales/orders";
  expect(ask(["downstream", "orders"], spark).lines[0]).toBe(`s3://lake/wh/1f3a  (also ${alias})`);
  expect(ask(["downstream", "sales.order"], spark)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(alias),
  });
});

test.each([["show"], ["diff", "events.jsonl"]])("%s names the command that reads an events file", (...args) => {
  const [, file] = eventsOf(run("load", [], []));
  expect(lineage([...args, file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"lineage runs --events'),
  });
});

test("the help has the commands for runs first, and examples of them", () => {
  const { stdout } = lineage(["--help"]);
  const groups = stdout.split("\n\n").filter((group) => group.startsWith("Commands"));
  expect(groups.map((group) => group.match(/(?<=^ {2})\w+/gm))).toEqual([
    ["run", "status", "runs", "upstream", "downstream", "graph", "check"],
    ["show", "merge", "diff", "rollup"],
  ]);
  expect(stdout).toContain("Examples:\n  lineage run -- node job.js\n");
});
