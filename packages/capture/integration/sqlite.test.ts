// `. .ci/install sqlite` builds better-sqlite3's addon, installs a Node that has node:sqlite, and sets both variables.
import { testSqlite } from "../test/sqlite-cases";

function required(variable: string) {
  const value = process.env[variable];
  if (!value) throw new Error(`${variable} is not set. Run: . .ci/install sqlite`);
  return value;
}

describe("better-sqlite3", () => {
  const addon = required("BETTER_SQLITE3_ADDON");
  // The package finds its addon through `bindings`, which is told here where that was built.
  const run = testSqlite(`
    const bindings = require.resolve("bindings", { paths: [require.resolve("better-sqlite3")] });
    require.cache[bindings] = { loaded: true, exports: () => require(${JSON.stringify(addon)}) };
    const Database = require("better-sqlite3");`);

  test("transaction and pragma work as before, and the job's connection runs nothing of ours", async () => {
    const { steps, problems } = await run(`
      new Database("old.db").exec("").close();
      const db = Database("shop.db", { verbose: console.log });
      step("setup", () => db.exec("CREATE TABLE a (x); ATTACH 'old.db' AS old"));
      const insert = db.prepare("INSERT INTO a VALUES (?)");
      step("load", () => db.transaction((rows) => rows.forEach((row) => insert.run(row)))([1, 2]));
      step("pragma", () => attempt(() => db.pragma("journal_mode = WAL")));
      step("pluck", () => attempt(() => db.prepare("SELECT x FROM a").pluck().all()));`);
    expect({ steps, problems }).toEqual({
      steps: { load: { read: [], wrote: ["shop.db a"] }, pluck: { read: ["shop.db a"], wrote: [] } },
      problems: [],
    });
  });
});

describe("better-sqlite3 13", () => {
  testSqlite(`const Database = require("better-sqlite3-13");`, { node: required("NEWER_NODE") });
});

describe("node:sqlite", () => {
  const run = testSqlite(`const { DatabaseSync: Database } = require("node:sqlite");`, {
    node: required("NEWER_NODE"),
  });

  test("a tag store is captured", async () => {
    const { steps } = await run(`
      const db = new Database("shop.db");
      step("setup", () => db.exec("CREATE TABLE a (x); CREATE TABLE b (x)"));
      const sql = db.createTagStore();
      step("tags", () => attempt(() => [sql.run\`INSERT INTO a VALUES (\${1})\`, sql.all\`SELECT x FROM b\`]));`);
    expect(steps).toEqual({ tags: { read: ["shop.db b"], wrote: ["shop.db a"] } });
  });
});
