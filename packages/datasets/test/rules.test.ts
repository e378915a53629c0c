import { Lineage, MetricsCollector } from "@lineage/core";
import { createRecorder, datasetOf, fromUri } from "@lineage/datasets";
import { openLineageName } from "@lineage/datasets/internal";
import { formatFqn, parseFqn } from "@lineage/fqn";
import fc from "fast-check";

const PREFIXES = [
  ..."gs://b/ s3://b/ azfs://acct/c/ hdfs://nn/ dbfs://w/ / sftp://h/".split(" "),
  "abfss://c@acct.dfs.core.usgovcloudapi.net/",
];
const part = fc.constantFrom("a", "ab", "b", "day=1", "2031-03-01", "=x", "*", "p[01]", "{a,b}", "[x");
const parts = fc.array(part, { maxLength: 5 });

function naiveRoot(path, roots) {
  const matches = (name, part) => [part, "*"].includes(name) || (name === "{a,b}" && ["a", "b"].includes(part));
  const matching = roots.filter((root) => root.every((name, at) => at < path.length && matches(name, path[at])));
  const rank = (root) => root.map((name, at) => (name === path[at] ? 0 : name === "*" ? 2 : 1)).join("");
  return matching.sort((a, b) => b.length - a.length || rank(a).localeCompare(rank(b)))[0];
}

function naiveCuts(path, { partitions, dates, globs }) {
  const isPartition = (name) => (partitions && name === "day=1") || (dates && name === "2031-03-01");
  const last = path.findLastIndex(isPartition);
  let first = last;
  while (isPartition(path[first - 1])) first--;
  const isAboveTheTable = first === 0 && last < path.length - 2;
  const kept = last < 0 || isAboveTheTable ? path : path.slice(0, first);
  const glob = kept.findIndex((name) => globs && /\*|\]|\}/.test(name));
  return glob < 0 ? kept : kept.slice(0, glob);
}

test("the rules equal a naive model, in every store of files", () => {
  const options = fc.record({
    roots: fc.array(fc.array(fc.oneof(part, fc.constantFrom("a", "*")), { maxLength: 3 }), { maxLength: 4 }),
    partitions: fc.boolean(),
    dates: fc.boolean(),
    globs: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...PREFIXES),
      parts,
      options,
      fc.constantFrom("", "/"),
      (prefix, folders, rules, slash) => {
        const path = [...folders, "k=v.csv"];
        const expected = naiveRoot(path, rules.roots) ?? naiveCuts(path, rules);
        const roots = rules.roots.map((each) => prefix + each.join("/") + (each.length ? slash : ""));
        expect(datasetOf(fromUri(prefix + path.join("/")), { ...rules, roots })).toEqual(
          fromUri(prefix + expected.join("/")),
        );
      },
    ),
    { numRuns: 3000 },
  );
});

const ALL = { partitions: true, dates: true, tableFiles: true, globs: true };

