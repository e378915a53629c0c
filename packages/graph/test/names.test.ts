import { shortName } from "@lineage/graph";
import fc from "fast-check";
import { file, graphOf, names, object, rolledUp, run, table } from "./events";

const folder = "/srv/etl";
const sqlite = { namespace: "sqlite:/srv/etl/shop.db", name: "stock" };

test.each([
  [object("in/a.csv"), "s3://lake/in/a.csv"],
  [rolledUp(object("in")), "s3://lake/in/*"],
  [rolledUp(object("/")), "s3://lake/*"],
  [{ namespace: "hdfs://nn:8020", name: "/in/a" }, "hdfs://nn:8020/in/a"],
  [table("carts"), "postgres://db:5432/shop.public.carts"],
  [rolledUp({ namespace: "bigquery", name: "acme.sales" }), "bigquery:acme.sales.*"],
  [rolledUp({ namespace: "box://h:443/1", name: "docs" }), "box://h:443/1/docs/*"],
  [sqlite, "sqlite:shop.db/stock"],
  [file("/srv/etl/out/a.csv"), "out/a.csv"],
  [file("/srv/etl/a:b"), "./a:b"],
  [file("/srv/etl"), "."],
  [rolledUp(file("/srv/etl")), "./*"],
  [file("/srv/etl2/a.csv"), "/srv/etl2/a.csv"],
])("%j prints as %s", (dataset, text) => {
  expect(shortName(dataset, { folder })).toBe(text);
});

test("a path is relative to a folder on Windows too, and never to the root", () => {
  expect(shortName(file("/C:/etl/a.csv"), { folder: "C:\\etl\\" })).toBe("a.csv");
  expect(shortName(file("/a.csv"), { folder: "/" })).toBe("/a.csv");
});

test("a short name finds its dataset, and no other", () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "A", "/", ".", ":", " "), { maxLength: 5 })
    .map((all) => all.join(""));
  const namespace = fc.constantFrom("file", "s3://a", "a", "postgres://a:1", "sqlite:/srv/etl/a");
  const dataset = fc.tuple(namespace, fc.constantFrom("", "/", `${folder}/`), path, fc.boolean());
  fc.assert(
    fc.property(fc.array(dataset), (all) => {
      const inputs = all.map(([namespace, start, path, isRolledUp]) => {
        return (isRolledUp ? rolledUp : Object)({ namespace, name: start + path });
      });
      const graph = graphOf(run("job", inputs, []));
      for (const one of graph.datasets()) expect(graph.find(shortName(one, { folder }), { folder })).toEqual([one]);
    }),
    { numRuns: 500 },
  );
});

describe("find", () => {
  const datasets = [
    ...["orders", "preorders", "Staff"].map(table),
    { namespace: "bigquery", name: "acme.sales.orders" },
    ...["/srv/etl/report.csv", "/srv/old/report.csv"].map(file),
    rolledUp(object("raw/clicks")),
    sqlite,
  ];
  const graph = graphOf(run("job", datasets, []));

  test.each([
    ["public.orders", [table("orders")]],
    ["orders", [datasets[3], table("orders")]],
    ["eorders", [table("preorders")]],
    ["staff", [table("Staff")]],
    ["postgres://db/shop.public.orders", [table("orders")]],
    ["report.csv", [file("/srv/etl/report.csv")]],
    ["../old/report.csv", [file("/srv/old/report.csv")]],
    ["clicks/", [datasets[6]]],
    ["s3://lake/raw/clicks/2031/a.gz", [datasets[6]]],
    ["sqlite:shop.db/stock", [sqlite]],
    ["s3://lake/raw", [datasets[6]]],
    ["nothing", []],
    ["", []],
  ])("%j", (text, expected) => {
    expect(names(graph.find(text, { folder }))).toEqual(names(expected));
  });

  test("a mistyped word is not taken for a file in a working folder that is a dataset", () => {
    expect(graphOf(run("job", [rolledUp(file(folder))], [])).find("ordres", { folder })).toEqual([]);
  });
});

test.each([
  ["postgres://bob:hun@ter2@db:5432", "a.b", "postgres://db:5432/a.b"],
  ["jdbc:mysql://db/shop?user=bob&password=hunter2", "t", "jdbc:mysql://db/shop/t"],
  ["sqlserver://db;user=bob;PWD={hun;ter2}", "t", "sqlserver://db/t"],
  ["oracle:thin:bob/hunter2@db:1521", "t", "oracle:thin:@db:1521:t"],
  ["web", "https://bob:hunter2@host/a.csv?X-Amz-Signature=hunter2", "web:https://host/a.csv"],
  ["postgres://me:pa/ss-ter2@db:5432", "t", "postgres://db:5432/t"],
  ["postgres://me:12/ter2@db:5432", "t", "postgres://db:5432/t"],
  ["mysql://db?passwd=hunter2", "t", "mysql://db/t"],
  ["jdbc:db2://db/shop:password=hunter2;", "t", "jdbc:db2://db/shop/t"],
  ["https://hunter2@example.com", "a", "https://example.com/a"],
  ["postgres://me:ter2?token=ss@db", "t", "postgres://…/t"],
  ["sqlite:/srv/me@corp/a.db", "t", "sqlite:/srv/me@corp/a.db/t"],
  ["abfss://box@account", "a;key=1", "abfss://box@account/a;key=1"],
  ["file://", "/srv/a.csv", "/srv/a.csv"],
])("another producer's dataset in %s has no credential, and the usual name", (namespace, name, expected) => {
  const graph = graphOf(run("load", [{ namespace, name }], []));
  expect(names(graph.datasets())).toEqual([expected]);
  expect(JSON.stringify(graph.runs())).not.toContain("ter2");
});

test("a slash after a word makes it a folder", () => {
  const graph = graphOf(run("load", [file("/srv/etl/in/a.csv")], []));
  expect(names(graph.find("in/", { folder }))).toEqual(["/srv/etl/in/a.csv"]);
});
