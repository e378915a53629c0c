import { parseFqn } from "@lineage/fqn";

/** SQL, or JavaScript that has the connection as `db`; what it reads; what it writes; and its problem. They run in order. */
type Case = [work: string, reads: string, writes: string, problem?: string];

const SHOP = "shop.duckdb:main";

// prettier-ignore
export const CASES: Case[] = [
  // What the file held before the job
  ["FROM stock", `${SHOP}.stock`, ""],
  ["FROM priced", `in/b.csv ${SHOP}.priced ${SHOP}.stock`, ""],
  ["SELECT most()", `${SHOP}.stock`, ""],
  ["FROM load('in/a.csv')", "in/a.csv", ""],

  // Files
  ["CREATE TABLE Orders AS FROM 'in/a.csv'", "in/a.csv", `${SHOP}.orders`],
  ["SELECT * FROM read_csv(['in/a.csv', 'in/' || 'b.csv'], header = true)", "in/a.csv in/b.csv", ""],
  ["FROM read_csv_auto('in/*.csv')", "in/*.csv", ""],
  [`FROM top.csv, "in/b.csv" b POSITIONAL JOIN read_json($$in/c.json$$)`, "in/b.csv in/c.json top.csv", ""],
  ["COPY orders TO 'out/o.parquet' (FORMAT parquet)", `${SHOP}.orders`, "out/o.parquet"],
  ["COPY (SELECT a, b FROM orders WHERE a IN (SELECT a FROM stock)) TO 'out/parts' (FORMAT parquet, PARTITION_BY (a))", `${SHOP}.orders ${SHOP}.stock`, "out/parts"],
  ["COPY orders (a, b) FROM 'in/b.csv' (HEADER)", "in/b.csv", `${SHOP}.orders`],
  ["COPY orders TO bare.csv", `${SHOP}.orders`, "bare.csv"],
  ["COPY (SELECT 1) TO '/dev/null'", "", ""],
  ["SET VARIABLE f = 'in/a.csv'; SUMMARIZE FROM read_csv(getvariable('f'))", "in/a.csv", ""],
  ["PREPARE p AS FROM read_csv($1); EXECUTE p('in/b.csv')", "in/b.csv", ""],
  ["WITH unused AS (FROM 's3://lake/a.parquet?s3_region=x', read_csv('https://me:pw@data.example/a.csv?sig=x')) SELECT 1", "https://data.example/a.csv s3:lake/a.parquet", ""],

  // Every way to run it
  [`await db.run("COPY (FROM read_parquet(?)) TO ?", ["out/o.parquet", "out/p.csv"])`, "out/o.parquet", "out/p.csv"],
  [`await db.streamAndReadAll("FROM read_csv($Files)", { Files: api.listValue(["in/a.csv", "top.csv"]) })`, "in/a.csv top.csv", ""],
  [`await db.startThenReadAll("SELECT $2, * FROM read_csv($1)", ["top.csv", "in/a.csv"])`, "top.csv", ""],
  [`const s = await db.prepare("INSERT INTO orders FROM read_csv(?)"); for (const f of ["in/a.csv", "top.csv"]) { s.bindVarchar(1, f); await s.run(); }`, "in/a.csv top.csv", `${SHOP}.orders`],
  [`await db.prepare("DELETE FROM orders")`, "", ""],
  [`const all = await db.extractStatements("FROM stock; FROM orders"); await (await all.prepare(1)).run()`, `${SHOP}.orders`, ""],
  [`const a = await db.createAppender("STOCK"); a.appendInteger(2); a.endRow(); a.closeSync()`, "", `${SHOP}.stock`],
  [`const r = await db.stream("FROM range(10000)"); await (await instance.connect()).run("ATTACH 'old.duckdb' AS o2; DETACH o2"); console.log((await r.getRows()).length)`, "", ""],

  // SQL
  ["WITH orders AS (FROM orders), stock AS (FROM orders) SELECT extract(year FROM now()), 1 IS DISTINCT FROM 2 FROM stock ORDER BY 1, 2 DESC", `${SHOP}.orders`, ""],
  ["WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) FROM n", "", ""],
  ["/* FROM a /* nested */ FROM b */ SELECT 'FROM c', E'\\' FROM d', {'k': (SELECT 1 FROM stock LIMIT 1)} -- FROM e", `${SHOP}.stock`, ""],
  ["FROM o: orders JOIN (stock s LEFT JOIN range(3) r ON true) USING (a), unnest([1]) WITH ORDINALITY AS u(x, y), (VALUES (1), (2))", `${SHOP}.orders ${SHOP}.stock`, ""],
  ["INSERT INTO stock (a) WITH w AS (SELECT a FROM orders) FROM w", `${SHOP}.orders`, `${SHOP}.stock`],
  ["INSERT OR IGNORE INTO keyed VALUES (1, 2), (3, 4) RETURNING a, b", "", `${SHOP}.keyed`],
  ["INSERT INTO keyed SELECT DISTINCT a, 1 FROM stock ON CONFLICT DO UPDATE SET b = 1, a = excluded.a", `${SHOP}.stock`, `${SHOP}.keyed`],
  ["UPDATE orders SET b = 1, a = s.a FROM stock s WHERE false", `${SHOP}.stock`, `${SHOP}.orders`],
  ["DELETE FROM orders USING stock, keyed WHERE false", `${SHOP}.keyed ${SHOP}.stock`, `${SHOP}.orders`],
  ["MERGE INTO keyed k USING 'top.csv' t ON k.a = t.a WHEN MATCHED THEN UPDATE SET b = t.b WHEN NOT MATCHED THEN INSERT VALUES (t.a, t.b)", "top.csv", `${SHOP}.keyed`],
  ["CREATE TABLE wide AS PIVOT orders ON a USING sum(b)", `${SHOP}.orders`, `${SHOP}.wide`],
  ["FROM query_table('stock'), query('FROM keyed')", `${SHOP}.keyed ${SHOP}.stock`, ""],
  ["EXPLAIN DELETE FROM orders; EXPLAIN ANALYZE FROM keyed", `${SHOP}.keyed`, ""],
  ["FROM information_schema.tables, duckdb_tables(), sqlite_master; SHOW TABLES; PRAGMA version; CHECKPOINT", "", ""],
  ["ALTER TABLE wide RENAME TO wider; TRUNCATE wider; DROP TABLE wider; DROP TABLE IF EXISTS never", "", `${SHOP}.wide ${SHOP}.wider`],

  // Which table a name means
  ["CREATE TEMP TABLE stock AS FROM stock; CREATE TEMP VIEW t AS FROM 'top.csv'", `${SHOP}.stock top.csv`, ""],
  ["FROM stock, t", "top.csv", ""],
  ["BEGIN; DROP TABLE stock; ROLLBACK; FROM stock", "", ""],
  ["DROP TABLE stock; FROM stock", `${SHOP}.stock`, ""],
  ["CREATE SCHEMA eu; USE eu; CREATE TABLE stock AS FROM orders", `${SHOP}.orders`, "shop.duckdb:eu.stock"],
  ["FROM stock; USE shop.main; FROM shop.stock", `shop.duckdb:eu.stock ${SHOP}.stock`, ""],
  ["ATTACH 'old.duckdb' (READ_ONLY); FROM old.recent", "old.duckdb:main.past old.duckdb:main.recent", ""],
  ["ATTACH ':memory:' AS m; CREATE TABLE m.copy AS FROM old.main.past; FROM m.copy", "old.duckdb:main.past", ""],
  ["ATTACH 'new.duckdb' AS n; CREATE TABLE n.t AS FROM m.copy; DETACH n", "", "new.duckdb:main.t"],
  ["EXPORT DATABASE old TO 'out/dump'", "old.duckdb:main.past", "out/dump"],
  ["ATTACH 'restored.duckdb' AS r; USE r; IMPORT DATABASE 'out/dump'; USE shop", "out/dump", "restored.duckdb:main.past restored.duckdb:main.recent"],

  ["SELECT 1. FROM keyed", `${SHOP}.keyed`, ""],

  // What cannot be told
  ["FROM read_csv(lower('TOP.CSV'))", "", "", "unreadable-sql"],
  ["INSERT INTO keyed VALUES (9, 9); FROM missing", "", "", "unreadable-sql"],
  ["INSERT INTO missing FROM stock", "", ""],
  ["ATTACH 'new.duckdb' AS n; FROM n.t; DETACH n", "new.duckdb:main.t", "", "unknown-schema"],
  [`await db.run("SELECT 1" + " ".repeat(2e6))`, "", "", "unreadable-sql"],
  [`await db.run("SET file_search_path = 'in'; FROM 'a.csv'")`, "", "", "unreadable-sql"],
];