test.each([
  ["tier=gold/carts/day=1/a.gz", { partitions: true }, "tier=gold/carts"],
  ["eu/tier=gold/carts/day=1/hour=2", { partitions: true }, "eu/tier=gold/carts"],
  ["tier=gold/carts/a.gz", { partitions: true }, "tier=gold/carts/a.gz"],
  ["tier=gold/carts", { partitions: true }, "tier=gold/carts"],
  ["tier=gold/carts/", { partitions: true }, "tier=gold/carts"],
  ["day=1/hour=2/a.gz", { partitions: true }, ""],
  ["day=1/000000_0", { partitions: true }, ""],
  ["day=1/", { partitions: true }, ""],
  ["carts/day=1/retry/a.gz", { partitions: true }, "carts"],
  ["carts/2031/03/01/a.gz", { partitions: true }, "carts/2031/03/01/a.gz"],
  ...["2031/03/01", "2031/03", "2031-03-01", "20310301", "2031-03", "2032-02-29"].flatMap((date) => [
    [`carts/${date}`, { dates: true }, "carts"],
    [`carts/${date}/a.gz`, { dates: true }, "carts"],
  ]),
  ...["2031", "203103", "2031/13", "2031/02/30", "2031-02-29", "20311301", "12340101", "2031-00", "v2031-03"].map(
    (number) => [`carts/${number}/a.gz`, { dates: true }, `carts/${number}/a.gz`],
  ),
  ["carts/2031-03-01.csv", { dates: true }, "carts/2031-03-01.csv"],
  ["2031/03/01/07/a.gz", { dates: true }, ""],
  ["2031-03/carts/a.gz", { dates: true }, "2031-03/carts/a.gz"],
  ["carts/region=eu/2031-03-01/a.gz", { dates: true }, "carts/region=eu"],
  ["carts/region=eu/2031/03/01/hour=2/a.gz", { dates: true, partitions: true }, "carts"],
  ...[
    "_delta_log/7.json",
    "_delta_log",
    ".hoodie/metadata/x",
    "_temporary/0/_temporary/part-0",
    "_SUCCESS",
    "._SUCCESS.crc",
    "part-00007",
    "part-r-00007.gz",
    ".part-00007-ab.parquet.crc",
  ].map((file) => [`carts/${file}`, { tableFiles: true }, "carts"]),
  ...["part-list.csv", "part-3d.csv", "part-1/a.csv", "my_SUCCESS", "_delta_logs/x", "apart-1"].map((file) => [
    `carts/${file}`,
    { tableFiles: true },
    `carts/${file}`,
  ]),
  ["part-1/_SUCCESS", { tableFiles: true }, "part-1"],
  ["carts/day=1/part-0", { tableFiles: true }, "carts/day=1"],
  ["carts/day=1/_temporary/0/hour=1/part-0", ALL, "carts"],
  ["eu/tier=gold/carts/_delta_log/7.json", ALL, "eu/tier=gold/carts"],
  ["eu/tier=gold/carts/day=*/a.gz", ALL, "eu/tier=gold/carts"],
  ["runs/7/model/a.bin", { roots: ["s3://b/runs/*/model"] }, "runs/*/model"],
  ["runs/7/8/model/a.bin", { roots: ["s3://b/runs/*/model"] }, "runs/7/8/model/a.bin"],
  ["runs/7/model/a.bin", { roots: ["s3://b/runs/*/model", "s3://b/runs/7"] }, "runs/*/model"],
  ["runs/7/model/a.bin", { roots: ["s3://b/runs/*/model", "s3://b/runs/7/*"] }, "runs/7/*"],
  ["runs/a.csv", { roots: ["s3://b/runs/*.csv"] }, "runs/*.csv"],
  ["runs/7/a.csv", { roots: ["s3://b/runs/*.csv"] }, "runs/7/a.csv"],
  ["runs/7/8/a.csv", { roots: ["s3://b/runs/**/*.csv"] }, "runs/**/*.csv"],
  ["runs/7/a.csv", { roots: ["s3://b/runs/**"] }, "runs"],
  ["runs/7/a.csv", { roots: ["s3://b/**/*.csv", "s3://b/runs/7"] }, "runs/7"],
  ...["export?page=2", "export?page=2/a.csv", "export.csv?a=1&b=2", "list&page=2"].map((file) => [
    `in/${file}`,
    ALL,
    `in/${file}`,
  ]),
  ["in/day=1/export?page=2", ALL, "in"],
  ["in/a?.csv", ALL, "in"],
  ["runs/", { roots: ["s3://b/runs/*"] }, "runs/"],
])("the key %s with %j is %j", (key, rules, expected) => {
  expect(datasetOf(fromUri("s3://b", key), rules)).toEqual(fromUri("s3://b", expected));
});

test.each([
  ["s3://b/logs/x", undefined, "s3://*/logs", "s3:*.logs"],
  ["bq://p.shop7.carts", undefined, "bq://p.*.carts", "bigquery:p.*.carts"],
  ["postgres://h/db", "shop7.carts", "postgres://h/db/*/carts", "postgresql:`h:5432`.db.*.carts"],
  ["oracle://h/svc", "shop7.carts", "oracle://h/svc/*/CARTS", "oracle:`h:1521`.svc.*.CARTS"],
  ["C:\\runs\\7\\a", undefined, "C:\\runs\\*", "filesystem:localhost.`C:/runs/*`"],
  ["clickhouse://h/web", "t", "jdbc:ch://h:8123", "custom:`clickhouse://h:8123`"],
  [
    "abfs://c@a.dfs.core.chinacloudapi.cn/x",
    "",
    "azfs://a.blob.core.chinacloudapi.cn",
    "custom:`abfss://a.dfs.core.chinacloudapi.cn`",
  ],
])("%s (%s) under the root %s is %s", (location, name, root, expected) => {
  expect(formatFqn(datasetOf(fromUri(location, name), { roots: [root] }))).toBe(expected);
});

