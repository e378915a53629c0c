import { type MariadbServer, startMariadbServer } from "@lineage/mariadb-server";
import { createConnection } from "mysql2/promise";
import { STEP, stepsOf } from "../test/sql/support.js";
import { runBothWays, runProgram } from "../test/support.js";

let server: MariadbServer;
let env: { DATABASE_URL: string };
const steps = (run) => stepsOf(run, `mysql:\`${server.host}:${server.port}\`.`);

async function reset() {
  const connection = await createConnection({ uri: server.url, multipleStatements: true });
  await connection.query(`
    DROP DATABASE IF EXISTS shop; DROP DATABASE IF EXISTS old; CREATE DATABASE shop; CREATE DATABASE old;
    CREATE TABLE shop.a (i int); CREATE TABLE shop.b (i int); CREATE TABLE shop.c (i int); CREATE TABLE old.a (i int);
    INSERT INTO shop.a VALUES (1), (2), (3); CREATE PROCEDURE shop.p(t text) EXECUTE IMMEDIATE concat('SELECT ', length(t))`);
  await connection.end();
}

beforeAll(async () => {
  server = await startMariadbServer();
  env = { DATABASE_URL: `${server.url}shop` };
});
beforeEach(reset);
afterAll(() => server?.stop());

const job = (body: string) => `
  const mysql = require("mysql2");
  const { Metrics } = require("@lineage/core");
  const { once } = require("node:events");
  const settings = { uri: process.env.DATABASE_URL, multipleStatements: true };
  ${STEP}
  (async () => { ${body} })();`;

const EVERYDAY = job(`
  const plain = mysql.createConnection(settings);
  const db = plain.promise();
  const rows = async (...args) => (await db.query(...args))[0];
  await step("promise", () => rows("SELECT * FROM ?? WHERE i < ?", ["a", 3]));
  await step("callback", () => new Promise((resolve) => {
    plain.query("SELECT * FROM a", (error, found) => plain.execute("DELETE FROM b WHERE i = ?", [1], () => resolve(found)));
  }));
  await step("bulk", () => rows("INSERT INTO b VALUES ?", [[[1], [2]]]));
  await step("stream", async () => { const all = []; for await (const row of plain.query("SELECT * FROM a").stream()) all.push(row); return all; });
  await step("events", () => once(plain.query("DELETE FROM c"), "end"));
  await step("failure", () => rows("SELECT (SELECT i FROM a WHERE i >= b.i) FROM b"));
  await step("failed prepare", () => db.execute("SELECT nothing FROM a"));
  await step("part", () => rows("DELETE FROM c; SELECT * FROM a; SELECT nothing FROM b; DELETE FROM b"));
  await step("catalog", async () => (await rows("SELECT 1 FROM information_schema.tables LIMIT 1")).length);
  await step("temporary", () => rows("CREATE TEMPORARY TABLE b SELECT * FROM a; DELETE FROM b; DROP TABLE b; SELECT * FROM b"));
  await step("rolled back", async () => { await db.beginTransaction(); await rows("DELETE FROM b"); await db.rollback(); });
  const prepared = await db.prepare("SELECT * FROM a");
  await rows("PREPARE early FROM 'SELECT * FROM a'");
  await step("USE", async () => { await rows("USE old"); await rows("USE missing").catch(() => {}); return rows("SELECT * FROM a"); });
  await step("prepared before USE", async () => (await prepared.execute([]))[0]);
  await step("PREPARE before USE", () => rows("EXECUTE early"));
  await step("PREPARE again", async () => { await rows("PREPARE early FROM 'SELECT * FROM a'"); return rows("EXECUTE EARLY"); });
  await step("changeUser", async () => {
    await rows("CREATE TEMPORARY TABLE shop.a (i int)");
    await db.changeUser({ database: "shop" });
    return rows("SELECT * FROM a");
  });
  await step("no escapes", async () => {
    await rows("SET sql_mode = 'NO_BACKSLASH_ESCAPES'");
    return rows("SELECT 'x\\\\' AS x FROM c WHERE 'y\\\\' <> ''");
  });
  await db.end();

  const pool = mysql.createPool({ ...settings, connectionLimit: 1 });
  await Promise.all([
    step("pool 1", async () => (await pool.promise().query("SELECT * FROM a"))[0]),
    step("pool 2", () => new Promise((resolve) => pool.execute("DELETE FROM b", [], () => pool.query("DELETE FROM c", () => resolve())))),
    step("pool 3", () => new Promise((resolve) => pool.getConnection((error, held) => {
      held.query("SELECT * FROM old.a", () => resolve(held.release()));
    }))),
  ]);
  await pool.promise().end();`);

test.each(["mysql2", "mysql2-oldest"])("%s: everyday uses go as without capture", async (installed) => {
  const run = await runBothWays({ source: EVERYDAY, env, aliases: { mysql2: installed } }, reset);
  expect(steps(run)).toEqual({
    promise: "shop.a >",
    callback: "shop.a > shop.b",
    bulk: "> shop.b",
    stream: "shop.a >",
    events: "> shop.c",
    part: "shop.a > shop.c",
    temporary: "shop.a shop.b >",
    "rolled back": "> shop.b",
    USE: "old.a >",
    "prepared before USE": "shop.a >",
    "PREPARE before USE": "shop.a >",
    "PREPARE again": "old.a >",
    changeUser: "shop.a >",
    "no escapes": "shop.c >",
    "pool 1": "shop.a >",
    "pool 2": "> shop.b shop.c",
    "pool 3": "old.a >",
  });
  expect(run).toMatchObject({ status: 0, problems: [] });
  expect(run.stdout).toContain('PREPARE before USE [{"i":1}');
  expect(run.stdout).toContain('prepared before USE [{"i":1}');
});

test.each(["esm", "tsx"] as const)("%s: mysql2/promise alone, and an exit at once", async (format) => {
  const source = `import { createPool } from "mysql2/promise";
    createPool(process.env.DATABASE_URL).execute("INSERT INTO b SELECT * FROM a").then(() => process.exit(3));`;
  const run = await runProgram({ source, format, env });
  expect(run).toMatchObject({ status: 3, problems: [] });
  expect(steps(run)).toEqual({ "": "shop.a > shop.b" });
});

test("a CALL of dynamic SQL is a problem that holds no value, and an exit in a listener loses nothing", async () => {
  const source = job(`
    const connection = mysql.createConnection(settings);
    await connection.promise().query("CALL p('hunter2')");
    connection.query("DELETE FROM b").on("result", () => process.exit());`);
  const run = await runProgram({ source, env });
  expect(steps(run)).toEqual({ "": "> shop.b" });
  expect(run.problems).toEqual(["unreadable-sql"]);
  expect(JSON.stringify(run.messages)).not.toContain("hunter2");
});