const CSV = "a,b\n1,2\n";
export const FILES = { "in/a.csv": CSV, "in/b.csv": CSV, "top.csv": CSV, "in/c.json": '{"c":1}', "out/.keep": "" };

/** It makes the database files first, with an instance of another process. */
export const JOB = `
  const api = require("@duckdb/node-api");
  const { Metrics } = require("@lineage/core");
  const OFFLINE = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
  const SETUP = \`
    CREATE TABLE stock AS SELECT 1 AS a; CREATE TABLE keyed (a INT PRIMARY KEY, b INT);
    CREATE VIEW priced AS FROM stock JOIN read_csv('in/b.csv') USING (a);
    CREATE MACRO most() AS (SELECT max(a) FROM stock); CREATE MACRO load(path) AS TABLE FROM read_csv(path);
    ATTACH 'old.duckdb'; USE old; CREATE TABLE past AS SELECT 1 AS a; CREATE VIEW recent AS FROM past\`;
  const AsyncFunction = (async () => {}).constructor;

  (async () => {
    const isSetup = process.argv[2] === "setup";
    if (!isSetup) require("node:child_process").execFileSync(process.execPath, [__filename, "setup"]);
    const instance = await api.DuckDBInstance.fromCache("shop.duckdb", OFFLINE);
    const db = await instance.connect();
    if (isSetup) return db.run(SETUP);

    const settings = async () => (await db.runAndReadAll("SELECT name, value FROM duckdb_settings() ORDER BY name")).getRowsJson();
    console.log(JSON.stringify(await settings()));
    for (const [index, work] of ${JSON.stringify(CASES.map(([work]) => work))}.entries()) {
      require("node:fs").existsSync("/case/" + index);
      const run = /^(await|const) /.test(work) ? new AsyncFunction("db", "api", "instance", work) : () => db.run(work);
      await Metrics.step(String(index), () => run(db, api, instance).catch((error) => console.log("failed", index, error.message)));
    }
    require("node:fs").existsSync("/case/end");
  })();`;

/** A name as the cases write it. */
export function inShort(name: string, folder: string) {
  const { system, segments } = parseFqn(name);
  const [first, ...rest] = segments;
  if (system === "filesystem") return `/${rest[0]}`.replace(`${folder}/`, "");
  if (system !== "custom") return `${system}:${segments.join("/")}`;
  return rest.length ? `${first.replace(`duckdb:${folder}/`, "")}:${rest.join(".")}` : first;
}