describe("aliases", () => {
  test.each([
    ["postgresql://LOCALHOST:6432/db", "t", { "postgres://localhost:6432": "postgres://main" }, "postgres://main/db"],
    ["postgres://copy/db", "t", { "jdbc:postgresql://Copy:5432/": "postgres://main:5433" }, "postgres://main:5433/db"],
    ["postgres://copy:5433/db", "t", { "postgres://copy": "postgres://main" }, "postgres://copy:5433/db"],
    ["postgres://h/pool", "t", { "postgres://h/pool": "postgres://main/db" }, "postgres://main/db"],
    ["postgres://h/db", "t", { "postgres://h": "redshift://w.eu-west-1" }, "redshift://w.eu-west-1/db"],
    ["redshift://h/db", "t", { "redshift://h": "redshift://w.eu-west-1" }, "redshift://w.eu-west-1/db"],
    ["postgres://h/db", "t", { "postgres://h": "postgres://p:r:i" }, "postgres:///db?host=/cloudsql/p:r:i"],
    ["mysql://h/db", "t", { "mysql://h": "mariadb://main" }, "mariadb://main/db"],
    ["mongodb://copy:27017/db", "t", { "mongodb://copy": "mongodb://main" }, "mongodb://main/db"],
    ["kafka://b2", "t", { "kafka://b2:9092": "kafka://events" }, "kafka://events"],
    ["/mnt/pail", "", { "/mnt/pail/": "gs://pail" }, "gs://pail"],
    ["/mnt/pails/a", "", { "/mnt/pail": "gs://pail" }, "/mnt/pails/a"],
    ["/mnt/pail/a/b", "", { "/mnt": "gs://all", "/mnt/pail": "gs://pail/top/" }, "gs://pail/top/a/b"],
    ["/mnt/box/a/b", "", { "/mnt": "azfs://acct" }, "azfs://acct/box/a/b"],
    ["/mnt/box/a", "", { "/mnt": "azfs://a.dfs.core.chinacloudapi.cn" }, "abfs://box@a.dfs.core.chinacloudapi.cn/a"],
    ["http://minio.test:9000/pail/a/b", "", { "http://minio.test:9000/pail": "s3://pail" }, "s3://pail/a/b"],
    ["s3://pail/a//b/", "", { "s3://pail": "s3://real" }, "s3://real/a//b/"],
    ["postgres://localhost:49153/db", "t", { "postgres://localhost:*": "postgres://main" }, "postgres://main/db"],
    ["postgres://localhost/db", "t", { "postgres://localhost:*/db": "postgres://main/shop" }, "postgres://main/shop"],
    ["postgres://localhost2:1/db", "t", { "postgres://localhost:*": "postgres://main" }, "postgres://localhost2:1/db"],
    ["mysql://h:1/db", "t", { "mysql://h:1": "mysql://one", "mysql://h:*": "mysql://any" }, "mysql://one/db"],
    ["http://[::1]:8123/a", "", { "http://[::1]:*": "https://api" }, "https://api/a"],
    ["http://mock/v1/a", "", { "http://mock:*/v1": "https://api" }, "https://api/a"],
    ["/mnt/i/a", "", { "/mnt/[id]": "gs://pail" }, "/mnt/i/a"],
    ["databricks://a", "c.s.t", { "databricks://a": "databricks://b" }, "unitycatalog://b"],
    ["s3://a/x", "", { "s3://a": "s3://b", "s3://b": "s3://c" }, "s3://b/x"],
  ])("%s (%s) with %j is %s", (location, name, aliases, real) => {
    expect(datasetOf(fromUri(location, name), { aliases })).toEqual(fromUri(real, name));
  });

  test.each([[{ roots: ["gs://pail/in"] }], [{ roots: ["/mnt/in"] }], [{ partitions: true }]])(
    "apply before %j",
    (rules) => {
      const dataset = datasetOf(fromUri("/mnt/in/day=1/a"), { ...rules, aliases: { "/mnt": "gs://pail" } });
      expect(formatFqn(dataset)).toBe("gcs:pail.in");
    },
  );

  test("from unitycatalog:// to databricks:// give the names of dbt and Airflow", () => {
    const aliases = { "unitycatalog://dbc.example": "databricks://dbc.example" };
    expect(openLineageName(datasetOf(fromUri("databricks://dbc.example", "main.sales.orders"), { aliases }))).toEqual({
      namespace: "databricks://dbc.example",
      name: "main.sales.orders",
    });
  });

  test("that their owner changes are read again", () => {
    const rules = { aliases: { "/mnt": "gs://a" } };
    expect(formatFqn(datasetOf(fromUri("/mnt/x"), rules))).toBe("gcs:a.x");
    rules.aliases["/mnt"] = "gs://b";
    expect(formatFqn(datasetOf(fromUri("/mnt/x"), rules))).toBe("gcs:b.x");
  });
});

