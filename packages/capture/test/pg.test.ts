import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import pg from "pg";
import { EVERYDAY, EVERYDAY_STEPS, PG_SESSIONS, pgJob } from "./sql/pg-jobs.js";
import { SESSIONS } from "./sql/sessions.js";
import { postgresPrefix, RESET, stepsOf } from "./sql/support.js";
import { runBothWays, runProgram } from "./support.js";

let server: ChildProcess;
let env: { DATABASE_URL: string };
const steps = (run) => stepsOf(run, postgresPrefix(env.DATABASE_URL));

async function reset() {
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query(`DISCARD TEMP; RESET ALL; ${RESET}`);
  await client.query("DEALLOCATE ALL");
  await client.end();
}

beforeAll(async () => {
  server = spawn(process.execPath, [join(__dirname, "sql/pglite.cjs")], { stdio: ["pipe", "pipe", "inherit"] });
  const [line] = await once(server.stdout!, "data");
  env = { DATABASE_URL: String(line).trim() };
}, 180_000);
beforeEach(reset);
afterAll(async () => {
  if (server.kill()) await once(server, "close");
});

test("everyday uses go as without capture, and each step has its own tables", async () => {
  const run = await runBothWays({ source: EVERYDAY, env }, reset);
  expect(run).toMatchObject({ status: 0, problems: [] });
  expect(steps(run)).toEqual(EVERYDAY_STEPS);
});

describe("search paths, transactions and temporary tables", () => {
  let run;
  beforeAll(async () => {
    await reset();
    run = await runProgram({ source: PG_SESSIONS, env });
  });

  test.each(Object.entries(SESSIONS))("%s", (name, [, expected]) => {
    expect(steps(run)[name] ?? "").toBe(expected);
  });

  test("give no problem, and no name outside their steps", () => {
    expect(run).toMatchObject({ status: 0, problems: [] });
    expect(steps(run)).not.toHaveProperty([""]);
  });
});

test.each(["cjs", "esm"] as const)("%s: a job that exits as its first query ends loses nothing", async (format) => {
  const source = `${format === "esm" ? 'import pg from "pg"' : 'const pg = require("pg")'};
    new pg.Pool({ connectionString: process.env.DATABASE_URL }).query("INSERT INTO b TABLE a", () => process.exit(3));`;
  const run = await runProgram({ source, format, env });
  expect(run).toMatchObject({ status: 3, problems: [] });
  expect(steps(run)).toEqual({ "": "public.a > public.b" });
});

test("what cannot be known is a problem that holds none of the SQL", async () => {
  const source = pgJob(`
    const client = await connect();
    await step("do", () => client.query("DO $$ BEGIN PERFORM FROM a; EXECUTE 'SELECT 1 AS hunter2'; END $$").then(() => {}));
    await client.query("SELECT set_config('search_path', lower('SHOP'), false)");
    await step("path", () => client.query("INSERT INTO public.b SELECT i FROM twice WHERE 'hunter2' <> ''").then(() => {}));
    await client.end();`);
  const run = await runProgram({ source, env });
  expect(steps(run)).toEqual({ do: "public.a >", path: "> public.b" });
  expect(run.problems).toEqual(["unknown-schema", "unreadable-sql"]);
  expect(JSON.stringify(run.messages)).not.toContain("hunter2");
});

test("with no look-up, a path that the job gives still places a table", async () => {
  const source = pgJob(`
    const client = await connect();
    await client.query("TABLE a; SET search_path = shop; TABLE twice");
    await client.end();`);
  const run = await runProgram({ source, env: { ...env, LINEAGE_SCHEMA_LOOKUP: "off" } });
  expect(steps(run)).toEqual({ "": "shop.twice >" });
  expect(run.problems).toEqual(["unknown-schema"]);
});

test("the parser is not loaded for a job that loads no PostgreSQL driver", async () => {
  const source = `require("mysql2");
    setImmediate(() => console.log(Object.keys(require.cache).some((file) => file.includes("libpg-query"))));`;
  expect(await runProgram({ source })).toMatchObject({ status: 0, stdout: "false\n", problems: [] });
});

test("another version of pg is a problem, and runs untouched", async () => {
  const files = {
    "node_modules/next/package.json": JSON.stringify({ name: "pg", version: "9.0.0" }),
    "node_modules/next/lib/client.js": "module.exports = class { query() {} }",
  };
  const source = `console.log(require("node:util").types.isProxy(require("next/lib/client.js").prototype.query));`;
  expect(await runProgram({ source, files })).toMatchObject({ stdout: "false\n", problems: ["unsupported-version"] });
});
