import { fromUri, nameOfFile, nameOfObject } from "@lineage/datasets";
import { holdsFiles } from "@lineage/datasets/internal-portable";
import { getFqnParts } from "@lineage/fqn";
import { STORES } from "../src/stores/index.js";
import { compileLocations, isTablePath, nameOfTable } from "@lineage/datasets/internal";

test("the parts of a table are neither split nor folded again", () => {
  const settings = { host: "h", database: "db" };
  expect(nameOfTable("postgres", settings, ["Odd.Name"])).toEqual(fromUri("postgres://h/db", '"Odd.Name"'));
  expect(nameOfTable("postgres", settings, ["S", 'a"b'])).toEqual(fromUri("postgres://h/db", '"S"."a""b"'));
  expect(nameOfTable("sqlite", { database: "/a.db" }, ["main", "a.b"])).toEqual(fromUri("sqlite:/a.db", '"a.b"'));
  expect(() => nameOfTable("postgres", settings, [""])).toThrow(/empty/);
});

test.each(["s3://b/k", "projects/p/topics/t", "a:b@c", "C:/x", "a\\b", "*.csv?x=%41", "host=h dbname=d"])(
  "the path %s is only a path",
  (path) => {
    const expected = `${process.cwd()}/${path}`.replace("//", "/").slice(1);
    expect(nameOfFile(path)).toEqual({ system: "filesystem", segments: ["localhost", expected] });
  },
);

test("a file and an object have the names that they have by hand", () => {
  expect(nameOfFile("//d/../e/f/")).toEqual(fromUri("/e/f"));
  expect(nameOfObject("gs", "b", "a%20b?c")).toEqual(fromUri("gs://b/a%20b?c"));
  expect(nameOfObject("s3", "b", "")).toEqual(fromUri("s3://b"));
});

test("a list of locations holds what is at or under them", () => {
  const isListed = compileLocations(["/tmp", "s3://b/*/logs/", "postgres://h/db/audit", "sqlite:/cache"], "ignore");
  const under = [
    ["/tmp"],
    ["/tmp/a"],
    ["s3://b/x/logs/a"],
    ["postgres://h:5432/db", "audit.t"],
    ["sqlite:/cache", "t"],
  ];
  const beside = [["/tmpfile"], ["/"], ["s3://b/logs/a"], ["postgres://h/db", "audit"]];
  expect(under.filter(([location, name]) => !isListed(fromUri(location, name)))).toEqual([]);
  expect(beside.filter(([location, name]) => isListed(fromUri(location, name)))).toEqual([]);
  expect(() => compileLocations(["gs://"], "ignore")).toThrow(/^ignore\[0\]: /);
});

test("tables and topics are told from files", () => {
  const tables = ["postgres://h/db", "mariadb://h/db", "mongodb://h/db", "sqlite:/a.db", "kafka://h", "pubsub://p"];
  const files = ["/d", "s3://b", "https://h/d", "x-y://h", "abfss://c@onelake.dfs.fabric.microsoft.com"];
  const isTable = ({ system, subtype, segments }) => isTablePath(getFqnParts(system, subtype, segments, "/"));
  expect([...tables, ...files].filter((location) => isTable(fromUri(location, "t")))).toEqual(tables);
});

test.each(STORES)("a namespace of $title is judged as its store is", ({ namespace, schemes, holds }) => {
  expect(holdsFiles(namespace.replace("{scheme}", schemes[0]))).toBe(holds === "files");
});

describe.each([
  ["once", encodeURIComponent],
  ["twice", (url) => encodeURIComponent(encodeURIComponent(url))],
])("a file that is named after a URL, encoded %s", (_times, encode) => {
  test.each([
    ["https://me:hunter2@host/a.csv", "https://host/a.csv"],
    ["postgres://me:hun/t@er2@host:5432/db", "postgres://host:5432/db"],
    ["https://hunter2@host/me@corp", "https://host/me@corp"],
    ["https://host/a?page=2&access_token=hunter2", "https://host/a"],
    ["https://host:8443/me@corp?page=2", "https://host:8443/me@corp?page=2"],
  ])("%s keeps %s", (url, kept) => {
    expect(nameOfFile(`/cache/${encode(url)}`).segments[1]).toBe(`cache/${encode(kept)}`);
    expect(nameOfObject("s3", "b", `cache/${encode(url)}`).segments[1]).toBe(`cache/${encode(kept)}`);
  });

  test.each(["/cache", "s3://b", "sftp://h.example"])("has no password under %s", (folder) => {
    expect(fromUri(`${folder}/${encode("https://me:hunter2@host/a")}`).segments.join()).not.toContain("hunter2");
  });
});

test("nor does a URL that was joined to a folder keep its secrets", () => {
  expect(nameOfFile("/cache/https:/me:hunter2@host/a?sig=hun/ter2").segments[1]).toBe("cache/https:/host/a");
});

test("two files of Google Drive that differ by ?id= have two names", () => {
  const urls = ["https://drive.google.com/open?id=1a-B", "https://drive.google.com/uc?export=download&id=2_c&key=x"];
  expect(urls.map((url) => fromUri(url).segments[0])).toEqual([
    "https://drive.google.com/file/d/1a-B",
    "https://drive.google.com/file/d/2_c",
  ]);
});
