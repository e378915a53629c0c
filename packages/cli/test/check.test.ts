import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eventsOf, local, object, rolledUp, run, table } from "./events-support";
import { home, lineage, save } from "./support";

const LOCK = "lineage.lock.json";
const SAMPLE = readFileSync(join(__dirname, "samples/lock-v1.json"), "utf8");

const stock = { namespace: `sqlite:${local("shop.db").name}`, name: "stock" };
const READS = [rolledUp(object("raw")), stock, local("in/rates.csv")];
const WRITES = [table("orders"), rolledUp({ namespace: "bigquery", name: "acme.sales" })];
const load = run("load", READS, WRITES);

const check = (runs, ...args) => lineage(["check", ...args, ...eventsOf(...runs)]);
const lockText = (file = LOCK) => readFileSync(join(home, file), "utf8");
const locked = (file = LOCK) => JSON.parse(lockText(file)).jobs;

beforeEach(() => save(LOCK, SAMPLE));

test("writes the lock as it was released, and passes by it, also as Windows saves it", () => {
  rmSync(join(home, LOCK));
  expect([check([load]).status, existsSync(join(home, LOCK))]).toEqual([2, false]);
  expect([check([load], "--update").status, lockText()]).toEqual([0, SAMPLE]);
  save(LOCK, `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`);
  expect(check([load])).toEqual({ status: 0, stdout: "✓ load\n", stderr: "" });
});

test("allows what is under a pattern, and less than the lock has, in the last run alone", () => {
  const later = run("load", [object("raw"), object("raw/a/b")], [{ namespace: "bigquery", name: "acme.sales.t" }], {
    at: 5,
  });
  expect(check([run("load", [table("old")], []), later]).status).toBe(0);
});

test("lists what is not allowed, on its own side, and a roll-up that is wider than the lock", () => {
  const reads = [object("raw2"), table("orders"), rolledUp(local("in")), rolledUp(object("/"))];
  const { status, stdout } = check([run("load", reads, [object("raw/a"), table("orders2")])]);
  expect([status, ...stdout.split("\n")]).toEqual([
    1,
    "✗ load",
    "  + reads  in/*",
    "  + reads  postgres://db:5432/shop.public.orders",
    "  + reads  s3://lake/*",
    "  + reads  s3://lake/raw2",
    "  + writes postgres://db:5432/shop.public.orders2",
    "  + writes s3://lake/raw/a",
    "",
  ]);
});

test.each([
  [{ state: "FAIL" }, [{ kind: "not-completed", state: "FAIL" }]],
  [{ state: "RUNNING" }, [{ kind: "not-completed", state: "RUNNING" }]],
  [{ problems: ["from-the-future", "too-many-steps"] }, [{ kind: "problem", code: "from-the-future" }]],
  [{ problems: ["too-many-steps"] }, []],
])("a last run with %j", (options, findings) => {
  const { status, stdout } = check([load, run("load", [], [], { at: 5, ...options })], "--format", "json");
  expect([status, JSON.parse(stdout)]).toEqual([
    findings.length,
    [{ namespace: "shop", name: "load", runId: "load@5", findings }],
  ]);
});

test("a job's steps count as the job, and only those of its last run", () => {
  const step = (name, reads, options) => run(`load.${name}`, reads, [], { step: name, parent: "load@5", ...options });
  const runs = [load, step("old", [table("old")], { parent: "load@0" }), run("load", [], [], { at: 5 })];
  expect(check([...runs, step("a", READS, { state: "FAIL" })]).stdout).toBe("✓ load\n");
  const bad = [step("a", [table("new")], { problems: ["p"] }), step("b", [], { state: "RUNNING", parent: "load.a@0" })];
  expect(check([...runs, ...bad], "load").stdout.split("\n")).toEqual([
    "✗ load",
    '  its step "b" has not ended',
    "  has the problem p, which may hide a name",
    "  + reads  postgres://db:5432/shop.public.new",
    "",
  ]);
  expect(check(runs, "load.old").status).toBe(2);
});

