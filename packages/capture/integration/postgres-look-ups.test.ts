// Look-ups under `lineage run`. The jobs that one could break are rows of the command's table, in transparency-postgres.ts.
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { aliasesOf, CLIENTS, clientJob } from "../test/sql/postgres-clients.js";
import { RESET } from "../test/sql/support.js";
import { runJob } from "./lineage-run.js";

let server: PostgresServer;

beforeAll(async () => {
  server = await startPostgresServer({ ssl: "on" });
  await server.sql("CREATE DATABASE large");
  await server.sql(RESET);
  // Too many to list. Views are the quickest kind to make.
  const views = "DO $$ BEGIN FOR i IN 1..1200 LOOP EXECUTE format('CREATE VIEW v%s AS SELECT', i); END LOOP; END $$";
  await server.sql(`CREATE TABLE t1 (i int); ${views}`, "large");
}, 120_000);
afterAll(() => server?.stop());

describe.each(CLIENTS)("%s", (client) => {
  const run = (body: string, url = server.url) =>
    runJob({ source: clientJob(client, body), aliases: aliasesOf(client), env: { DATABASE_URL: url } });

  test("over TLS, the job's own tracing sees only the job's queries", async () => {
    const tracing = client.startsWith("pg")
      ? `const { query } = pg.Client.prototype;
         pg.Client.prototype.query = function (...args) { return trace(args[0]), query.apply(this, args); };`
      : "";
    const captured = await run(`
      const trace = (text) => /pg_type/.test(text) || console.log(text);
      ${tracing}
      const db = open({ ssl: true, debug: (_id, text) => trace(text) });
      await db.query("CREATE TEMP TABLE t AS TABLE a");
      console.log((await db.query("SELECT ssl FROM pg_stat_ssl LEFT JOIN b ON false WHERE pid = pg_backend_pid()"))[0]);
      await db.end();`);
    expect(captured).toMatchObject({ status: 0, read: ["postgres.public.a", "postgres.public.b"], problems: [] });
    expect(captured.stdout).toMatch(/^CREATE TEMP.*\nSELECT ssl.*\n\{ ssl: true \}\n$/);
  });

  test("a job that is killed while an answer is owed has a problem", async () => {
    const body = `await open().transaction(async (query) => {
      await query("TABLE t1");
      process.kill(process.pid, "SIGKILL");
    });`;
    expect(await run(body, server.url.replace(/postgres$/, "large"))).toMatchObject({ problems: ["unknown-schema"] });
  });

  test("counts the rows that were committed, and no others", async () => {
    await server.sql(RESET);
    const captured = await run(`
      const { query, release } = await (globalThis.db = open()).reserve();
      await query("INSERT INTO b SELECT * FROM a WHERE i > $1", [2]);
      await query("WITH gone AS (DELETE FROM twice RETURNING *) INSERT INTO b VALUES (1)");
      await query("CREATE TABLE copied AS TABLE a");
      await query("UPDATE shop.orders SET i = 1");
      for (const text of ["CREATE TABLE made (i int)", "INSERT INTO made TABLE a",
        "BEGIN", "CREATE TABLE held (i int)", "TRUNCATE held", "INSERT INTO held TABLE a", "COMMIT"]) await query(text);
      for (const text of ["BEGIN", "DELETE FROM b WHERE i = 1", "SAVEPOINT s", "DELETE FROM b", "ROLLBACK TO s", "COMMIT",
        "BEGIN", "INSERT INTO strict TABLE a", "ROLLBACK"]) await query(text);
      release();
      await db.end();`);
    expect(captured.rows).toEqual({
      "postgres.public.b": 5,
      "postgres.public.twice": undefined,
      "postgres.public.copied": 5,
      "postgres.public.made": 5,
      "postgres.public.held": 5,
      "postgres.public.strict": 0,
      "postgres.shop.orders": 0,
    });
  });
});

test("a stream of the job's own is a problem, and a plain socket to this machine is none", async () => {
  async function subjectsOf(opening: string) {
    const source = `
      import net from "node:net";
      import pg from "pg";
      import postgres from "postgres";
      const tunnel = () => net.connect(${server.port}, "${server.host}");
      const db = ${opening};
      await (db.unsafe ?? db.query).call(db, "TABLE a");
      await db.end();`;
    const { status, subjects } = await runJob({ source, env: { PGUSER: "postgres", PGHOST: "", PGPORT: "" } });
    return [status, ...subjects];
  }
  const unknown = [0, { code: "unknown-server", subject: "postgres://localhost:5432" }];
  // Cloud SQL's connector hands pg such a socket.
  const connected = "Object.assign(tunnel(), { connect() { return this; } })";
  expect(await subjectsOf(`new pg.Pool({ stream: () => ${connected} })`)).toEqual(unknown);
  expect(await subjectsOf("postgres({ socket: tunnel })")).toContainEqual(unknown[1]);
  expect(await subjectsOf(`new pg.Pool({ port: ${server.port}, stream: () => new net.Socket() })`)).toEqual([0]);
});
