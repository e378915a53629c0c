// Random sessions, in which each use of a name is checked against the server's own `to_regclass`.
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import fc from "fast-check";
import { aliasesOf, CLIENTS, clientJob } from "../test/sql/postgres-clients.js";
import { postgresPrefix, stepsOf } from "../test/sql/support.js";
import { runProgram } from "../test/support.js";

const SEED = Number(process.env.SEED ?? 7);
const SESSIONS = Number(process.env.SESSIONS ?? 25);

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgresServer();
});
afterAll(() => server?.stop());

const name = fc.constantFrom("x", "y", "z");
const schema = fc.constantFrom("s1", "s2", "public");
const table = fc.oneof(
  name,
  name,
  fc.tuple(schema, name).map((parts) => parts.join(".")),
);
const path = fc.shuffledSubarray(["s1", "s2", "public", "nowhere"], { minLength: 1 }).map((each) => each.join(", "));

const statement = fc.oneof(
  { weight: 8, arbitrary: name.map((each) => `TABLE ${each}`) },
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom("", "LOCAL"), path).map(([how, to]) => `SET ${how} search_path = ${to}`),
  },
  { weight: 4, arbitrary: table.map((each) => `CREATE TABLE ${each} ()`) },
  { weight: 1, arbitrary: name.map((each) => `CREATE TEMP TABLE ${each} ()`) },
  { weight: 2, arbitrary: table.map((each) => `DROP TABLE IF EXISTS ${each}`) },
  { weight: 1, arbitrary: fc.tuple(name, name).map(([from, to]) => `ALTER TABLE ${from} RENAME TO ${to}`) },
  { weight: 3, arbitrary: fc.constant("BEGIN") },
  { weight: 5, arbitrary: fc.constantFrom("COMMIT", "ROLLBACK", "SAVEPOINT s", "ROLLBACK TO s", "RESET search_path") },
  { weight: 1, arbitrary: fc.constantFrom("DROP SCHEMA IF EXISTS s2 CASCADE", "CREATE SCHEMA IF NOT EXISTS s2") },
);

/** Each `TABLE` that succeeds is a step of its own. The job prints what the server took its name for. */
const body = (sessions: string[][]) => `
  import { Metrics } from "@lineage/core";
  const truth = {};
  for (const [session, texts] of ${JSON.stringify(sessions)}.entries()) {
    const db = open();
    const { query, release } = await db.reserve();
    for (const [at, text] of [...texts, "COMMIT"].entries()) {
      if (!text.startsWith("TABLE")) {
        await query(text).catch(() => {});
        continue;
      }
      const [found] = await query("SELECT relnamespace::regnamespace::text AS s FROM pg_catalog.pg_class WHERE oid = to_regclass($1)", [text.slice(6)]).catch(() => []);
      if (!found) continue;
      await Metrics.step(session + "-" + at, () => query(text));
      if (!found.s.startsWith("pg_temp")) truth[session + "-" + at] = found.s + "." + text.slice(6) + " >";
    }
    release();
    await db.end();
  }
  console.log(JSON.stringify(truth));`;

async function compare(client: string, seed: number, setup: string) {
  const database = `d${seed}`;
  await server.sql(`CREATE DATABASE ${database}`);
  await server.sql(`CREATE SCHEMA s1; CREATE SCHEMA s2; CREATE TABLE x (); CREATE TABLE s1.y (); ${setup}`, database);
  const sessions = fc.sample(fc.array(statement, { minLength: 30, maxLength: 30 }), { seed, numRuns: SESSIONS });
  const env = { DATABASE_URL: server.url.replace(/postgres$/, database) };
  const run = await runProgram({
    source: clientJob(client, body(sessions)),
    format: "esm",
    aliases: aliasesOf(client),
    env,
  });
  expect(run).toMatchObject({ status: 0 });
  const placed = stepsOf(run, postgresPrefix(env.DATABASE_URL));
  // What ran outside the steps.
  delete placed[""];
  const truth = JSON.parse(run.stdout);
  expect(Object.keys(truth).length).toBeGreaterThan(SESSIONS);
  return { placed, truth, problems: run.problems };
}

/** What it takes to place a name is gone only if a transaction drops or renames that table before it can be asked about. */
function expectRight({ placed, truth, problems }, share: number) {
  expect(truth).toMatchObject(placed);
  expect(Object.keys(placed).length).toBeGreaterThanOrEqual(share * Object.keys(truth).length);
  if (Object.keys(placed).length < Object.keys(truth).length) expect(problems).toContain("unknown-schema");
  expect(problems.filter((code) => code !== "unknown-schema")).toEqual([]);
}

test.each(CLIENTS)("%s: a name is placed as the server places it, or is a problem", async (client) => {
  expectRight(await compare(client, 10 * SEED + CLIENTS.indexOf(client), ""), 0.98);
});

test("so it is in a database too large to list", async () => {
  const views = "DO $$ BEGIN FOR i IN 1..1000 LOOP EXECUTE format('CREATE VIEW v%s AS SELECT', i); END LOOP; END $$";
  expectRight(await compare("pg", 10 * SEED + 9, views), 0.95);
});
