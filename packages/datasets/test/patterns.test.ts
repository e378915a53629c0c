import { fromUri } from "@lineage/datasets";
import { compileLocations } from "@lineage/datasets/internal";

test.each([
  ["*.xlsx", ["a.xlsx", "in/2031/.a.xlsx"], ["a.xlsx.csv", "/elsewhere/a.xlsx"]],
  ["./*.xlsx", ["a.xlsx"], ["in/a.xlsx"]],
  ["./in/*.{csv,tsv}", ["in/a.csv", "in/a.tsv"], ["in/a.psv", "a.csv"]],
  ["/d/**/tmp", ["/d/tmp", "/d/a/b/tmp/c"], ["/d/a/tmp2", "/tmp"]],
  ["/d/v[0-9]/?.csv", ["/d/v1/a.csv"], ["/d/vx/a.csv", "/d/v1/ab.csv"]],
  ["/d/copy (1)+*", ["/d/copy (1)+.csv"], ["/d/copy 1.csv"]],
  ["s3://logs-*/tmp", ["s3://logs-eu/tmp/a"], ["s3://lake/tmp/a"]],
  ["postgres://h/db/public/tmp_*", ["postgres://h/db/public/tmp_1"], ["postgres://h/db/public/orders"]],
  ["bq://p.d.tmp_*", ["bq://p.d.tmp_1"], ["bq://p.d.orders"]],
  ["sqlite:/d/*.db", ["sqlite:/d/a.db#t"], ["sqlite:/e/a.db#t"]],
  ["https://*.hooks.example", ["https://eu.hooks.example/a"], ["https://hooks.example", "http://eu.hooks.example"]],
  ["tcp://cache:*", ["tcp://cache:6379"], ["tcp://cache2:6379"]],
  ["tcp://*:6379", ["tcp://cache:6379", "tcp://[::1]:6379"], ["tcp://cache:6380"]],
  // Names that only resemble patterns.
  ["/d/[id]", ["/d/[id]/a"], ["/d/id"]],
  ["/d/[2031-03]/{a", ["/d/[2031-03]/{a/b"], ["/d/2/a"]],
  ["/my [job]/*.csv", ["/my [job]/a.csv"], ["/my [job]/a.tsv"]],
  ["./!important", ["./!important"], ["other"]],
])("%s matches %j, and not %j", (pattern, inside, outside) => {
  const isListed = compileLocations([pattern], "ignore");
  const matching = [...inside, ...outside].filter((location) =>
    isListed(fromUri(...(location.split("#") as [string]))),
  );
  expect(matching).toEqual(inside);
});

test.each([
  ["!*.csv", "cannot make an exception"],
  ["*.{csv,tsv", "not closed"],
  ["/d/*.[ct", "not closed"],
  ["/d/[z-a]*", "runs backwards"],
  ["/d/{in/a,out}/*", "braces cannot hold a /"],
  ["./logs\\*.txt", "write / between folders"],
  ["s3://lake:*", "ignore[0]"],
])("%s cannot match, and is refused", (pattern, cause) => {
  expect(() => compileLocations([pattern], "ignore")).toThrow(cause);
});