test("a named job is checked with those that it started, and no others", () => {
  const runs = [load, run("child", [], [], { parent: "load@0" }), run("other", [], [])];
  expect(check(runs, "load")).toMatchObject({ status: 1, stdout: "✗ child\n  is not in the lock file\n✓ load\n" });
});

test("no run is status 2: of any job, of the job named, or of a job in the lock", () => {
  const other = run("other", [], []);
  expect([check([], "--update"), check([other], "load")].map(({ status }) => status)).toEqual([2, 2]);
  expect(check([other], "--update").status).toBe(0);
  expect(check([other])).toMatchObject({ status: 2, stderr: expect.stringMatching(/have no run.*\n {2}load\n$/) });
  expect(check([other], "other").status).toBe(0);
});

test("an update keeps patterns, drops what is no longer touched, and prints the change", () => {
  const { status, stdout } = check(
    [run("load", [object("raw/a"), object("new"), stock], [table("orders")])],
    "--update",
  );
  expect([status, stdout]).toEqual([0, "✓ load\n  - reads  in/rates.csv\n  + reads  s3://lake/new\n"]);
  expect(locked()[0]).toMatchObject({
    reads: ["s3://lake/new", "s3://lake/raw/*", "sqlite:shop.db/stock"],
    writes: JSON.parse(SAMPLE).jobs[0].writes,
  });
});

test("an update from a run that failed drops nothing", () => {
  expect([check([run("load", [], [], { state: "FAIL" })], "--update").status, lockText()]).toEqual([1, SAMPLE]);
});

test("paths start at the lock's own folder", () => {
  mkdirSync(join(home, "in"));
  check([load], "--update", "--lock", "in/lock.json");
  expect(locked("in/lock.json")[0].reads).toContain("rates.csv");
});

const [job] = JSON.parse(SAMPLE).jobs;
test.each([
  [`<<<<<<< ours\n${SAMPLE}`, "it is not valid JSON, at line 1"],
  ["[]", "is no lock file"],
  [SAMPLE.replace("1", "2"), "has version 2"],
  [
    SAMPLE.replace("reads", "raeds"),
    'jobs[0] has the key "raeds"; expected namespace, name, reads, writes, problems, at line 7',
  ],
  [SAMPLE.replace('"in/rates.csv"', "7"), "jobs[0].reads[0] must be a string, at line 8"],
  [JSON.stringify({ version: 1, jobs: [job, job] }, null, 1), 'lists the job "load" twice, at line 17'],
])("damaged lock %# is refused, and not written over", (content, cause) => {
  save(LOCK, content);
  const { status, stderr } = check([load], "--update");
  expect([status, stderr, lockText()]).toEqual([2, expect.stringContaining(`${LOCK}: ${cause}`), content]);
});

test("passes a problem that a person accepted for that job, which --update keeps and never adds", () => {
  const job = (name, problems) => ({ namespace: "shop", name, reads: [], writes: [], problems });
  const jobs = [job("a", ["known"]), job("b", undefined)];
  save(LOCK, JSON.stringify({ version: 1, jobs }));
  const runs = [run("a", [], [], { problems: ["known"] }), run("b", [], [], { problems: ["known"] })];
  expect(check(runs, "a")).toEqual({ status: 0, stdout: "✓ a\n", stderr: "" });
  expect(check(runs, "b")).toMatchObject({ status: 1, stderr: expect.stringContaining('add "problems": ["CODE"]') });
  expect(check([run("a", [], [], { problems: ["known", "new"] })], "a").status).toBe(1);
  expect([check(runs, "a", "--update").status, check(runs, "--update").status, locked()]).toEqual([0, 1, jobs]);
  save(LOCK, JSON.stringify({ version: 1, jobs: [job("a", "known")] }));
  expect(check(runs, "a")).toMatchObject({ status: 2, stderr: expect.stringContaining("problems must be an array") });
});

test("a rolled-up folder of documents locks as a folder, which allows each of them", () => {
  const inBox = (name) => ({ namespace: "box://h:443/1", name });
  check([run("load", [rolledUp(inBox("docs"))], [])], "--update");
  expect(locked()[0].reads).toContain("box://h:443/1/docs/*");
  expect(check([run("load", [inBox("docs/a.pdf")], [])]).status).toBe(0);
});