test.each([
  ["bigquery:p.d.t", { roots: ["bq://p.d"] }, "bigquery:p.d"],
  ["bigquery:p.d2.t", { roots: ["bq://p.d"] }, "bigquery:p.d2.t"],
  ["bigquery:p.d.t*", { globs: true, partitions: true }, "bigquery:p.d.t*"],
  ["gcs:b.t/day=1", { partitions: true }, "gcs:b.t"],
  ["gcs:b.t/day=1/", { partitions: true }, "gcs:b.t"],
  ["gcs:other.t/x", { roots: ["gs://b/t", "s3://other/t"] }, "gcs:other.t/x"],
  ["filesystem:localhost./data/t/x", { roots: ["/data/t"] }, "filesystem:localhost.data/t"],
])("%s with %j is %s", (name, rules, expected) => {
  expect(formatFqn(datasetOf(parseFqn(name), rules))).toBe(expected);
});

test("a list of roots that its owner changes is read again", () => {
  const rules = { roots: ["gs://b/x"] };
  expect(datasetOf(fromUri("gs://b/y/1"), rules).segments).toEqual(["b", "y/1"]);
  rules.roots.push("gs://b/y");
  expect(datasetOf(fromUri("gs://b/y/1"), rules).segments).toEqual(["b", "y"]);
});

test.each([
  [null, /rules must be an object/],
  [{ roots: "gs://b" }, /rules.roots must be a list/],
  [{ roots: ["gs://b", "gs://"] }, /rules.roots\[1\].*bucket/],
  [{ partitions: "yes" }, /rules.partitions/],
  [{ globs: 1 }, /rules.globs/],
  [{ dates: 1 }, /rules.dates/],
  [{ tableFiles: null }, /rules.tableFiles/],
  [{ roots: ["postgres://*/db"] }, /rules.roots\[0\].*cannot stand for a host/],
  [{ aliases: [] }, /rules.aliases must be an object/],
  [{ aliases: new Map() }, /rules.aliases must be a plain object/],
  [{ aliases: { "/a": 1 } }, /rules.aliases, entry 1 must be a string/],
  [{ aliases: { "/a": "/b", "/c": "gs://" } }, /rules.aliases, entry 2.*bucket/],
  [{ aliases: { "/a": "postgres://h" } }, /of one kind/],
  [{ aliases: { "postgres://h/db": "postgres://main" } }, /of one kind/],
  [{ aliases: { "/mnt/*": "gs://b" } }, /only a root can have a/],
])("the rules %j are refused at set-up", (rules, cause) => {
  expect(() => createRecorder(rules as any)).toThrow(cause);
});

test.each([3, 30_000])("%i files of a partitioned table are one name", (count) => {
  const { read } = createRecorder({ partitions: true });
  const metrics = new MetricsCollector();
  metrics.step("Read", () => {
    for (let i = 0; i < count; i++) read(`s3://lake/visits/day=${i % 500}/${i}.gz`);
  });
  expect(Lineage.query(metrics.results(), Lineage.Type.SOURCE)).toEqual(new Set(["s3:lake.visits"]));
});

test("the recorder reports what it cannot name, and goes on", () => {
  const { read, write } = createRecorder();
  const problems = [];
  const metrics = new MetricsCollector({ onProblem: (problem) => problems.push(problem) });
  metrics.step("Copy", () => {
    read("kafka://h");
    read(undefined);
    write("gs://b/x");
  });
  expect(problems.map(({ code }) => code)).toEqual(["invalid-location", "invalid-location"]);
  expect(problems[0].message).toMatch(/no topic/);
  expect(Lineage.report(metrics.results())).toMatchObject({ sources: [], sinks: [{ name: "gcs:b.x" }] });
});
