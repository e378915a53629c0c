// From a real server's views to the answers of the command.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { project, run } from "../test/run-support";
import { bin } from "../test/support";

const PG = JSON.stringify(realpathSync(join(__dirname, "../../capture/node_modules/pg")));

const folder = project({
  "sql.js": `const pool = new (require(${PG}).Pool)({ connectionString: process.env.DATABASE_URL });
    pool.query(process.argv[2]).finally(() => pool.end());`,
});
let server: PostgresServer;

async function job(name: string, sql: string) {
  const { status, stderr } = await run(folder, ["--job", name, "node", "sql.js", sql], { DATABASE_URL: server.url });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("problem")]);
}

/** Its lines have no times, and only the last part of a table's name. */
function lineage(...args: string[]) {
  const { status, stdout } = spawnSync(process.execPath, [bin, ...args], { cwd: folder, encoding: "utf8" });
  const short = stdout.replace(/postgres:\S+public\./g, "").replace(/ {2}(?:completed,|last written) \S+ \S+/g, "");
  return { status, lines: short.trimEnd().split("\n") };
}

const REPORT = "INSERT INTO totals SELECT sum(total) FROM paid";

beforeAll(async () => {
  server = await startPostgresServer();
  await server.sql(`
    CREATE TABLE orders (id int, total int); CREATE TABLE salaries (id int); CREATE TABLE totals (total int);
    CREATE VIEW paid AS SELECT total FROM orders WHERE total > 0`);
  await job("load", "INSERT INTO orders VALUES (1, 5), (2, 7)");
  await job("report", REPORT);
});
afterAll(() => server.stop());

test("upstream goes through a view to the writer of its table, and the graph draws it as a view", () => {
  expect(lineage("upstream", "paid").lines).toEqual(["paid  (view)", "└─ orders", "   └─ ✓ load"]);
  expect(lineage("graph", "--format", "dot").lines).toContainEqual(
    expect.stringMatching(/paid \(view\).*parallelogram/),
  );
});

test("check fails when the view gains a table", async () => {
  expect(lineage("check", "--update").status).toBe(0);
  await server.sql("CREATE OR REPLACE VIEW paid AS SELECT total FROM orders JOIN salaries USING (id)");
  await job("report", REPORT);
  expect(lineage("check")).toEqual({ status: 1, lines: ["✓ load", "✗ report", "  + reads  salaries"] });
});
