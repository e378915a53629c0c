import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Dialect, loadPostgresParser, statementsOf } from "@lineage/sql/internal";

beforeAll(loadPostgresParser);

const effectsOf = (sql: string, dialect: Dialect) => statementsOf(sql, dialect).flatMap(({ effects }) => effects);

function runBuilt(source: string): string {
  const options = { cwd: join(__dirname, ".."), encoding: "utf8" } as const;
  return execFileSync(process.execPath, ["--expose-gc", "-e", source], options).trim();
}

test.each<Dialect>(["postgres", "mysql", "sqlite"])(
  "%s: a long INSERT is not parsed again for other values",
  (dialect) => {
    const insert = (rows: number, row: (i: number) => string) =>
      `insert into a (i, t) values ${Array.from({ length: rows }, (_, i) => row(i)).join(", ")}`;
    const [first, second] = [
      insert(10_000, (i) => `(${i}, 'it''s (${i}')`),
      insert(9_000, (i) => (i % 7 ? `(-${i}.5, null)` : `(${i} + 1, 'select')`)),
    ].map((sql) => statementsOf(sql, dialect));
    expect(first).toMatchObject([{ reads: [], writes: [["a"]], effects: [] }]);
    expect(second).toBe(first);
  },
);

test("constants that matter are not mistaken for those of an earlier statement", () => {
  for (const name of ["a", "B"]) {
    expect(effectsOf(`select 1; set local search_path = '${name}', Public`, "postgres")).toEqual([
      { kind: "set", setting: "search_path", values: [name, "public"], local: true },
    ]);
    expect(effectsOf(`values (1); select set_config('search_path', '${name}', $1)`, "postgres")).toEqual([
      { kind: "set-config", setting: { constant: "search_path" }, value: { constant: name }, local: { parameter: 1 } },
    ]);
    expect(effectsOf(`attach '${name}.db' as Old`, "sqlite")).toEqual([
      { kind: "attach", schema: "old", file: `${name}.db` },
    ]);
  }
});

test.each<[Dialect, string, object]>([
  ["postgres", "create temp table a (i int) on commit drop", { kind: "create", lifetime: "transaction" }],
  ["postgres", "select 1 into pg_temp.a", { kind: "create", lifetime: "session" }],
  ["postgres", "reset search_path", { kind: "set", values: undefined }],
  ["mysql", "use `Shop`", { kind: "use", schema: "Shop" }],
  ["mysql", "create or replace temporary table a (i int)", { kind: "create", lifetime: "session" }],
  ["mysql", "drop temporary table if exists a", { kind: "drop", ifExists: true, onlyTemporary: true }],
  ["sqlite", "create table temp.a (i)", { kind: "create", lifetime: "session" }],
  ["sqlite", "attach database ? as s", { kind: "attach", schema: "s", file: undefined }],
  ["sqlite", "detach s", { kind: "detach", schema: "s" }],
])("%s: %j", (dialect, sql, effect) => {
  expect(effectsOf(sql, dialect)).toMatchObject([effect]);
});

test("SQL that cannot be read is unclear, and a CALL hides only its own tables", () => {
  expect(statementsOf("frobnicate a", "mysql")).toMatchObject([{ unclear: expect.stringContaining("unknown kind") }]);
  expect(statementsOf("table a; call p()", "postgres")).toMatchObject([
    { reads: [["a"]] },
    { unclear: expect.anything() },
  ]);
});

test("PostgreSQL's parser loads only for PostgreSQL", () => {
  const output = runBuilt(`
    const { tablesOf } = require("@lineage/sql");
    const loaded = () => Object.keys(require.cache).some((file) => file.includes("libpg-query"));
    tablesOf("select 1", "mysql").then(() => console.log(loaded()))
      .then(() => tablesOf("select 1", "postgres")).then(() => console.log(loaded()));`);
  expect(output).toBe("false\ntrue");
});

test("the cache holds a few megabytes, and nothing of the text that a statement was cut from", () => {
  const megabytes = runBuilt(`
    const { statementsOf } = require("@lineage/sql/internal");
    for (let i = 0; i < 4000; i++) statementsOf("delete from t" + i + "x".repeat(4000), "sqlite");
    for (let i = 0; i < 30; i++) statementsOf(("delete from some_long_name_" + i + ";" + " ".repeat(1e6)).split(";")[0], "sqlite");
    gc();
    console.log(process.memoryUsage().heapUsed / 2 ** 20);`);
  expect(Number(megabytes)).toBeLessThan(15);
});
